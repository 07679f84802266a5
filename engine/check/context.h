#pragma once

#include "check/check_list.h"
#include "check/subject.h"

namespace opwright::check {

/// What one rule is given: the operator, and a way to report. A finding that is reported again
/// with the same place and words, as for a second chip, is kept once.
class Context
{
public:
    Context(Subject& checked, const Rule& rule, Diagnostics& findings)
        : subject(checked)
        , m_rule(rule)
        , m_findings(findings)
    {
    }

    /// The result is valid until the next report. Set its `severity`, `fix` or `advice` there.
    Diagnostic& report(const tree::Place& place, Message message);
    /// The same, with the place that it contradicts.
    Diagnostic& report(const tree::Place& place, Message message, const tree::Place& other,
                       Message otherMessage);

    Subject& subject;

private:
    const Rule& m_rule;
    Diagnostics& m_findings;
};

} // namespace opwright::check
