#include "core/source_text.h"

#include "core/text.h"

#include <algorithm>

namespace opwright {
namespace {
constexpr std::size_t indexBlockBytes = 256;
} // namespace

SourceText::SourceText(std::string path, std::string bytes)
    : m_path(std::move(path))
    , m_bytes(std::move(bytes))
{
}

std::string_view SourceText::slice(Range range) const
{
    return bytes().substr(std::min(range.begin, m_bytes.size()), range.size());
}

Range SourceText::rangeOf(std::string_view part) const
{
    const auto begin = static_cast<std::size_t>(part.data() - m_bytes.data());
    return {begin, begin + part.size()};
}

const SourceText::Index& SourceText::index() const
{
    std::call_once(m_indexed, [this] {
        m_index.lineStarts.push_back(m_bytes.size() - withoutBom(m_bytes).size());
        for (std::size_t i = 0; i < m_bytes.size(); ++i) {
            if (m_bytes[i] == '\n' || (m_bytes[i] == '\r' && m_bytes[i + 1] != '\n'))
                m_index.lineStarts.push_back(i + 1);
        }
        std::size_t units = 0;
        for (std::size_t i = 0; i <= m_bytes.size(); i += indexBlockBytes) {
            m_index.blockUnits.push_back(units);
            units += utf16Length(bytes().substr(i, indexBlockBytes));
        }
    });
    return m_index;
}

std::size_t SourceText::unitsBefore(std::size_t offset) const
{
    const std::size_t block = offset / indexBlockBytes;
    return index().blockUnits[block] + utf16Length(slice({block * indexBlockBytes, offset}));
}

int SourceText::lineCount() const
{
    return static_cast<int>(index().lineStarts.size());
}

Range SourceText::line(int number) const
{
    const std::vector<std::size_t>& starts = index().lineStarts;
    const auto row = static_cast<std::size_t>(std::clamp(number, 1, lineCount()));
    Range range{starts[row - 1], row < starts.size() ? starts[row] : m_bytes.size()};
    while (range.size() > 0 && (m_bytes[range.end - 1] == '\n' || m_bytes[range.end - 1] == '\r'))
        --range.end;
    return range;
}

Position SourceText::position(std::size_t offset) const
{
    const std::vector<std::size_t>& starts = index().lineStarts;
    offset = std::clamp(offset, starts.front(), m_bytes.size());
    const auto next = std::ranges::upper_bound(starts, offset);
    return {static_cast<int>(next - starts.begin()),
            static_cast<int>(unitsBefore(offset) - unitsBefore(*(next - 1)) + 1)};
}

std::size_t SourceText::offset(Position position) const
{
    const Range range = line(position.line);
    int column = 1;
    for (std::size_t at = range.begin; at < range.end; ++at) {
        const auto units = static_cast<int>(utf16Length(bytes().substr(at, 1)));
        if (units > 0 && column >= position.column)
            return at;
        column += units;
    }
    return range.end;
}

Source makeSource(std::string path, std::string bytes)
{
    return std::make_shared<const SourceText>(std::move(path), std::move(bytes));
}

} // namespace opwright
