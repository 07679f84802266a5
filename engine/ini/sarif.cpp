#include "ini/sarif.h"

#include "core/json.h"
#include "core/version.h"
#include "ini/check_list.h"

#include <cctype>

namespace opwright::ini {
namespace {

Json sarifText(std::string_view text)
{
    return Json::object({{"text", text}});
}

/// A relative path stays relative, which is what code scanning services match against.
Json sarifArtifact(std::string_view path)
{
    while (path.starts_with("./"))
        path.remove_prefix(2);
    std::string uri = path.starts_with('/') ? "file://" : "";
    for (const char c : path) {
        const auto byte = static_cast<unsigned char>(c);
        const bool plain =
            std::isalnum(byte) != 0 || std::string_view("/-._~").find(c) != std::string_view::npos;
        uri += plain ? std::string(1, c) : formatted("%{:02X}", unsigned{byte});
    }
    return Json::object({{"uri", uri}});
}

Json sarifRegion(const SourceText& source, Range range)
{
    const Position begin = source.position(range.begin);
    const Position end = source.position(range.end);
    return {{"startLine", begin.line},
            {"startColumn", begin.column},
            {"endLine", end.line},
            {"endColumn", end.column}};
}

Json sarifFix(const SourceText& source, const Fix& fix)
{
    Json change = {{"artifactLocation", sarifArtifact(source.path())},
                   {"replacements", Json::array()}};
    for (const Edit& edit : fix.edits) {
        // Lines and columns do not count a byte order mark, so only bytes can name it.
        const bool inBom = edit.range.begin < source.line(1).begin;
        change["replacements"].push_back(
            {{"deletedRegion",
              inBom ? Json{{"byteOffset", 0}, {"byteLength", edit.range.size()}}
                    : sarifRegion(source, edit.range)},
             {"insertedContent", sarifText(edit.replacement)}});
    }
    return {{"description", sarifText(fix.title.text())},
            {"artifactChanges", Json::array({change})}};
}

Json sarifResult(const Diagnostic& diagnostic)
{
    const SourceText& source = *diagnostic.source;
    Json location;
    location["physicalLocation"] = {{"artifactLocation", sarifArtifact(source.path())},
                                    {"region", sarifRegion(source, *diagnostic.range)}};
    Json result = {{"ruleId", diagnostic.rule},
                   {"level", severityName(diagnostic.severity)},
                   {"message", sarifText(diagnostic.message.text())},
                   {"locations", Json::array({location})}};
    if (diagnostic.fix)
        result["fixes"] = Json::array({sarifFix(source, *diagnostic.fix)});
    return result;
}

Json sarifDriver()
{
    Json driver = {{"name", "opwright"}, {"version", version()}};
    for (const Check* check : allChecks()) {
        driver["rules"].push_back(
            {{"id", check->rule.name},
             {"shortDescription", sarifText(check->rule.summary)},
             {"fullDescription", sarifText(check->rule.reason)},
             {"help", sarifText(check->rule.remedy)},
             {"defaultConfiguration",
              Json::object({{"level", severityName(check->rule.severity)}})}});
    }
    return driver;
}

} // namespace

std::string reportSarif(const TreeReport& report)
{
    Json invocation = {{"executionSuccessful", report.failures.empty()}};
    for (const Error& failure : report.failures) {
        invocation["toolExecutionNotifications"].push_back(
            {{"level", "error"}, {"message", sarifText(failure.message.text())}});
    }
    Json run;
    run["tool"]["driver"] = sarifDriver();
    run["invocations"] = Json::array({invocation});
    run["columnKind"] = "utf16CodeUnits";
    run["results"] = Json::array();
    for (const Diagnostic& diagnostic : report.diagnostics)
        run["results"].push_back(sarifResult(diagnostic));
    return jsonText({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                     {"version", "2.1.0"},
                     {"runs", Json::array({run})}});
}

} // namespace opwright::ini
