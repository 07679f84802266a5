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
        if (fact.units == channel::bothUnits)
            return EvidenceModel::tr("both");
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

EvidenceModel::EvidenceModel(QObject* parent)
    : TableModel({tr("Unit"), tr("Evidence"), tr("Count"), tr("Place")}, parent)
{
}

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

QVariant EvidenceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return evidenceCell(evidence(index.row()), index.column(), false);
    if (role == Qt::ToolTipRole)
        return plainToolTip(evidenceCell(evidence(index.row()), index.column(), true));
    if (role == Qt::TextAlignmentRole)
        return cellAlignment(index.column() == CountColumn);
    return {};
}

} // namespace opwright::model

#include "moc_evidence_model.cpp"
