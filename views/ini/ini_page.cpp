#include "views/ini/ini_page.h"

namespace opwright::views {

IniPage::IniPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
{
}

void IniPage::open(const model::Location& /*location*/) {}

} // namespace opwright::views

#include "moc_ini_page.cpp"
