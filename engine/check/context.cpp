#include "check/context.h"

namespace opwright::check {

Diagnostic& Context::report(const tree::Place& place, Message message)
{
    return m_findings.emplace_back(m_rule.finding(std::move(message), place.source, place.range));
}

Diagnostic& Context::report(const tree::Place& place, Message message, const tree::Place& other,
                            Message otherMessage)
{
    Diagnostic& finding = report(place, std::move(message));
    if (other.source)
        finding.related.push_back({std::move(otherMessage), other.source, other.range});
    return finding;
}

} // namespace opwright::check
