#include "views/common/editor_pane.h"

#include "views/common/dialogs.h"
#include "views/common/document_banner.h"
#include "views/common/find_bar.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

namespace opwright::views {

EditorPane::EditorPane(const QString& language, QWidget* parent)
    : QWidget(parent)
    , m_banner(new DocumentBanner(this))
    , m_editor(new CodeEditor(language, this))
{
    auto* findBar = new FindBar(*m_editor, this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_editor, 1);
    column->addWidget(findBar);
    setFocusProxy(m_editor);

    addAction(tr("&Find…"), QKeySequence::Find, this, [findBar] { findBar->start(false); });
    addAction(tr("Find &Next"), Qt::Key_F3, findBar, &FindBar::findNext);
    addAction(tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3, findBar, &FindBar::findPrevious);
    addAction(tr("R&eplace…"), Qt::CTRL | Qt::Key_H, this, [findBar] { findBar->start(true); });
    addAction(tr("&Go to Line…"), Qt::CTRL | Qt::Key_G, this, &EditorPane::askForLine);
    addActions(m_banner->encodingActions());
    for (QAction* action : actions())
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

void EditorPane::setDocument(model::TextDocument* document)
{
    m_editor->setTextDocument(document);
    m_banner->setDocument(document);
}

bool EditorPane::saveTo(const QString& path)
{
    if (path.isEmpty())
        return false;
    const Result<> saved = m_editor->textDocument()->saveAs(path);
    showAnyError(this, saved);
    return saved.has_value();
}

bool EditorPane::save()
{
    return m_editor->textDocument() != nullptr && saveTo(m_editor->textDocument()->path());
}

bool EditorPane::saveAs()
{
    return m_editor->textDocument() != nullptr
        && saveTo(askSavePath(this, tr("Save As"), m_editor->textDocument()->path(), {}));
}

bool EditorPane::confirmClose()
{
    const model::TextDocument* document = m_editor->textDocument();
    if (document == nullptr || !document->isModified())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Unsaved Edits"),
                    tr("Save the edits to %1?").arg(QFileInfo(document->path()).fileName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void EditorPane::askForLine()
{
    bool accepted = false;
    const int line = QInputDialog::getInt(this, tr("Go to Line"), tr("Line:"),
                                          m_editor->textCursor().blockNumber() + 1, 1,
                                          m_editor->blockCount(), 1, &accepted);
    if (accepted)
        m_editor->goTo({line, 1});
}

} // namespace opwright::views

#include "moc_editor_pane.cpp"
