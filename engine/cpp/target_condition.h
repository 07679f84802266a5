#pragma once

#include "cpp/condition.h"
#include "cpp/doubt.h"

namespace opwright::cpp {

/// Evaluates a condition as the host's g++ would, and tells whether the real build must agree.
class TargetCondition : public Condition
{
public:
    /// The last includes so far that were not read, and so could have defined macros.
    struct Unread
    {
        std::string ofSdk;
        std::string unknown;
    };
    struct Verdict
    {
        /// With every unknown name taken as undefined. Absent if it has no value even then.
        std::optional<bool> truth;
        /// Absent where nothing unknown could change it.
        std::optional<Cause> doubt;
    };

    TargetCondition(MacroTable& macros, IncludeTest hasInclude, const Unread& unread,
                    std::span<const Doubt> doubts)
        : Condition(macros, false, std::move(hasInclude))
        , m_unread(unread)
        , m_doubts(doubts)
    {
    }

    Verdict decide(Tokens expanded);
    std::optional<bool> isDefined(std::string_view name) override;

private:
    /// One of the compilers that build hosts.
    struct Host
    {
        bool arm = false;
        int version = 12;
    };

    std::optional<Integer> named(Cursor& cursor) override;
    std::optional<bool> truthOf(Tokens expanded);
    bool holdsOnEveryHost(Tokens expanded, bool truth);
    /// For a macro in which hosts differ; 0 where this one lacks it.
    std::optional<int> hostValue(std::string_view name);
    std::optional<Message> whyUnknown(std::string_view name) const;
    /// Keeps the first cause, and says whether to go on with an assumption.
    bool assume(Cause cause);

    const Unread& m_unread;
    std::span<const Doubt> m_doubts;
    Host m_host;
    std::string_view m_hostMacro;
    std::optional<Cause> m_cause;
    bool m_assuming = false;
};

} // namespace opwright::cpp
