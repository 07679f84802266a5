#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace opwright {

/// The bytes from `begin` up to, not including, `end`.
struct Range
{
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    bool contains(std::size_t offset) const { return begin <= offset && offset < end; }
    bool operator==(const Range&) const = default;
};

/// A place as editors count it: from 1, the column in UTF-16 units, a BOM not counted.
/// Line 0 stands for the file as a whole.
struct Position
{
    int line = 0;
    int column = 0;

    bool operator==(const Position&) const = default;
};

/// A file's bytes, unchanged, and the way from byte offsets to positions and back.
/// Lines end with LF, CRLF or CR. Safe to share between threads.
class SourceText
{
public:
    SourceText(std::string path, std::string bytes);

    const std::string& path() const { return m_path; }
    std::string_view bytes() const { return m_bytes; }
    std::string_view slice(Range range) const;
    /// Where `part`, a view into `bytes()`, lies.
    Range rangeOf(std::string_view part) const;

    int lineCount() const;
    /// A line without its ending.
    Range line(int number) const;
    Position position(std::size_t offset) const;
    /// The inverse of `position`; a place past the end of a line means that end.
    std::size_t offset(Position position) const;

private:
    struct Index
    {
        std::vector<std::size_t> lineStarts;
        /// UTF-16 units before each block, which keeps positions cheap on very long lines.
        std::vector<std::size_t> blockUnits;
    };
    const Index& index() const;
    std::size_t unitsBefore(std::size_t offset) const;

    std::string m_path;
    std::string m_bytes;
    mutable std::once_flag m_indexed;
    mutable Index m_index;
};

using Source = std::shared_ptr<const SourceText>;

Source makeSource(std::string path, std::string bytes);

} // namespace opwright
