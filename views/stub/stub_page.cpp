#include "views/stub/stub_page.h"

namespace opwright::views {

StubPage::StubPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
{
}

void StubPage::open(const model::Location& /*location*/) {}

} // namespace opwright::views

#include "moc_stub_page.cpp"
