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

SourceTabs::SourceTabs(LayoutSession& session, QWidget* parent)
    : QTabWidget(parent)
    , m_session(session)
    , m_source(new EditorPane(QStringLiteral("C++")))
    , m_generated(new CodeEditor(QStringLiteral("C++")))
    , m_remark(makeTextLabel("generatedRemark"))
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
        if (!m_following && editor.hasFocus())
            m_session.selectInSource(editor.cursorOffset());
    });
    connect(m_generated, &CodeEditor::cursorPositionChanged, this, [this] {
        if (!m_following && m_generated->hasFocus())
            m_session.selectInGenerated(m_generated->cursorOffset());
    });
    connect(&session, &LayoutSession::documentChanged, this, &SourceTabs::showDocument);
    connect(&session, &LayoutSession::fileRead, this, &SourceTabs::showFile);
    connect(&session, &LayoutSession::selectionChanged, this, &SourceTabs::showSelection);
}

QWidget* SourceTabs::makeGeneratedTab()
{
    m_generated->setObjectName("generatedHeader");
    m_generated->setAccessibleName(tr("Generated header"));
    m_remark->setMargin(4);
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_remark);
    column->addWidget(m_generated, 1);
    return tab;
}

void SourceTabs::showDocument()
{
    const QScopedValueRollback following(m_following, true);
    model::TextDocument* document = m_session.document();
    m_source->setDocument(document);
    if (document == nullptr) {
        showFileInTab(*this, *m_source, tr("Source"), {});
        return;
    }
    const auto showName = [this, document] {
        showFileInTab(*this, *m_source, document->title(), document->path());
    };
    connect(document, &model::TextDocument::stateChanged, this, showName);
    showName();
}

void SourceTabs::showFile()
{
    const header::GeneratedHeader& generated = m_session.generated();
    {
        const QScopedValueRollback following(m_following, true);
        m_generated->showText(generated.text);
    }
    m_remark->setText(generated.diagnostics.empty()
                          ? tr("This header has no macro structs. Host and kernel share a plain "
                               "struct as it is written, so nothing is generated for it.")
                          : tr("Only a preview: %1.")
                                .arg(model::toQString(generated.diagnostics.front().message)));
    m_remark->setVisible(m_session.document() != nullptr
                         && (generated.structs == 0 || !generated.diagnostics.empty()));
    m_source->editor().setDiagnostics(m_session.fileDiagnostics());
    if (m_source->editor().hasFocus())
        m_session.selectInSource(m_source->editor().cursorOffset());
    showSelection();
}

void SourceTabs::showSelection()
{
    showRange(m_source->editor(), m_session.selectionInSource());
    showRange(*m_generated, m_session.selectionInGenerated());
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
    if (m_session.selection().isEmpty())
        editor.verticalScrollBar()->setValue(editor.textCursor().blockNumber() - linesAbove);
}

} // namespace opwright::views

#include "moc_source_tabs.cpp"
