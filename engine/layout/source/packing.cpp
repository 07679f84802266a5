#include "layout/source/packing.h"

#include "core/files.h"
#include "core/text.h"
#include "cpp/cursor.h"

#include <algorithm>
#include <bit>

namespace opwright::layout {
namespace {

using PackState = Packing::State;

/// A pragma, or a macro or missing include that may stand for one.
struct PackEvent
{
    std::size_t position = 0;
    std::vector<Token> pragma;
    const cpp::Doubt* conditional = nullptr;
    bool skipped = false;
    std::string name;
    std::optional<cpp::Cause> cause;
    bool isInclude = false;
};

bool hasWordOf(std::string_view name, std::initializer_list<std::string_view> wanted)
{
    const std::string lower = lowered(name);
    return std::ranges::any_of(wordsOf(lower, "_.-0123456789"), [&](std::string_view word) {
        return std::ranges::count(wanted, word) > 0;
    });
}

bool isHarmlessPragma(Tokens pragma)
{
    const bool ofCompiler = pragma[0].is("GCC") || pragma[0].is("clang");
    const std::string text = lowered(cpp::spelling(pragma));
    return (ofCompiler && !containsAny(text, {"pack", "short-enums", "attribute"}))
        || hasWordOf(pragma[0].text,
                     {"once", "message", "warning", "error", "region", "endregion", "mark",
                      "comment", "stdc", "weak", "omp", "unroll", "nounroll", "ivdep", "macro"});
}

/// Says of ever later places whether they lie in a function's body.
class FunctionBodies
{
public:
    explicit FunctionBodies(Tokens tokens)
        : m_cursor(tokens)
    {
    }

    bool contain(std::size_t position)
    {
        while (m_cursor.position() < position && !m_cursor.atEnd()) {
            const Token& token = m_cursor.next();
            const bool endsHead = token.is(")") || token.is("const") || token.is("noexcept")
                || token.is("override") || token.is("}");
            if (endsHead && m_cursor.peek().is("{"))
                m_cursor.group();
        }
        return m_cursor.position() > position;
    }

private:
    cpp::Cursor m_cursor;
};

std::vector<PackEvent> packEventsOf(const cpp::Unit& unit, const std::vector<const Token*>& strays)
{
    std::vector<PackEvent> events;
    for (const cpp::Doubt& doubt : unit.doubts) {
        const bool isInclude = doubt.kind == cpp::Doubt::Kind::Include;
        if (isInclude || doubt.kind == cpp::Doubt::Kind::MacroUse)
            events.push_back(
                {.position = doubt.position,
                 .name = std::string(isInclude ? fileNameOf(doubt.cause.name) : doubt.macro),
                 .cause = doubt.cause,
                 .isInclude = isInclude});
    }
    for (const Token* stray : strays) {
        const std::string name = abridged(stray->text);
        events.push_back(
            {.position = std::size_t(stray - unit.tokens.data()),
             .name = name + "_push",
             .cause = {{name, Message::tr("'{}' may change the layout, and is not known", name)}}});
    }
    for (const cpp::Pragma& pragma : unit.pragmas)
        events.push_back({pragma.position,
                          {pragma.tokens.begin(), pragma.tokens.end()},
                          pragma.doubt ? &unit.doubts[*pragma.doubt] : nullptr,
                          pragma.skipped});
    for (cpp::Cursor cursor(unit.tokens); !cursor.atEnd(); cursor.next()) {
        if (cursor.peek().is("_Pragma") && cursor.peek(2).text.size() > 2) {
            const std::string_view quoted = cursor.peek(2).text;
            events.push_back({cursor.position(), cpp::lex(quoted.substr(1, quoted.size() - 2))});
        }
    }
    std::ranges::stable_sort(events, {}, &PackEvent::position);
    return events;
}

/// The arguments of `#pragma pack`.
struct PackPragma
{
    bool push = false;
    bool pop = false;
    std::string_view label;
    std::optional<std::uint64_t> pack;
};

/// Nothing for one that compilers read differently, as g++ and clang do a macro for the number.
std::optional<PackPragma> readPackPragma(Tokens tokens)
{
    cpp::Cursor cursor(tokens, 1);
    if (!cursor.peek().is("(") || !tokens.back().is(")"))
        return std::nullopt;
    PackPragma pragma;
    const std::vector<Tokens> arguments = cpp::splitAtCommas(cursor.group());
    if (arguments.empty())
        pragma.pack = 0;
    for (const Tokens argument : arguments) {
        if (argument.size() != 1)
            return std::nullopt;
        const Token& word = argument[0];
        const auto bytes = static_cast<std::uint64_t>(
            cpp::parseLiteral(word.text).value_or(cpp::Integer{-1, {}}).value);
        if (word.is("push") || word.is("pop"))
            (word.is("push") ? pragma.push : pragma.pop) = true;
        else if (word.isIdentifier() && (pragma.push || pragma.pop))
            pragma.label = word.text;
        else if (bytes <= 16 && std::popcount(bytes) <= 1 && !pragma.pop)
            pragma.pack = bytes;
        else
            return std::nullopt;
    }
    return pragma;
}

class PackStack
{
public:
    const PackState& state() const { return m_state; }

