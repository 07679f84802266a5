#pragma once

#include "layout/scan.h"
#include "model/common/location.h"

#include <QAbstractTableModel>

#include <unordered_map>

namespace opwright::model {

Location locationOf(const layout::Struct& target);

/// The structs of a project, a row each, tiling data first.
class StructCatalog : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, SizeColumn, PaddingColumn, ColumnCount };
    enum Role : std::uint16_t {
        /// Its qualified name and its file.
        SearchRole = Qt::UserRole,
        SortRole,
        /// Why it deserves a warning sign; empty if it does not.
        WarningRole,
        /// It lies among unit tests.
        IsTestRole,
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Paths are shown relative to `root`.
    void setStructs(std::vector<layout::StructPtr> structs,
                    const std::vector<layout::Conflict>& conflicts, const QString& root);

    const std::vector<layout::StructPtr>& structs() const { return m_structs; }
    /// -1 if it is not listed.
    int rowOf(const layout::StructPtr& target) const;
    /// The struct that `target` is in conflict with, or null.
    layout::StructPtr rivalOf(const layout::Struct& target) const;
    QString placeOf(const layout::Struct& target) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant cell(const layout::Struct& target, int column) const;
    bool isTest(const layout::Struct& target) const;
    QString warningOf(const layout::Struct& target) const;

    std::vector<layout::StructPtr> m_structs;
    std::unordered_map<const layout::Struct*, layout::Conflict> m_conflicts;
    QString m_root;
};

} // namespace opwright::model
