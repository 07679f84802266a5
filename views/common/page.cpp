#include "views/common/page.h"

#include "model/common/strings.h"

namespace opwright::views {

Page::Page(model::Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
{
}

void Page::reveal(const Diagnostic& diagnostic)
{
    if (diagnostic.source)
        open({model::toQString(diagnostic.file()), diagnostic.begin()});
}

} // namespace opwright::views

#include "moc_page.cpp"
