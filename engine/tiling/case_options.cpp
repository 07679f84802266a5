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
    if (equals == std::string_view::npos || attribute == request.attributes.end())
        return usageError(Message::tr("'{}' is not NAME=VALUE for one of the operator's attributes",
                                      abridged(assignment)));
    Result<AttributeValue> value = parseAttribute(assignment.substr(equals + 1), attribute->value);
    if (!value)
        return usageError(Message::tr("attribute {}: {}", name, value.error().message));
    attribute->value = std::move(*value);
    return {};
}

CaseOptions optionsFor(const Description& description, const Request& request)
{
    CaseOptions options;
    if (!request.inputs.empty()) {
        options.shape = shapeText(request.inputs.front().shape);
        options.dtype = dtypeName(request.inputs.front().dtype);
    }
    for (const Attribute& attribute : request.attributes)
        options.attributes.push_back(attribute.name + '=' + attributeText(attribute.value));
    const Soc preset = presetOf(request.soc);
    options.soc = preset.name;
    if (request.soc.ubBytes != preset.ubBytes)
        options.ub = sizeText(static_cast<std::int64_t>(request.soc.ubBytes));
    if (request.soc.cores != preset.cores)
        options.cores = std::to_string(request.soc.cores);

    if (applyOptions(description, description.example, options).value_or(Request()) == request)
        return options;
    return {.json = std::string(trimmed(jsonLine(toJson(request))))};
}

} // namespace

Result<Request> applyOptions(const Description& description, Request request,
                             const CaseOptions& options)
{
    Result<> state;
    const auto apply = [&](const std::optional<std::string>& text, auto parse, auto use) {
        if (state && text)
            state = parse(*text).and_then([&](const auto& value) {
                if constexpr (std::is_void_v<decltype(use(value))>)
                    return use(value), Result<>();
                else
                    return use(value);
            });
    };
    const auto useSoc = [&](const Soc& soc) { request.soc = soc; };
    apply(
        options.json,
        [](std::string_view text) { return parseJson(text).and_then(requestFromJson); },
        [&](const Request& whole) { request = whole; });
    apply(options.shape, parseShape, [&](const Shape& shape) { setLeadShape(request, shape); });
    apply(options.dtype, parseDtype,
          [&](Dtype dtype) { request = withDtype(description, std::move(request), dtype); });
    apply(options.soc, findSoc, useSoc);
    apply(options.platform, loadPlatform, useSoc);
    apply(options.ub, parseSize, [&](std::int64_t ub) { return setUbBytes(request.soc, ub); });
    apply(options.cores, parseSize, [&](std::int64_t n) { return setCores(request.soc, n); });
    for (const std::string& assignment : options.attributes)
        state = state.and_then([&] { return assignAttribute(request, assignment); });
    return state.map([&] { return std::move(request); });
}

std::vector<std::string> caseArguments(const Description& description, const Request& request)
{
    const CaseOptions options = optionsFor(description, request);
    std::vector<std::string> words;
    const auto add = [&](const char* flag, const std::optional<std::string>& value) {
        if (value)
            words.insert(words.end(), {flag, *value});
    };
    add("--case", options.json);
    add("--shape", options.shape);
    for (const std::string& assignment : options.attributes) {
        constexpr std::string_view dim = "dim=";
        if (assignment.starts_with(dim))
            add("--dim", assignment.substr(dim.size()));
        else
            add("--attr", assignment);
    }
    add("--dtype", options.dtype);
    add("--soc", options.soc);
    add("--ub", options.ub);
    add("--cores", options.cores);
    return words;
}

std::string caseText(const Request& request)
{
    std::vector<std::string> parts;
    if (!request.inputs.empty())
        parts.push_back(shapeText(request.inputs.front().shape));
    for (const Attribute& attribute : request.attributes)
        parts.push_back(attribute.name + ' ' + abridged(attributeText(attribute.value)));
    if (!request.inputs.empty())
        parts.emplace_back(dtypeName(request.inputs.front().dtype));
    const Soc preset = presetOf(request.soc);
    parts.push_back(preset.name);
    if (request.soc.ubBytes != preset.ubBytes)
        parts.push_back("ub " + sizeText(static_cast<std::int64_t>(request.soc.ubBytes)));
    if (request.soc.cores != preset.cores)
        parts.push_back(formatted("cores {}", request.soc.cores));
    return joined(parts, ", ");
}

} // namespace opwright::tiling
