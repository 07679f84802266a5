#include "tiling/sweep/session_file.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "core/text.h"
#include "tiling/request_json.h"

#include <filesystem>

namespace opwright::tiling {

namespace {

constexpr std::string_view sessionKind = "opwright-tiling-session";

bool isSession(const Json& json)
{
    return json.is_object() && json.value("format", Json()) == Json(sessionKind);
}

std::filesystem::path folderOfFile(const std::string& path)
{
    return std::filesystem::path(absolutePath(path)).parent_path();
}

/// Relative where one of the two folders holds the other, or they are neighbours.
std::string storedFolder(const std::string& folder, const std::string& sessionPath)
{
    const std::string absolute = absolutePath(folder);
    const std::filesystem::path relative =
        std::filesystem::path(absolute).lexically_relative(folderOfFile(sessionPath));
    const bool near = relative.filename() == ".." || !relative.string().starts_with("../..");
    return near ? relative.string() : absolute;
}

Axis axisIn(const JsonField& field, const Request& request)
{
    const Axis axis = field.checked(parseAxis(field.text()));
    field.checked(checkKnob(request, axis.knob));
    return axis;
}

ChartSettings chartIn(const JsonField& field, const Request& request)
{
    ChartSettings chart{.axis = axisIn(field["over"], request),
                        .logX = field.booleanOr("logX", false),
                        .logY = field.booleanOr("logY", false)};
    if (const std::optional<JsonField> lines = field.find("lines"))
        chart.lines = lines->checked(parseLines(lines->text()));
    for (const JsonField& measure : field["measures"].items())
        chart.measures.push_back(measure.text());
    return chart;
}

MapSettings mapIn(const JsonField& field, const Request& request)
{
    return {axisIn(field["x"], request), axisIn(field["y"], request), field["measure"].text(),
            field.booleanOr("logColours", false)};
}

Session sessionIn(const JsonField& field, const std::string& path)
{
    const JsonField version = field["version"];
    if (version.integer() != sessionVersion)
        version.refuse(Message::tr("this Opwright reads sessions of version {}, not {}",
                                   sessionVersion, version.integer()));
    Session session{.request = requestIn(field["case"])};
    if (const std::string folder = field.textOr("operator", ""); !folder.empty())
        session.folder = absolutePath((folderOfFile(path) / folder).string());
    if (const std::optional<JsonField> pinned = field.find("pinned"))
        session.pinned = requestIn(*pinned);
    session.chart = chartIn(field["sweep"], session.request);
    session.map = mapIn(field["map"], session.request);
    session.view = field.textOr("view", session.view);
    return session;
}

} // namespace

std::string sessionText(const Session& session, const std::string& path)
{
    Json json{{"format", sessionKind}, {"version", sessionVersion}};
    if (!session.folder.empty())
        json["operator"] = storedFolder(session.folder, path);
    json["case"] = toJson(session.request);
    if (session.pinned)
        json["pinned"] = toJson(*session.pinned);
    json["sweep"] = {{"over", axisText(session.chart.axis)},
                     {"lines", linesText(session.chart.lines)},
                     {"measures", session.chart.measures},
                     {"logX", session.chart.logX},
                     {"logY", session.chart.logY}};
    json["map"] = {{"x", axisText(session.map.x)},
                   {"y", axisText(session.map.y)},
                   {"measure", session.map.measure},
                   {"logColours", session.map.logColours}};
    json["view"] = session.view;
    return jsonText(json);
}

Result<> saveSession(const Session& session, const std::string& path)
{
    return writeFile(path, sessionText(session, path));
}

bool isSessionFile(const std::string& path)
{
    const Result<Source> source = readSource(path);
    if (!source || (*source)->bytes().find(sessionKind) == std::string_view::npos)
        return false;
    const Result<Json> json = parseJson((*source)->bytes());
    return json ? isSession(*json) : lowered(path).ends_with(".json");
}

Result<Session> readSession(const Source& source)
{
    const std::string& path = source->path();
    const Result<Json> json = parseJson(source->bytes());
    if (!json)
        return inputError(Message::tr("{}: {}", path, json.error().message));
    if (!isSession(*json))
        return inputError(Message::tr("{} is not a saved tiling session", path));
    return readJson(*json, [&](const JsonField& field) { return sessionIn(field, path); }, source);
}

Result<Session> loadSession(const std::string& path)
{
    return readSource(path).and_then(readSession);
}

} // namespace opwright::tiling
