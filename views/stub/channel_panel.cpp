#include "views/stub/channel_panel.h"

#include "model/common/strings.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTreeView>

namespace opwright::views {

ChannelPanel::ChannelPanel(model::StubSession& session, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_channel(new QLabel)
    , m_facts(makeTextLabel("channelFacts"))
    , m_reason(makeTextLabel("channelReason"))
    , m_table(new QTreeView)
    , m_error(new QPlainTextEdit)
{
    m_channel->setObjectName("channel");
    QFont bold;
    bold.setBold(true);
    m_channel->setFont(bold);
    m_error->setObjectName("channelError");
    m_error->setAccessibleName(tr("Why the channel is not known"));
    m_error->setReadOnly(true);

    m_table->setObjectName("evidence");
    m_table->setAccessibleName(tr("Evidence"));
    m_table->setModel(&m_evidence);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(model::EvidenceModel::TextColumn, QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(model::EvidenceModel::PlaceColumn,
                                            QHeaderView::Interactive);
    m_table->header()->resizeSection(model::EvidenceModel::PlaceColumn,
                                     fontMetrics().averageCharWidth() * 24);

    auto* headline = new QHBoxLayout;
    headline->setSpacing(12);
    headline->addWidget(m_channel, 0, Qt::AlignTop);
    headline->addWidget(m_facts, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addLayout(headline);
    column->addWidget(m_reason);
    column->addWidget(m_table, 1);
    column->addWidget(m_error, 1);

    connect(m_table, &QTreeView::clicked, this, &ChannelPanel::showEvidence);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) { showEvidence(rows.indexes().value(0)); });
    connect(&session.kernel(), &model::KernelFile::verdictChanged, this,
            &ChannelPanel::showVerdict);
    showVerdict();
}

void ChannelPanel::showVerdict()
{
    const std::optional<Result<channel::Verdict>>& outcome = m_session.kernel().verdict();
    const channel::Verdict* verdict = outcome && *outcome ? &**outcome : nullptr;
    const bool failed = outcome && !*outcome;
    m_evidence.setVerdict(verdict);
    m_table->setColumnHidden(model::EvidenceModel::PlaceColumn, !m_session.kernel().source());
    m_table->setVisible(!failed);
    m_error->setVisible(failed);
    m_error->setPlainText(failed ? model::toQString(outcome->error().message) : QString());

    if (verdict == nullptr) {
        m_channel->setText(failed ? tr("Channel: not known") : tr("Channel: …"));
        m_facts->clear();
        m_reason->setText(m_session.kernel().path().isEmpty()
                              ? tr("Open a kernel to see its channel.")
                              : QString());
        return;
    }
    m_channel->setText(
        tr("Channel: %1").arg(model::toQString(channel::channelLabel(verdict->channel))));
    m_facts->setText(factsOf(*verdict));
    m_reason->setText(model::toQString(verdict->reason));
}

QString ChannelPanel::factsOf(const channel::Verdict& verdict)
{
    QStringList facts{tr("Basis: %1").arg(model::toQString(channel::basisLabel(verdict.basis)))};
    if (verdict.units)
        facts.append(tr("Units: %1").arg(model::toQString(verdict.units->description())));
    if (!verdict.launchTypes.empty())
        facts.append(tr("Launch: %1").arg(model::toQString(verdict.launchText())));
    return facts.join(QStringLiteral(" · "));
}

void ChannelPanel::showEvidence(const QModelIndex& index)
{
    if (index.isValid())
        m_session.showEvidence(m_evidence.evidence(index.row()));
}

} // namespace opwright::views

#include "moc_channel_panel.cpp"