    /// False for a `pop` of something that no pragma has pushed.
    bool obey(const PackEvent& event)
    {
        if (event.cause) {
            obeyByName(event);
            return true;
        }
        const std::optional<PackPragma> pragma = readPackPragma(event.pragma);
        if (pragma && pragma->pop)
            return pop(pragma->label, event.conditional);
        if (pragma ? pragma->push : cpp::Cursor(event.pragma).peek(2).is("push"))
            m_saved.push_back({m_state, pragma ? pragma->label : "", event.conditional != nullptr});
        if (!pragma || (!pragma->label.empty() && !pragma->pack))
            m_state = notUnderstood(event.pragma);
        else if (pragma->pack)
            set(*pragma->pack, event);
        return true;
    }

    static PackState notUnderstood(Tokens pragma)
    {
        const std::string text = "#pragma " + abridged(cpp::spelling(pragma));
        return {0, {{text, Message::tr("'{}' may change the layout, and is not known", text)}}};
    }

private:
    struct Saved
    {
        PackState state;
        std::string_view label;
        bool doubtful = false;
    };

    /// Names such as `PACK_BEGIN` and `pshpack1.h` are all there is to go by.
    void obeyByName(const PackEvent& event)
    {
        if (!hasWordOf(event.name, {"pack", "packed", "packing", "pshpack", "poppack", "pushpack"}))
            return;
        if (hasWordOf(event.name, {"pop", "poppack", "end", "off", "stop", "restore", "reset"})) {
            pop({}, nullptr);
        } else if (hasWordOf(event.name, {"push", "pshpack", "pushpack", "begin", "on", "start"})) {
            m_saved.push_back({m_state});
            m_state = {0, event.cause};
        }
    }

    void set(std::uint64_t pack, const PackEvent& event)
    {
        if (!m_state.unknown)
            m_lastKnown = m_state.pack;
        const bool sameEitherWay = pack == m_lastKnown
            && (!m_state.unknown
                || (m_state.conditional != nullptr && event.conditional != nullptr
                    && m_state.unknown->name == event.conditional->cause.name));
        if (event.conditional == nullptr || sameEitherWay)
            m_state = {pack};
        else
            m_state = {event.skipped ? m_state.pack : pack, event.conditional->cause,
                       event.conditional};
    }

    bool pop(std::string_view label, const cpp::Doubt* conditional)
    {
        while (!label.empty() && m_saved.size() > 1 && m_saved.back().label != label)
            m_saved.pop_back();
        if (m_saved.empty())
            return conditional != nullptr;
        const bool paired = m_saved.back().doubtful || conditional == nullptr;
        m_state = paired ? m_saved.back().state : PackState{0, conditional->cause};
        m_saved.pop_back();
        return true;
    }

    PackState m_state;
    std::uint64_t m_lastKnown = 0;
    std::vector<Saved> m_saved;
};

} // namespace

Packing::Packing(const cpp::Unit& unit, const std::vector<const Token*>& strays)
    : m_first(unit.tokens.data())
{
    PackStack stack;
    FunctionBodies bodies(unit.tokens);
    const PackEvent* lastInclude = nullptr;
    for (const PackEvent& event : packEventsOf(unit, strays)) {
        if (event.cause || (!event.pragma.empty() && event.pragma[0].is("pack"))) {
            // Then the `push` was in the include.
            if (!stack.obey(event) && lastInclude != nullptr) {
                m_changes.erase(m_changes.lower_bound(lastInclude->position), m_changes.end());
                m_changes[lastInclude->position] = {0, lastInclude->cause};
            }
            lastInclude = event.isInclude ? &event : lastInclude;
            m_changes[event.position] = stack.state();
        } else if (!event.pragma.empty() && !isHarmlessPragma(event.pragma)
                   && !bodies.contain(event.position)) {
            m_changes[event.position] = PackStack::notUnderstood(event.pragma);
            return;
        }
    }
}

Known<std::uint64_t> Packing::at(const Token& token) const
{
    const auto next = m_changes.upper_bound(&token - m_first);
    if (next == m_changes.begin())
        return 0;
    const State& state = std::prev(next)->second;
    if (!state.unknown || (state.conditional != nullptr && state.conditional->contains(token)))
        return state.pack;
    return tl::unexpected(Gap{state.unknown->name, state.unknown->message});
}

} // namespace opwright::layout
