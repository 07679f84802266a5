#pragma once

#include "check/code/code_base.h"
#include "check/code/reach.h"

namespace opwright::check {

/// Which host functions belong to the operator. A folder may also hold dead code, and code that
/// runs for other operators with other ports. Get it from `Subject::get`.
class Registrations
{
public:
    explicit Registrations(Subject& subject);

    /// Whether `use` can run for this operator, and nothing shows that it is meant for another.
    bool runsOnlyForThis(const Use& use) const;
    /// Whether no condition lies between a registered function and `use`.
    bool alwaysRuns(const Use& use) const;

private:
    bool alwaysRuns(const Use& use, std::set<const cpp::Declared*>& tried) const;

    const CodeFiles& m_host;
    /// The functions that the registration names, and those that a base class calls.
    std::set<std::string_view> m_roots;
    std::optional<Reach> m_own;
    std::optional<Reach> m_others;
    bool m_asksForTheOperatorType = false;
};

} // namespace opwright::check
