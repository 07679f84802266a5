#include "views/operator/source_pane.h"

#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/tiling/report_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace opwright::views {

SourcePane::SourcePane(model::Workspace& workspace, model::OperatorModel& operators)
    : m_documents(workspace.documents())
    , m_operators(operators)
    , m_source(workspace.documents(), operators)
    , m_files(new QComboBox)
    , m_pane(new EditorPane(workspace))
    , m_findings(makeTextLabel("findingsOnLine"))
{
    setObjectName(QStringLiteral("source"));
    m_files->setObjectName(QStringLiteral("operatorFiles"));
    m_files->setAccessibleName(tr("File"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_pane->editor().setObjectName(QStringLiteral("operatorSource"));
    m_pane->editor().setAccessibleName(tr("The operator's source"));
    // Beside a view, there is no room for long lines.
    m_pane->editor().setLineWrapMode(QPlainTextEdit::WidgetWidth);
    auto* save = new QPushButton(tr("Save and run"));
    save->setObjectName(QStringLiteral("saveSource"));

    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 1, 0, 0);
    row->addWidget(m_files, 1);
    row->addWidget(save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(m_pane, 1);
    layout->addWidget(m_findings);
    m_findings->setTextFormat(Qt::RichText);
    m_findings->setAlignment(Qt::AlignTop);
    m_findings->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    m_findings->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_findings->hide();

    connect(m_files, &QComboBox::activated, this,
            [this] { open({m_files->currentData().toString(), {}}); });
    connect(m_findings, &QLabel::linkActivated, this,
            [this](const QString& line) { m_pane->editor().goTo({line.toInt(), 1}); });
    connect(save, &QPushButton::clicked, m_pane, &EditorPane::save);
    connect(&m_source, &model::OperatorSource::changed, this, &SourcePane::follow);
    connect(&workspace.documents(), &model::DocumentSet::unsavedChanged, this, &SourcePane::follow);
    connect(&operators, &model::OperatorModel::findingsChanged, this, [this] {
        m_pane->setOwnMarks(m_operators.findings());
        showFindingsOnLine();
    });
    connect(&m_pane->editor(), &QPlainTextEdit::cursorPositionChanged, this,
            &SourcePane::showFindingsOnLine);
}

model::Location SourcePane::location() const
{
    return {m_source.path(), m_pane->editor().cursorPosition()};
}

void SourcePane::offer(const Diagnostic& finding)
{
    if (finding.range && m_source.isUntouched() && !m_pane->editor().hasFocus())
        open({model::toQString(finding.file()), finding.begin()});
}

void SourcePane::open(const model::Location& location)
{
    showAnyError(this, m_source.open(location.path).map([&] {
        if (location.position.line > 0)
            m_pane->editor().goTo(location.position);
    }));
}

void SourcePane::showFindingsOnLine()
{
    const Diagnostics all = m_source.findings();
    const auto found = std::ranges::find(all, m_pane->editor().cursorPosition().line,
                                         [](const Diagnostic& each) { return each.begin().line; });
    // It stays while the file has findings, so that the text does not jump as the cursor moves.
    m_findings->setVisible(!all.empty());
    m_findings->setToolTip(
        found == all.end() ? QString() : model::plainToolTip(model::describeProblem(*found)));
    QStringList places;
    for (const Diagnostic& each : all)
        places.append(QStringLiteral("<a href='%1'>%1</a>").arg(each.begin().line));
    places.removeDuplicates();
    m_findings->setText(
        found == all.end() ? tr("Lines with findings: %1").arg(places.join(QStringLiteral(", ")))
                           : colouredHtml(model::toQString(found->rule),
                                          severityColour(found->severity, palette()))
                + QStringLiteral(": ") + model::toQString(found->message).toHtmlEscaped());
}

void SourcePane::follow()
{
    const model::Document& document = m_source.document();
    m_files->clear();
    for (const QString& file : m_source.files()) {
        const QString name = QDir(m_operators.folder()).relativeFilePath(file);
        const model::Document opened = m_documents.find(file);
        m_files->addItem(opened ? opened->marked(name) : name, file);
    }
    m_files->setCurrentIndex(m_files->findData(m_source.path()));
    m_pane->setDocument(document);
    showFindingsOnLine();
}

} // namespace opwright::views
