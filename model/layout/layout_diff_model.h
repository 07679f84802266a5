#pragma once

#include "layout/compare.h"

#include <QAbstractTableModel>

namespace opwright::model {

/// Two layouts, field by field.
class LayoutDiffModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, LeftColumn, RightColumn, ChangeColumn, ColumnCount };
    enum Role : std::uint16_t { IsSameRole = Qt::UserRole, IsFirstMovedRole };

    using QAbstractTableModel::QAbstractTableModel;

    /// A null struct empties it.
    void setSides(layout::StructPtr left, layout::Rule leftRule, layout::StructPtr right,
                  layout::Rule rightRule);
    /// The outcome in a sentence.
    const QString& summary() const { return m_summary; }
    QModelIndex firstMoved() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString summarised(layout::Side left, layout::Side right) const;
    static QString text(const layout::ComparedField& row, int column);

    layout::StructPtr m_left;
    layout::StructPtr m_right;
    layout::Comparison m_comparison;
    QString m_summary;
};

} // namespace opwright::model
