#include "cpp/doubt_tracker.h"

#include "core/text.h"
#include "cpp/target.h"

#include <algorithm>

namespace opwright::cpp {
namespace {

/// The vendor's build copies each `op_kernel` folder, so that one header has two relative paths.
std::string asInstalled(std::string_view include)
{
    std::string path;
    for (const std::string_view part : wordsOf(include, "/")) {
        if (part != ".." && part != "." && part != "op_kernel")
            path.append(part) += '/';
    }
    return path;
}

} // namespace

std::optional<std::size_t> DoubtTracker::current() const
{
    return m_open.empty() ? std::nullopt : std::optional(m_open.back());
}

void DoubtTracker::openConditional(const Token& hash, Cause cause)
{
    m_doubts.push_back(
        {Doubt::Kind::Conditional, std::move(cause), hash.file, hash.range(), current()});
    m_open.push_back(m_doubts.size() - 1);
}

void DoubtTracker::openFile(const Source& file)
{
    m_doubts.push_back({Doubt::Kind::File, m_doubts[m_open.back()].cause, &file, {}, current()});
    m_open.push_back(m_doubts.size() - 1);
}

void DoubtTracker::close(std::size_t end)
{
    Doubt& doubt = m_doubts[m_open.back()];
    doubt.range.end = end;
    if (const auto includes = m_includes.extract(m_open.back()))
        doubt.skipsInclude =
            !std::ranges::includes(includes.mapped().read, includes.mapped().skipped);
    m_open.pop_back();
}

void DoubtTracker::mention(Tokens tokens)
{
    for (const Token& token : tokens) {
        if (token.isIdentifier())
            m_doubts[m_open.back()].mentioned.insert(token.text);
    }
}

void DoubtTracker::skipText(Tokens text)
{
    if (!text.empty())
        m_doubts[m_open.back()].skipped.push_back(text);
    mention(text);
}

void DoubtTracker::skipDefinition(const Token& name)
{
    mention({&name, 1});
    if (m_macros.find(name.text) == nullptr)
        m_macros.undefine(name.text, false);
    m_macros.find(name.text)->doubt = m_open.back();
}

void DoubtTracker::skipInclude(const std::string& name)
{
    if (providerOf(name) != Provider::Unknown)
        return;
    m_doubts[m_open.back()].skipsInclude = true;
    m_includes[m_open.back()].skipped.insert(asInstalled(name));
    m_unread.unknown = name;
}

void DoubtTracker::readInclude(const std::string& name)
{
    if (!m_open.empty())
        m_includes[m_open.back()].read.insert(asInstalled(name));
}

void DoubtTracker::missInclude(const std::string& name, Tokens place, std::size_t position)
{
    const Provider provider = providerOf(name);
    if (const MacroTable* macros = macrosOfHeader(name))
        m_macros.inherit(*macros);
    if (provider == Provider::Sdk)
        m_unread.ofSdk = name;
    if (provider != Provider::Unknown)
        return;
    m_unread.unknown = name;
    m_doubts.push_back({Doubt::Kind::Include,
                        {name, Message::tr("{} was not found", abridged(name))},
                        place.front().file,
                        rangeOf(place),
                        current()});
    m_doubts.back().position = position;
}

std::vector<Doubt> DoubtTracker::finish(std::span<const Expander::Use> uses) &&
{
    for (const Expander::Use& use : uses) {
        if (use.mode == Expander::Mode::Condition)
            continue;
        if (const Doubt* rival = rivalOf(use.name.text, m_doubts, use.doubt)) {
            Doubt doubt{Doubt::Kind::MacroUse, rival->cause, use.name.file, use.name.range()};
            doubt.macro = use.name.text;
            doubt.position = use.position;
            m_doubts.push_back(std::move(doubt));
        }
    }
    return std::move(m_doubts);
}

} // namespace opwright::cpp
