#pragma once

#include "layout/conflicts.h"
#include "model/common/location.h"
#include "model/common/table_model.h"

#include <unordered_map>

namespace opwright::model {

Location locationOf(const layout::Struct& target);

/// The structs of a project, a row each, tiling data first.
class StructCatalog : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        NameColumn,
        SizeColumn,
        PaddingColumn,
        FileColumn,
        /// Name and file in one, for a list that has no columns.
        LabelColumn
    };
    enum Role : std::uint16_t {
        /// Its qualified name and its file.
        SearchRole = Qt::UserRole,
        SortRole,
        /// Why it deserves a warning sign; empty if it does not.
        WarningRole,
        /// It lies among unit tests.
        IsTestRole,
    };

    explicit StructCatalog(QObject* parent = nullptr);

    /// Paths are shown relative to `root`.
    void setStructs(std::vector<layout::StructPtr> structs,
                    const std::vector<layout::Conflict>& conflicts, const QString& root);

    const std::vector<layout::StructPtr>& structs() const { return m_structs; }
    /// -1 if it is not listed.
    int rowOf(const layout::StructPtr& target) const;
    /// The struct that `target` is in conflict with or, of an original, its stale copy; else null.
    layout::StructPtr rivalOf(const layout::Struct& target) const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::size_t rows() const override { return m_structs.size(); }
    QVariant cell(const layout::Struct& target, int column) const;
    QString placeOf(const layout::Struct& target) const;
    bool isTest(const layout::Struct& target) const;
    QString warningOf(const layout::Struct& target) const;

    std::vector<layout::StructPtr> m_structs;
    std::unordered_map<const layout::Struct*, layout::Conflict> m_conflicts;
    std::unordered_map<const layout::Struct*, layout::StructPtr> m_staleCopies;
    QString m_root;
};

} // namespace opwright::model
