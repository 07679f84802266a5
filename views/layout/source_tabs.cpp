#include "views/layout/source_tabs.h"

#include "model/common/strings.h"
#include "views/common/editor_pane.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace opwright::views {

using model::LayoutSession;

SourceTabs::SourceTabs(model::Workspace& workspace, LayoutSession& session, QWidget* parent)
    : QTabWidget(parent)
    , m_session(session)
    , m_source(new EditorPane(workspace))
    , m_generated(new CodeEditor(QStringLiteral("C++")))
    , m_caveat(makeTextLabel("generatedCaveat"))
{
    setObjectName("sourceTabs");
    setDocumentMode(true);
    setElideMode(Qt::ElideMiddle);
    CodeEditor& editor = m_source->editor();
    editor.setObjectName("layoutSource");
    editor.setAccessibleName(tr("Tiling header"));
    editor.setPlaceholderText(tr("Open a tiling header, or a folder that holds some."));
    addTab(m_source, tr("Source"));
    addTab(makeGeneratedTab(), tr("Generated header"));

    connect(&editor, &CodeEditor::cursorPositionChanged, this, [this, &editor] {
        if (!m_following && editor.hasFocus() && m_session.isUpToDate())
            m_session.selection().selectInSource(editor.cursorOffset());
    });
    connect(m_generated, &CodeEditor::cursorPositionChanged, this, [this] {
        if (!m_following && m_generated->hasFocus())
            m_session.selection().selectInGenerated(m_generated->cursorOffset());
    });
    connect(&session, &LayoutSession::documentChanged, this, &SourceTabs::showDocument);
    connect(&workspace.documents(), &model::DocumentSet::unsavedChanged, this,
            &SourceTabs::showDocument);
    connect(&session, &LayoutSession::fileRead, this, &SourceTabs::showFile);
    connect(&session.selection(), &model::StructSelection::selectionChanged, this,
            &SourceTabs::showSelection);
}

QWidget* SourceTabs::makeGeneratedTab()
{
    m_generated->setObjectName("generatedHeader");
    m_generated->setAccessibleName(tr("Generated header"));
    m_caveat->setMargin(4);
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_caveat);
    column->addWidget(m_generated, 1);
    return tab;
}

void SourceTabs::showDocument()
{
    const QScopedValueRollback following(m_following, true);
    const model::Document& document = m_session.document();
    m_source->setDocument(document);
    showFileInTab(*this, *m_source, document ? document->title() : tr("Source"),
                  document ? document->path() : QString());
}

void SourceTabs::showFile()
{
    const header::GeneratedHeader& generated = m_session.selection().generated();
    {
        const QScopedValueRollback following(m_following, true);
        m_generated->showText(generated.text);
    }
    m_caveat->setText(generated.diagnostics.empty()
                          ? tr("This header has no macro structs. Host and kernel share a plain "
                               "struct as it is written, so nothing is generated for it.")
                          : tr("Only a preview: %1.")
                                .arg(model::toQString(generated.diagnostics.front().message)));
    m_caveat->setVisible(m_session.document() != nullptr
                         && (generated.structs == 0 || !generated.diagnostics.empty()));
    if (m_source->editor().hasFocus() && m_session.isUpToDate())
        m_session.selection().selectInSource(m_source->editor().cursorOffset());
    showSelection();
}

void SourceTabs::showSelection()
{
    // The ranges are of the text as it was read.
    if (m_session.isUpToDate())
        showRange(m_source->editor(), m_session.selection().selectionInSource());
    showRange(*m_generated, m_session.selection().selectionInGenerated());
}

void SourceTabs::showRange(CodeEditor& editor, std::optional<Range> range)
{
    const QScopedValueRollback following(m_following, true);
    editor.setTinted(range ? std::vector{*range} : std::vector<Range>());
    const SourceText& text = *editor.source();
    if (!range || editor.hasFocus()
        || text.position(editor.cursorOffset()).line == text.position(range->begin).line)
        return;
    editor.goTo(text.position(range->begin));
    editor.horizontalScrollBar()->setValue(0);
    // A struct's name goes near the top, so that its fields are in sight.
    constexpr int linesAbove = 2;
    if (m_session.selection().selection().isEmpty())
        editor.verticalScrollBar()->setValue(editor.textCursor().blockNumber() - linesAbove);
}

} // namespace opwright::views

#include "moc_source_tabs.cpp"
