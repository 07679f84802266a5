#include "views/learn/learn_page.h"

namespace opwright::views {

LearnPage::LearnPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
{
}

void LearnPage::open(const model::Location& /*location*/) {}

} // namespace opwright::views

#include "moc_learn_page.cpp"
