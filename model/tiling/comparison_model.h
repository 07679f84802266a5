#pragma once

#include "model/tiling/explorer.h"

#include <QAbstractTableModel>

namespace opwright::model {

/// Every measure of the current case, beside that of the pinned one.
class ComparisonModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        NameColumn,
        CurrentColumn,
        PinnedColumn,
        ChangeColumn,
        ColumnCount
    };

    explicit ComparisonModel(const Explorer& explorer, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void rebuild();

    const Explorer& m_explorer;
    QList<QStringList> m_rows;
};

/// NaN where there is no plan, or the plan lacks the measure.
double measureIn(const Result<tiling::Plan>& plan, std::size_t measure);
/// As in "+12 (+5%)"; empty where either is NaN.
QString changeText(tiling::Measure::Unit unit, double from, double to);

} // namespace opwright::model
