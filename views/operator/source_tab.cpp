#include "views/operator/source_tab.h"

#include "views/common/dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QPushButton>
#include <QScrollBar>

namespace opwright::views {

SourceTab::SourceTab(model::OperatorModel& operators)
    : ExplorerTab("source", tr("Source"))
    , m_operators(operators)
    , m_files(new QComboBox)
    , m_pane(new EditorPane(QStringLiteral("C++")))
{
    m_files->setObjectName(QStringLiteral("operatorFiles"));
    m_files->setAccessibleName(tr("File"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_pane->editor().setObjectName(QStringLiteral("operatorSource"));
    m_pane->editor().setAccessibleName(tr("The operator's source"));
    auto* save = new QPushButton(tr("Save and rebuild"));
    save->setObjectName(QStringLiteral("saveSource"));

    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 6, 6, 0);
    row->addWidget(m_files, 1);
    row->addWidget(save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_pane);

    connect(m_files, &QComboBox::activated, this,
            [this] { open({m_files->currentData().toString(), {}}); });
    connect(save, &QPushButton::clicked, m_pane, &EditorPane::save);
    connect(&operators, &model::OperatorModel::stateChanged, this, &SourceTab::follow);
}

SourceTab::~SourceTab()
{
    m_pane->setDocument(nullptr);
}

void SourceTab::open(const model::Location& location)
{
    const auto isOpen = [&] { return m_document && m_document->path() == location.path; };
    if (!isOpen() && m_pane->confirmClose()) {
        Result<std::unique_ptr<model::TextDocument>> opened =
            model::TextDocument::open(location.path);
        if (opened) {
            m_pane->setDocument(opened->get());
            m_document = std::move(*opened);
            m_pane->editor().verticalScrollBar()->setValue(0);
        } else {
            showError(this, opened.error());
        }
    }
    m_files->setCurrentIndex(m_document ? m_files->findData(m_document->path()) : -1);
    m_pane->editor().setDiagnostics(m_operators.diagnostics());
    if (isOpen() && location.position.line > 0)
        m_pane->editor().goTo(location.position);
}

void SourceTab::setInSight(bool inSight)
{
    if (inSight)
        follow();
}

void SourceTab::follow()
{
    const QStringList& files = m_operators.files();
    if (!isVisible() || files.isEmpty())
        return;
    m_files->clear();
    for (const QString& file : files)
        m_files->addItem(QDir(m_operators.folder()).relativeFilePath(file), file);
    // Another operator of the same folder brings its own source to the front.
    const bool sameLead = std::exchange(m_lead, files.front()) == files.front();
    const bool keep = m_document
        && ((sameLead && files.contains(m_document->path())) || m_document->isModified());
    open({keep ? m_document->path() : files.front(), {}});
}

} // namespace opwright::views
