#include "ini/reader.h"

#include "core/text.h"
#include "ini/assembly.h"
#include "ini/lexing.h"

#include <algorithm>

namespace opwright::ini {
namespace {

/// Not every editor writes the mark. An ini file begins with ASCII, of which every other byte is 0.
bool looksLikeUtf16(std::string_view bytes)
{
    const auto zero = [&](std::size_t at) { return bytes[at] == '\0'; };
    return startsWithUtf16Bom(bytes)
        || (bytes.size() >= 4 && zero(0) != zero(1) && (zero(0) ? zero(2) : zero(3)));
}

/// Sorts lines into kinds, and gathers each operator's settings in the order they are written.
class LineReader
{
public:
    explicit LineReader(File& file)
        : m_file(file)
    {
    }

    void read(std::string_view text)
    {
        const std::string_view content = stripped(text);
        m_file.lines.push_back({classify(text, content), text, content});
    }

    /// Ends the reading and gives what stood under `[DEFAULT]`.
    std::vector<Entry> finish() &&
    {
        closeSection(m_file.source->bytes().size());
        return std::move(m_defaults);
    }

private:
    enum class Section : std::uint8_t { None, Defaults, Operator };

    bool likeConfigparser() const { return m_file.dialect == Dialect::Aicpu; }

    Line::Kind classify(std::string_view text, std::string_view content)
    {
        if (content.empty()) {
            ++m_blankLines;
            return Line::Kind::Blank;
        }
        if (isComment(content))
            return Line::Kind::Comment;
        const std::size_t indent = utf16Length({text.data(), content.data()});
        if (likeConfigparser() && m_valueOpen && indent > m_indent) {
            continueValue(content);
            return Line::Kind::Continuation;
        }
        closeValue();
        m_indent = indent;
        if (const std::optional<std::string_view> name = headerName(content, m_file.dialect)) {
            openSection(text, *name);
            return Line::Kind::Header;
        }
        const std::optional<Assignment> assignment = splitAssignment(content, m_file.dialect);
        if (!assignment || assignment->key.empty()) {
            // What follows a broken header is not blamed on the operator above it.
            for (const std::string_view bracket : {"[", "【", "［"}) {
                if (content.starts_with(bracket))
                    openSection(text, content.substr(bracket.size()));
            }
            return Line::Kind::Junk;
        }
        if (m_section == Section::None)
            return Line::Kind::Orphan;
        addEntry(*assignment);
        return Line::Kind::Setting;
    }

    void addEntry(const Assignment& assignment)
    {
        const std::string_view key = assignment.key;
        const std::string_view meant = withoutComment(assignment.afterDelimiter);
        const std::size_t dot = key.find('.');
        const bool grouped = dot != std::string_view::npos && dot == key.rfind('.')
            && m_file.dialect != Dialect::SimplifiedKey;
        m_entries.push_back({.key = key,
                             .value = likeConfigparser() ? assignment.value : meant,
                             .meant = meant,
                             .fieldStart = grouped ? static_cast<std::uint32_t>(dot + 1) : 0});
        m_valueOpen = true;
        m_blankLines = 0;
    }

    void continueValue(std::string_view content)
    {
        if (m_joined.empty())
            m_joined = m_entries.back().value;
        m_joined.append(std::exchange(m_blankLines, 0) + 1, '\n').append(content);
        m_swallows = m_swallows || standsAlone(content);
    }

    void closeValue()
    {
        if (!m_joined.empty()) {
            Entry& entry = m_entries.back();
            entry.value = m_file.keep(std::exchange(m_joined, {}));
            if (!m_swallows)
                entry.meant = stripped(entry.value);
        }
        m_valueOpen = m_swallows = false;
    }

    void openSection(std::string_view line, std::string_view name)
    {
        const std::size_t begin = m_file.rangeOf(line).begin;
        closeSection(begin);
        m_section = likeConfigparser() && name == "DEFAULT" ? Section::Defaults : Section::Operator;
        if (m_section == Section::Operator) {
            Operator& op = m_file.operators.emplace_back();
            op.name = name;
            op.extent.begin = begin;
        }
    }

    void closeSection(std::size_t end)
    {
        closeValue();
        if (m_section == Section::Defaults) {
            m_defaults.insert(m_defaults.end(), m_entries.begin(), m_entries.end());
        } else if (m_section == Section::Operator) {
            m_file.operators.back().entries = m_entries;
            m_file.operators.back().extent.end = end;
        }
        m_entries.clear();
    }

    File& m_file;
    Section m_section = Section::None;
    std::vector<Entry> m_entries;
    std::vector<Entry> m_defaults;

    // The value that an indented line would continue.
    bool m_valueOpen = false;
    bool m_swallows = false;
    std::size_t m_indent = 0;
    std::size_t m_blankLines = 0;
    std::string m_joined;
};

} // namespace

Result<File> readIni(Source source, Dialect dialect, bool keepsKernelSource)
{
    if (looksLikeUtf16(source->bytes()))
        return inputError(Message::tr("{} is UTF-16 text: save it as UTF-8", source->path()));
    File file{
        .source = std::move(source), .dialect = dialect, .keepsKernelSource = keepsKernelSource};
    std::string_view rest = withoutBom(file.source->bytes());
    constexpr std::size_t shortLine = 16;
    file.lines.reserve(std::min(rest.size() / shortLine, maxLines));
    LineReader reader(file);
    while (!rest.empty()) {
        if (file.lines.size() == maxLines) {
            return inputError(Message::tr("{} has more lines than the limit of {}",
                                          file.source->path(), withThousands(maxLines)));
        }
        reader.read(takeLine(rest));
        if (file.operators.size() > maxOperators) {
            return inputError(Message::tr("{} has more operators than the limit of {}",
                                          file.source->path(), withThousands(maxOperators)));
        }
    }
    if (const Result<> done = assembleOperators(file, std::move(reader).finish()); !done)
        return Failure(done.error());
    return file;
}

} // namespace opwright::ini
