#include "core/json.h"

#include "core/files.h"

#include <stdexcept>

namespace opwright {
namespace {

Json placeJson(const Source& source, std::optional<Range> range)
{
    if (!source)
        return Json::object();
    const Position begin = range ? source->position(range->begin) : Position();
    const Position end = range ? source->position(range->end) : Position();
    return {{"file", absolutePath(source->path())},
            {"line", begin.line},
            {"column", begin.column},
            {"endLine", end.line},
            {"endColumn", end.column}};
}

} // namespace

std::string jsonText(const Json& value)
{
    return value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string jsonLine(const Json& value)
{
    return compactJson(value) + '\n';
}

std::string compactJson(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<Json> parseJson(std::string_view text)
{
    try {
        return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
            if (depth > maxJsonDepth)
                throw std::length_error("depth");
            return true;
        });
    } catch (const std::length_error&) {
        return inputError(Message::tr("JSON nested more than {} deep", maxJsonDepth));
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        return inputError(Message::tr("not valid JSON: {}", what.substr(what.find("] ") + 2)));
    }
}

Json toJson(std::span<const Diagnostic> diagnostics)
{
    Json list = Json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        Json& entry = list.emplace_back(placeJson(diagnostic.source, diagnostic.range));
        entry["severity"] = severityName(diagnostic.severity);
        entry["rule"] = diagnostic.rule;
        entry["message"] = diagnostic.message.text();
        if (!diagnostic.advice.empty())
            entry["advice"] = diagnostic.advice.text();
        Json& related = entry["related"] = Json::array();
        for (const RelatedPlace& place : diagnostic.related)
            related.emplace_back(placeJson(place.source, place.range))["message"] =
                place.message.text();
    }
    return list;
}

} // namespace opwright
