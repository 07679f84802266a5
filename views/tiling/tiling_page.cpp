#include "views/tiling/tiling_page.h"

namespace opwright::views {

TilingPage::TilingPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
{
}

void TilingPage::open(const model::Location& /*location*/) {}

} // namespace opwright::views

#include "moc_tiling_page.cpp"
