#include "views/common/page.h"

#include "model/common/strings.h"
#include "views/common/editor_pane.h"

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

void Page::save()
{
    if (EditorPane* pane = editorInUse())
        pane->save();
}

void Page::saveAs()
{
    if (EditorPane* pane = editorInUse())
        pane->saveAs();
}

EditorPane* Page::editorInUse() const
{
    QList<EditorPane*> panes = findChildren<EditorPane*>();
    panes.removeIf([this](const EditorPane* pane) { return !pane->isVisibleTo(this); });
    const auto focused = std::ranges::find_if(
        panes, [this](const EditorPane* pane) { return pane->isAncestorOf(focusWidget()); });
    return focused != panes.end() ? *focused : panes.value(0);
}

} // namespace opwright::views

#include "moc_page.cpp"
