#pragma once

#include "views/common/page.h"

namespace opwright::views {

class TilingPage : public Page
{
    Q_OBJECT

public:
    explicit TilingPage(model::Workspace& workspace, QWidget* parent = nullptr);

    void open(const model::Location& location) override;
};

} // namespace opwright::views
