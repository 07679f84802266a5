#include "views/layout/layout_page.h"

namespace opwright::views {

LayoutPage::LayoutPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
{
}

void LayoutPage::open(const model::Location& /*location*/) {}

} // namespace opwright::views

#include "moc_layout_page.cpp"
