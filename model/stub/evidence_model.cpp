#include "model/stub/evidence_model.h"

#include "core/text.h"
#include "model/common/strings.h"

#include <QFileInfo>

#include <algorithm>

namespace opwright::model {
namespace {

QString evidenceCell(const channel::Evidence& fact, int column, bool inFull)
{
    switch (column) {
    case EvidenceModel::UnitColumn:
        return fact.units.any() ? toQString(fact.units.description()) : QString();
    case EvidenceModel::TextColumn: return toQString(fact.message);
    case EvidenceModel::CountColumn: return toQString(withThousands(fact.count));
    default: break;
    }
    if (!fact.source)
        return {};
    const QString path = toQString(fact.source->path());
    return QStringLiteral("%1:%2").arg(inFull ? path : QFileInfo(path).fileName(),
                                       QString::number(fact.position().line));
}

} // namespace

void EvidenceModel::setVerdict(const channel::Verdict* verdict)
{
    beginResetModel();
    m_rows.clear();
    if (verdict != nullptr)
        addRows(*verdict);
    endResetModel();
}

void EvidenceModel::addRows(const channel::Verdict& verdict)
{
    m_rows = verdict.evidence;
    for (const channel::OpcodeClassInfo& info : channel::opcodeClasses()) {
        if (verdict.opcodes && std::ranges::count(m_rows, info.key, &channel::Evidence::name) == 0)
            m_rows.push_back({.units = info.units,
                              .message = info.description,
                              .count = verdict.opcodes->of(info.opcodeClass)});
    }
    for (const std::string& include : verdict.missingIncludes)
        m_rows.push_back({.message = Message::tr("the include {} was not found", include)});
}

int EvidenceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int EvidenceModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int{ColumnCount};
}

QVariant EvidenceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return evidenceCell(evidence(index.row()), index.column(), false);
    if (role == Qt::ToolTipRole)
        return QStringLiteral("<p>%1</p>")
            .arg(evidenceCell(evidence(index.row()), index.column(), true).toHtmlEscaped());
    if (role == Qt::TextAlignmentRole && index.column() == CountColumn)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return {};
}

QVariant EvidenceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Unit"), tr("Evidence"), tr("Count"), tr("Place")}.value(section);
}

} // namespace opwright::model

#include "moc_evidence_model.cpp"
