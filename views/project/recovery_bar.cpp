#include "views/project/recovery_bar.h"

#include "model/common/page_for_file.h"
#include "model/documents/file_labels.h"
#include "views/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace opwright::views {

RecoveryBar::RecoveryBar(model::Workspace& workspace, QWidget* parent)
    : QFrame(parent)
    , m_workspace(workspace)
    , m_text(new QLabel)
{
    m_text->setObjectName("recoveredFiles");
    m_text->setTextFormat(Qt::RichText);
    m_text->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_text->setWordWrap(true);
    auto* close = new QPushButton(tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 4, 3);
    row->addWidget(m_text, 1);
    row->addWidget(close);

    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_text, &QLabel::linkActivated, this,
            [this](const QString& link) { open(m_paths.value(link.toInt())); });
    hide();
}

void RecoveryBar::recover()
{
    const QList<model::DocumentSet::Recovered> drafts = m_workspace.documents().recover();
    m_paths.clear();
    for (const model::DocumentSet::Recovered& draft : drafts)
        m_paths.append(draft.copy.isEmpty() ? draft.path : draft.copy);
    const QStringList labels = model::labelsOf(m_paths);
    QStringList links;
    for (qsizetype index = 0; index < drafts.size(); ++index) {
        const QString link = QStringLiteral("<a href=\"%1\">%2</a>")
                                 .arg(QString::number(index), labels[index].toHtmlEscaped());
        links.append(drafts[index].copy.isEmpty()
                         ? link
                         : tr("%1, a copy with the edits of a second window").arg(link));
        open(m_paths[index]);
    }
    m_text->setText(tr("Opwright did not close normally. It has restored your unsaved edits to: %1")
                        .arg(links.join(u"; ")));
    setVisible(!drafts.isEmpty());
}

void RecoveryBar::open(const QString& path)
{
    // Only these two pages hold several files at once.
    using model::PageId;
    m_workspace.show(model::pageForFile(path) == PageId::Ini ? PageId::Ini : PageId::Files, {path});
}

void RecoveryBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(
        rect(), blend(severityColour(Severity::Note, palette()), palette().base().color(), 0.15));
}

} // namespace opwright::views

#include "moc_recovery_bar.cpp"
