#pragma once

#include "layout/rows.h"

#include <QString>

#include <span>

namespace opwright::model {

/// A struct's bytes cut into the lines of a byte map.
class ByteGrid
{
public:
    /// Bytes that are drawn as one: a scalar, an array, padding, or the further elements of an
    /// array of structs. Fields that share bytes, in a union or as bit-fields, are one block.
    struct Block
    {
        Range bytes;
        QString key;
        QString label;
        QString type;
        /// Of an array's elements; 0 for anything else.
        std::size_t elementSize = 0;
        /// Counts the top-level fields, so that a nested struct keeps one colour; -1 for padding.
        int colour = -1;
    };
    /// Where one block fills many lines, they are folded into one that is longer than the rest.
    using Line = Range;
    struct Nest
    {
        Range bytes;
        int depth = 0;
        int colour = 0;
    };

    ByteGrid() = default;
    ByteGrid(const layout::Struct& target, layout::Rule rule, std::size_t bytesPerLine);

    std::size_t bytesPerLine() const { return m_bytesPerLine; }
    const std::vector<Line>& lines() const { return m_lines; }
    const std::vector<Block>& blocks() const { return m_blocks; }
    const std::vector<Nest>& nests() const { return m_nests; }
    bool isFolded(const Line& line) const { return line.size() > m_bytesPerLine; }

    std::span<const Block> blocksIn(Range bytes) const;
    int lineOf(std::size_t offset) const;
    /// The bytes of the row with that key.
    std::optional<Range> bytesOf(const QString& key) const;

private:
    void addRow(const layout::Row& row, int colour);
    void joinOverlaps();
    void cutLines();

    std::size_t m_bytesPerLine = 8;
    std::vector<Block> m_blocks;
    std::vector<Line> m_lines;
    std::vector<Nest> m_nests;
    std::vector<std::pair<QString, Range>> m_rows;
};

} // namespace opwright::model
