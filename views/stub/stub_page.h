#pragma once

#include "views/common/page.h"

namespace opwright::views {

class StubPage : public Page
{
    Q_OBJECT

public:
    explicit StubPage(model::Workspace& workspace, QWidget* parent = nullptr);

    void open(const model::Location& location) override;
};

} // namespace opwright::views
