#pragma once

#include "model/common/table_model.h"
#include "model/tiling/explorer.h"

namespace opwright::model {

/// Every measure of the current case, beside that of the pinned case or of the last build.
class ComparisonModel : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, CurrentColumn, PinnedColumn, ChangeColumn };

    explicit ComparisonModel(const Explorer& explorer, QObject* parent = nullptr);

    /// The headings, then the cells of each row. With nothing to compare, two columns only.
    QList<QStringList> texts() const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QStringList headings();
    QString referenceHeading() const;
    std::size_t rows() const override { return static_cast<std::size_t>(m_rows.size()); }
    void rebuild();

    const Explorer& m_explorer;
    QList<QStringList> m_rows;
};

} // namespace opwright::model
