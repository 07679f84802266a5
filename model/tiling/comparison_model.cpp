#include "model/tiling/comparison_model.h"

#include "model/tiling/number_text.h"

namespace opwright::model {

namespace {

QString hazardNames(const CaseResult& result)
{
    if (!result.plan)
        return toQString(result.plan.error().message);
    QStringList names;
    for (const tiling::Hazard& hazard : result.plan->hazards)
        names.append(toQString(hazard.finding.rule));
    names.removeDuplicates();
    if (!names.isEmpty())
        return names.join(QStringLiteral(", "));
    if (!result.plan->ok)
        return ComparisonModel::tr("not tiled");
    return result.kernelRan() ? ComparisonModel::tr("none")
                              : ComparisonModel::tr("kernel not checked");
}

/// As in "+12 (+5%)"; empty where either has no value.
QString changeText(tiling::Measure::Unit unit, tiling::Value from, tiling::Value to)
{
    if (from.empty() || to.empty())
        return {};
    if (from == to)
        return QStringLiteral("=");
    if (unit == tiling::Measure::Unit::Key)
        return QStringLiteral("≠");
    const QString sign = to > from ? QStringLiteral("+") : QStringLiteral("−");
    const tiling::Value change = to > from ? to - from : from - to;
    if (unit == tiling::Measure::Unit::Percent)
        return ComparisonModel::tr("%1 points")
            .arg(sign + QString::number(change.nearest(), 'f', 1));
    QString difference = sign + valueText(unit, change);
    if (from.nearest() <= 0)
        return difference;
    return QStringLiteral("%1 (%2%3%)")
        .arg(difference, sign, QString::number(change.nearest() / from.nearest() * 100, 'f', 0));
}

} // namespace

ComparisonModel::ComparisonModel(const Explorer& explorer, QObject* parent)
    : TableModel(headings(), parent)
    , m_explorer(explorer)
{
    connect(&explorer, &Explorer::planChanged, this, &ComparisonModel::rebuild);
    rebuild();
}

QList<QStringList> ComparisonModel::texts() const
{
    QList<QStringList> all = m_rows;
    all.prepend(headings());
    all.front()[PinnedColumn] = referenceHeading();
    for (QStringList& row : all)
        row.resize(m_explorer.reference() != nullptr ? columnCount() : PinnedColumn);
    return all;
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return cellAlignment(index.column() != NameColumn);
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || !index.isValid())
        return {};
    const QString text = m_rows[index.row()].value(index.column());
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal && section == PinnedColumn)
        return referenceHeading();
    return role == Qt::TextAlignmentRole ? cellAlignment(section != NameColumn)
                                         : TableModel::headerData(section, orientation, role);
}

QStringList ComparisonModel::headings()
{
    return {tr("Measure"), tr("Current"), tr("Pinned"), tr("Change")};
}

QString ComparisonModel::referenceHeading() const
{
    const bool rebuilt = !m_explorer.session().pinned && m_explorer.reference() != nullptr;
    return rebuilt ? tr("Last build") : headings()[PinnedColumn];
}

void ComparisonModel::rebuild()
{
    const CaseResult& current = m_explorer.result();
    const CaseResult* reference = m_explorer.reference();
    QList<QStringList> rows{{tr("Findings"), hazardNames(current),
                             reference != nullptr ? hazardNames(*reference) : QString()}};
    for (const tiling::Measure& measure : m_explorer.description().measures) {
        const tiling::Value now = current.value(measure.key);
        QStringList row{toQString(measure.label), valueText(measure.unit, now)};
        if (reference != nullptr) {
            const tiling::Value then = reference->value(measure.key);
            row << valueText(measure.unit, then) << changeText(measure.unit, then, now);
        }
        rows.append(row);
    }
    Q_EMIT headerDataChanged(Qt::Horizontal, PinnedColumn, PinnedColumn);

    // Where only numbers change, the view keeps its place.
    if (rows.size() == m_rows.size()) {
        m_rows = rows;
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ChangeColumn));
        return;
    }
    beginResetModel();
    m_rows = rows;
    endResetModel();
}

} // namespace opwright::model

#include "moc_comparison_model.cpp"
