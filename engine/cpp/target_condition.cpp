#include "cpp/target_condition.h"

#include "core/text.h"
#include "cpp/target.h"

namespace opwright::cpp {
namespace {

bool isFeatureTest(std::string_view name)
{
    return name == "__has_include" || name == "__has_attribute" || name == "__has_cpp_attribute"
        || name == "__has_builtin";
}

} // namespace

TargetCondition::Verdict TargetCondition::decide(Tokens expanded)
{
    const std::optional<bool> truth = truthOf(expanded);
    if (truth && (m_hostMacro.empty() || holdsOnEveryHost(expanded, *truth)))
        return {truth, {}};
    if (!m_hostMacro.empty())
        assume({std::string(m_hostMacro),
                Message::tr("'{}' depends on the host's processor or compiler", m_hostMacro)});
    assume({"#if", Message::tr("a condition cannot be evaluated")});
    m_host = {};
    m_assuming = true;
    return {truthOf(expanded), m_cause};
}

std::optional<bool> TargetCondition::truthOf(Tokens expanded)
{
    const std::optional<Integer> value = evaluate(expanded);
    return value ? std::optional(value->value != 0) : std::nullopt;
}

bool TargetCondition::holdsOnEveryHost(Tokens expanded, bool truth)
{
    constexpr int oldest = 7;
    constexpr int newest = 15;
    for (int version = oldest; version <= newest; ++version) {
        for (const bool arm : {false, true}) {
            m_host = {arm, version};
            if (truthOf(expanded) != truth)
                return false;
        }
    }
    return true;
}

std::optional<int> TargetCondition::hostValue(std::string_view name)
{
    const bool ofX86 =
        name == "__x86_64__" || name == "__x86_64" || name == "__amd64__" || name == "__amd64";
    const bool ofArm = name == "__aarch64__" || name == "__AARCH64EL__";
    if ((!ofX86 && !ofArm && name != "__GNUC__" && name != "__GNUG__") || macros().mentions(name))
        return std::nullopt;
    m_hostMacro = name;
    if (!ofX86 && !ofArm)
        return m_host.version;
    // A `-D` or `-U` of either settles the processor.
    bool arm = m_host.arm;
    if (const Macro* given = macros().find("__x86_64__"))
        arm = !given->defined;
    if (const Macro* given = macros().find("__aarch64__"))
        arm = given->defined;
    return int{arm == ofArm};
}

std::optional<Message> TargetCondition::whyUnknown(std::string_view name) const
{
    if (isReservedName(name))
        return Message::tr("a condition tests '{}', which a compiler may define", abridged(name));
    if (mayBeSystemMacro(name))
        return Message::tr("a condition tests '{}', which a standard header may define", name);
    const std::string& header =
        m_unread.unknown.empty() && mayBeSdkMacro(name) ? m_unread.ofSdk : m_unread.unknown;
    if (header.empty())
        return std::nullopt;
    return Message::tr("a condition tests '{}', and {}, which may define it, was not found",
                       abridged(name), abridged(header));
}

bool TargetCondition::assume(Cause cause)
{
    if (!m_cause)
        m_cause = std::move(cause);
    return m_assuming;
}

std::optional<bool> TargetCondition::isDefined(std::string_view name)
{
    if (const Macro* macro = macros().find(name)) {
        const bool sure = !macro->doubt || assume(m_doubts[*macro->doubt].cause);
        return sure ? std::optional(macro->defined) : std::nullopt;
    }
    if (const std::optional<int> value = hostValue(name))
        return *value != 0;
    if (isFeatureTest(name))
        return true;
    std::optional<Message> why = whyUnknown(name);
    return !why || assume({std::string(name), std::move(*why)}) ? std::optional(false)
                                                                : std::nullopt;
}

std::optional<Integer> TargetCondition::named(Cursor& cursor)
{
    const std::string_view name = cursor.peek().text;
    if (const std::optional<int> value = hostValue(name)) {
        cursor.next();
        return Integer{*value, {64, false}};
    }
    if (name == "defined" || !cursor.peek(1).is("("))
        return Condition::named(cursor);
    const Tokens arguments = Cursor(cursor.rest(), 1).group();
    const std::optional<Integer> value = Condition::named(cursor);
    if (name == "__has_include" && value && value->value != 0)
        return value;
    const std::string text = abridged(spelling(arguments));
    if (name == "__has_attribute" && containsAny(text, {"packed", "aligned"}))
        return Integer::boolean(true);
    const std::string call = formatted("{}({})", abridged(name), text);
    return assume({call, Message::tr("a condition tests '{}', whose value is not known", call)})
        ? std::optional(Integer{})
        : std::nullopt;
}

} // namespace opwright::cpp
