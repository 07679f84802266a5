#include "core/json.h"

#include "core/files.h"

#include <stdexcept>

namespace opwright {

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
        Json& entry = list.emplace_back(Json::object());
        if (diagnostic.source) {
            entry["file"] = absolutePath(diagnostic.file());
            entry["line"] = diagnostic.begin().line;
            entry["column"] = diagnostic.begin().column;
            entry["endLine"] = diagnostic.end().line;
            entry["endColumn"] = diagnostic.end().column;
        }
        entry["severity"] = severityName(diagnostic.severity);
        entry["rule"] = diagnostic.rule;
        entry["message"] = diagnostic.message.text();
    }
    return list;
}

} // namespace opwright
