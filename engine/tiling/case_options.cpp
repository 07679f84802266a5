#include "tiling/case_options.h"

#include "core/text.h"
#include "tiling/attribute_text.h"
#include "tiling/platform.h"
#include "tiling/request_json.h"

#include <algorithm>

namespace opwright::tiling {

namespace {

Result<> assignAttribute(Request& request, std::string_view assignment)
{
    const std::size_t equals = assignment.find('=');
    const std::string_view name = trimmed(assignment.substr(0, equals));
    const auto attribute = std::ranges::find(request.attributes, name, &Attribute::name);
    if (equals == std::string_view::npos || attribute == request.attributes.end()) {
        std::vector<std::string> names(request.attributes.size());
        std::ranges::transform(request.attributes, names.begin(), &Attribute::name);
        return usageError(
            Message::tr("'{}' is not NAME=VALUE for one of the operator's attributes [{}]",
                        abridged(assignment), joined(names, ", ")));
    }
    Result<AttributeValue> value = parseAttribute(assignment.substr(equals + 1), attribute->value);
    if (!value)
        return usageError(Message::tr("attribute {}: {}", name, value.error().message));
    attribute->value = std::move(*value);
    return {};
}

} // namespace

Result<Request> applyOptions(const Description& description, Request request,
                             const CaseOptions& options)
{
    Result<> state;
    const auto apply = [&](const std::optional<std::string>& text, auto parse, auto use) {
        if (state && text)
            state = parse(*text).map(use);
    };
    const auto applyLimit = [&](const std::optional<std::string>& text, auto set) {
        if (state && text)
            state = parseSize(*text).and_then([&](std::int64_t n) { return set(request.soc, n); });
    };
    const auto useSoc = [&](const Soc& soc) { request.soc = soc; };
    apply(
        options.json,
        [](std::string_view text) { return parseJson(text).and_then(requestFromJson); },
        [&](const Request& whole) { request = whole; });
    // Whatever type the case names, it is put to the described function.
    request.opType = description.example.opType;
    apply(options.shape, parseShape, [&](const Shape& shape) { setLeadShape(request, shape); });
    apply(options.dtype, parseDtype,
          [&](Dtype dtype) { request = withDtype(description, std::move(request), dtype); });
    apply(options.soc, findSoc, useSoc);
    apply(options.platform, loadPlatform, useSoc);
    applyLimit(options.ub, setUbBytes);
    applyLimit(options.cores, setCores);
    for (const std::string& assignment : options.attributes)
        state = state.and_then([&] { return assignAttribute(request, assignment); });
    return state.map([&] { return std::move(request); });
}

} // namespace opwright::tiling
