#include "tiling/operator/continuation.h"

#include <algorithm>

namespace opwright::tiling::user {
namespace {

/// The user may have added tensors and attributes, but none that the definition has may be lacking.
bool covers(const Request& request, const Request& example)
{
    const auto sameType = [](const Attribute& left, const Attribute& right) {
        return left.value.index() == right.value.index();
    };
    return request.inputs.size() >= example.inputs.size()
        && request.outputs.size() >= example.outputs.size()
        && std::ranges::mismatch(example.attributes, request.attributes, sameType).in1
        == example.attributes.end()
        && (request.opType.empty() || request.opType == example.opType);
}

} // namespace

Session continuedSession(Session session, const Description& now)
{
    Session fresh = startingSession(now, now.example);
    if (!covers(session.request, now.example))
        return fresh;
    const auto gone = [&](const std::string& key) { return !findMeasure(now, key); };
    session.folder = now.folder;
    std::erase_if(session.chart.measures, gone);
    if (session.chart.measures.empty())
        session.chart.measures = fresh.chart.measures;
    if (gone(session.map.measure))
        session.map.measure = fresh.map.measure;
    return session;
}

} // namespace opwright::tiling::user
