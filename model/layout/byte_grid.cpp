#include "model/layout/byte_grid.h"

#include "model/common/strings.h"
#include "model/layout/field_tree_model.h"

namespace opwright::model {

ByteGrid::ByteGrid(const layout::Struct& target, layout::Rule rule, std::size_t bytesPerLine)
    : m_bytesPerLine(bytesPerLine)
{
    int colour = -1;
    for (const layout::Row& row : rowsOf(target, rule)) {
        colour += int{row.depth == 0 && row.field != nullptr};
        if (row.extent.offset && row.extent.size > 0U)
            addRow(row, colour);
    }
    std::ranges::stable_sort(m_blocks, {}, [](const Block& block) { return block.bytes.begin; });
    joinOverlaps();
    cutLines();
}

void ByteGrid::addRow(const layout::Row& row, int colour)
{
    const Range bytes{*row.extent.offset, *row.extent.offset + *row.extent.size};
    Block block{.bytes = bytes, .key = rowKey(row)};
    m_rows.emplace_back(block.key, bytes);
    if (row.field == nullptr) {
        m_blocks.push_back(block);
        return;
    }
    const layout::Type& type = *row.field->type;
    block.label = toQString(row.field->name);
    block.type = toQString(row.field->typeText());
    block.colour = colour;
    if (!type.dimensions.empty()) {
        block.elementSize = bytes.size() / type.count();
        block.label += toQString(row.field->lengthsText());
    }
    if (row.extent.bits > 0)
        block.label += QStringLiteral(":%1").arg(row.extent.bits);
    if (type.nested) {
        m_nests.push_back({bytes, row.depth, colour});
        if (type.count() == 1)
            return;
        block.bytes.begin += block.elementSize;
        block.label =
            QStringLiteral("%1[1…%2]").arg(toQString(row.field->name)).arg(type.count() - 1);
    }
    m_blocks.push_back(block);
}

void ByteGrid::joinOverlaps()
{
    constexpr qsizetype longestLabel = 200;
    std::vector<Block> joined;
    for (Block& block : m_blocks) {
        if (joined.empty() || joined.back().bytes.end <= block.bytes.begin) {
            joined.push_back(std::move(block));
            continue;
        }
        Block& first = joined.back();
        const Range bytes{first.bytes.begin, std::max(first.bytes.end, block.bytes.end)};
        if (first.colour < 0)
            first = std::move(block);
        else if (block.colour >= 0 && first.label.size() < longestLabel)
            first.label += QStringLiteral(" | ") + block.label;
        first.bytes = bytes;
        first.elementSize = 0;
    }
    m_blocks = std::move(joined);
}

void ByteGrid::cutLines()
{
    constexpr std::size_t fewestFolded = 3;
    const std::size_t size = m_blocks.empty() ? 0 : m_blocks.back().bytes.end;
    for (std::size_t begin = 0; begin < size; begin = m_lines.back().end) {
        std::size_t count = 1;
        // A block shows its first and its last line in full.
        const std::span<const Block> here = blocksIn({begin, begin + 1});
        if (!here.empty() && here.front().bytes.begin < begin) {
            const std::size_t between = (here.front().bytes.end - 1 - begin) / m_bytesPerLine;
            count = between >= fewestFolded ? between : 1;
        }
        m_lines.push_back({begin, begin + count * m_bytesPerLine});
    }
}

std::span<const ByteGrid::Block> ByteGrid::blocksIn(Range bytes) const
{
    const auto first = std::ranges::partition_point(
        m_blocks, [&](const Block& block) { return block.bytes.end <= bytes.begin; });
    return {first, std::partition_point(first, m_blocks.end(), [&](const Block& block) {
                return block.bytes.begin < bytes.end;
            })};
}

int ByteGrid::lineOf(std::size_t offset) const
{
    return static_cast<int>(std::ranges::upper_bound(m_lines, offset, {}, &Line::end)
                            - m_lines.begin());
}

std::optional<Range> ByteGrid::bytesOf(const QString& key) const
{
    const auto found = std::ranges::find(m_rows, key, &std::pair<QString, Range>::first);
    return found == m_rows.end() ? std::nullopt : std::optional(found->second);
}

} // namespace opwright::model
