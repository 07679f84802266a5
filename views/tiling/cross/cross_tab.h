#pragma once

#include "model/tiling/cross_model.h"
#include "views/tiling/explorer_tab.h"

namespace opwright::views {

/// A view that rests on the model of Cross's kernel, and is hidden for other functions.
class CrossTab : public ExplorerTab
{
public:
    CrossTab(const char* name, const QString& title, model::CrossModel& cross)
        : ExplorerTab(name, title)
        , m_cross(cross)
    {
    }

    bool applies() const override { return m_cross.applies(); }

protected:
    model::CrossModel& cross() const { return m_cross; }

private:
    model::CrossModel& m_cross;
};

} // namespace opwright::views
