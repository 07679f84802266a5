#include "views/common/editor_pane.h"

#include "model/common/strings.h"
#include "model/definition/definition_document.h"
#include "model/documents/file_labels.h"
#include "views/common/dialogs.h"
#include "views/common/document_banner.h"
#include "views/common/editor_completer.h"
#include "views/common/find_bar.h"
#include "views/common/saving.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>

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
    addAction(tr("Go to &Bracket"), Qt::CTRL | Qt::Key_BracketRight, m_editor,
              &CodeEditor::goToBracket);
    for (QAction* action : actions())
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

EditorPane::EditorPane(model::Workspace& workspace, QWidget* parent)
    : EditorPane(QString(), parent)
{
    m_workspace = &workspace;
    m_completer = new EditorCompleter(*m_editor);
    m_definition = new model::DefinitionDocument(workspace, this);
    m_editor->setHoverHelp([this](std::size_t offset) { return m_definition->helpAt(offset); });
    m_completer->setSource([this] { return m_definition->complete(m_editor->cursorOffset()); },
                           QStringLiteral(".:_\""));
    addEditActions();
    connect(&workspace.problems(), &model::ProblemsModel::changed, this, &EditorPane::showMarks);
}

EditorPane::~EditorPane()
{
    // Letting go of the text moves the cursor, and the widget around this pane may be half gone.
    m_editor->blockSignals(true);
    m_editor->setTextDocument(nullptr);
    m_banner->setDocument(nullptr);
}

void EditorPane::addEditActions()
{
    addAction(tr("Toggle C&omment"), Qt::CTRL | Qt::Key_Slash, m_editor, &CodeEditor::toggleComment)
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(tr("Co&mplete"), Qt::CTRL | Qt::Key_Space, m_completer, &EditorCompleter::offer)
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addActions(m_banner->encodingActions());
}

void EditorPane::setDocument(model::Document document)
{
    if (document == m_document)
        return;
    if (m_document)
        m_document->disconnect(this);
    const model::Document former = std::exchange(m_document, std::move(document));
    m_editor->setTextDocument(m_document.get());
    m_banner->setDocument(m_document.get());
    m_definition->setDocument(m_document);
    if (m_document)
        connect(m_document.get(), &model::TextDocument::settled, this, &EditorPane::showMarks);
    catchUp();
}

void EditorPane::setOwnMarks(Diagnostics marks)
{
    m_ownMarks = std::move(marks);
    showMarks();
}

void EditorPane::showEvent(QShowEvent* /*event*/)
{
    catchUp();
}

void EditorPane::catchUp()
{
    if (m_workspace != nullptr && isVisible())
        m_workspace->setCurrentFile(m_document ? m_document->path() : QString());
    showMarks();
}

void EditorPane::showMarks()
{
    if (!m_document || !isVisible())
        return;
    const QString& path = m_document->path();
    Diagnostics marks = m_workspace->problems().about(path);
    for (const Diagnostic& own : m_ownMarks) {
        const auto isSame = [&](const Diagnostic& listed) {
            return listed.rule == own.rule && listed.range == own.range;
        };
        if (own.source && model::isSameFile(model::toQString(own.file()), path)
            && std::ranges::none_of(marks, isSame))
            marks.push_back(own);
    }
    m_editor->setDiagnostics(model::carriedOver(std::move(marks), m_document->source()));
}

bool EditorPane::save()
{
    const model::Document kept = m_document;
    return kept && saveDocument(this, *kept);
}

bool EditorPane::saveAs()
{
    const model::Document kept = m_document;
    const QString path = kept ? askSavePath(this, tr("Save As"), kept->path(), {}) : QString();
    if (path.isEmpty())
        return false;
    if (model::isSameFile(path, kept->path()))
        return save();
    const Result<model::Document> copy = m_workspace->documents().saveAs(*kept, path);
    showAnyError(this, copy);
    if (!copy)
        return false;
    // The tree and the checks learn of the new file.
    if (model::liesWithin(m_workspace->root(), path))
        m_workspace->setRoot(m_workspace->root());
    m_workspace->open({(*copy)->path(), m_editor->cursorPosition()});
    return true;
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
