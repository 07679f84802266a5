#pragma once

#include "header/generator.h"
#include "layout/library.h"

#include <QObject>

namespace opwright::model {

/// The struct and field that are selected in one header, and where they stand in its source and in
/// the header generated from it.
class StructSelection : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The header as it was last read. It has no source while there is none.
    const layout::FileStructs& file() const { return m_file; }
    const header::GeneratedHeader& generated() const { return m_generated; }
    /// Selects what stands at `wanted`, or for line 0 the struct with most to show. Without
    /// `wanted`, the selection stays on the same struct.
    void setFile(layout::FileStructs file, header::GeneratedHeader generated,
                 std::optional<Position> wanted);

    const layout::StructPtr& current() const { return m_current; }
    /// The key of the selected row, as `rowKey` gives it; empty for none.
    const QString& selection() const { return m_selection; }
    void select(const QString& key);
    /// Selects what stands at a byte offset of the source, or of the generated header.
    void selectInSource(std::size_t offset);
    void selectInGenerated(std::size_t offset);
    /// Where the selected field, or else the struct's name, stands in the two texts.
    std::optional<Range> selectionInSource() const;
    std::optional<Range> selectionInGenerated() const;

Q_SIGNALS:
    void currentChanged();
    void selectionChanged();

private:
    void setCurrent(const layout::StructPtr& target, const QString& key);

    layout::FileStructs m_file;
    header::GeneratedHeader m_generated;
    layout::StructPtr m_current;
    QString m_selection;
};

/// The first of those that have the most to show; null for none.
layout::StructPtr mostTelling(const std::vector<layout::StructPtr>& structs);

} // namespace opwright::model
