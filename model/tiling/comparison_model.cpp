#include "model/tiling/comparison_model.h"

#include "model/tiling/number_text.h"

#include <cmath>

namespace opwright::model {

namespace {

QString hazardNames(const Result<tiling::Plan>& plan)
{
    if (!plan)
        return toQString(plan.error().message);
    QStringList names;
    for (const tiling::Hazard& hazard : plan->hazards)
        names.append(toQString(hazard.finding.rule));
    return names.isEmpty() ? ComparisonModel::tr("none") : names.join(QStringLiteral(", "));
}

/// As in "+12 (+5%)"; empty where either is NaN.
QString changeText(tiling::Measure::Unit unit, double from, double to)
{
    const double change = to - from;
    if (std::isnan(change))
        return {};
    if (change == 0)
        return QStringLiteral("=");
    const QString sign = change > 0 ? QStringLiteral("+") : QStringLiteral("−");
    if (unit == tiling::Measure::Unit::Percent)
        return ComparisonModel::tr("%1 points")
            .arg(sign + QString::number(std::abs(change), 'f', 1));
    QString difference = sign + valueText(unit, std::abs(change));
    if (from <= 0)
        return difference;
    return QStringLiteral("%1 (%2%3%)")
        .arg(difference, sign, QString::number(std::abs(change) / from * 100, 'f', 0));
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
    for (QStringList& row : all)
        row.resize(m_explorer.pinnedPlan() ? columnCount() : PinnedColumn);
    return all;
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return cellAlignment(index.column() != NameColumn);
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    return m_rows[index.row()].value(index.column());
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::TextAlignmentRole ? cellAlignment(section != NameColumn)
                                         : TableModel::headerData(section, orientation, role);
}

QStringList ComparisonModel::headings()
{
    return {tr("Measure"), tr("Current"), tr("Pinned"), tr("Change")};
}

void ComparisonModel::rebuild()
{
    const std::optional<Result<tiling::Plan>>& pinned = m_explorer.pinnedPlan();
    QList<QStringList> rows{
        {tr("Hazards"), hazardNames(m_explorer.plan()), pinned ? hazardNames(*pinned) : QString()}};
    const std::vector<tiling::Measure>& measures = m_explorer.description().measures;
    for (std::size_t index = 0; index < measures.size(); ++index) {
        const tiling::Measure::Unit unit = measures[index].unit;
        const double now = measureIn(m_explorer.plan(), index);
        QStringList row{toQString(measures[index].label), valueText(unit, now)};
        if (pinned) {
            const double then = measureIn(*pinned, index);
            row << valueText(unit, then) << changeText(unit, then, now);
        }
        rows.append(row);
    }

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
