#pragma once

#include "check/context.h"

#include <set>

namespace opwright::check {

/// Every entry of a listing tends to repeat a mistake. This reports it at the first one only.
class FirstReport
{
public:
    explicit FirstReport(Context& context)
        : m_context(context)
    {
    }

    /// Null where the file has had this message.
    Diagnostic* operator()(const tree::Place& place, Message message, const tree::Place& other,
                           Message otherMessage)
    {
        if (!m_told.emplace(place.source, message.text()).second)
            return nullptr;
        return &m_context.report(place, std::move(message), other, std::move(otherMessage));
    }

private:
    Context& m_context;
    std::set<std::pair<Source, std::string>> m_told;
};

} // namespace opwright::check
