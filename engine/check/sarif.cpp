#include "check/sarif.h"

#include "core/files.h"
#include "core/json.h"
#include "core/rule_list.h"
#include "core/text.h"
#include "core/version.h"
#include "tree/git.h"

#include <algorithm>
#include <filesystem>

namespace opwright::check {
namespace {

constexpr std::string_view sarifRootId = "%SRCROOT%";

Json sarifText(std::string_view text)
{
    return Json::object({{"text", text}});
}

std::string uriOf(std::string_view path)
{
    std::string uri = path.starts_with('/') ? "file://" : "";
    for (const char c : path) {
        const bool plain =
            isNameCharacter(c) || std::string_view("/-.~").find(c) != std::string_view::npos;
        uri += plain ? std::string(1, c)
                     : formatted("%{:02X}", unsigned{static_cast<unsigned char>(c)});
    }
    return uri;
}

/// The repository of the current folder where it holds a finding's file, since a submodule is
/// scanned as part of that. Else the first finding's. With a final slash; "" if there is none.
std::string rootFor(std::span<const Diagnostic> findings)
{
    const std::string current = tree::repositoryOf(realPath("."));
    std::set<std::string> seen;
    std::string first;
    for (const Diagnostic& finding : findings) {
        if (!finding.source || !seen.insert(finding.file()).second)
            continue;
        const std::string file = realPath(finding.file());
        if (!current.empty() && file.starts_with(current + '/'))
            return current + '/';
        if (first.empty())
            first = tree::repositoryOf(file);
    }
    return first.empty() || first == "/" ? first : first + '/';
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

class SarifResults
{
public:
    explicit SarifResults(std::string root)
        : m_root(std::move(root))
    {
    }

    Json resultOf(const Diagnostic& finding)
    {
        std::string text = finding.message.text();
        if (!finding.advice.empty())
            text += '\n' + finding.advice.text();
        Json result = {{"ruleId", finding.rule},
                       {"level", severityName(finding.severity)},
                       {"message", sarifText(text)}};
        if (finding.source)
            result["locations"] = Json::array({locationOf(finding.source, finding.range)});
        std::size_t id = 0;
        for (const RelatedPlace& place : finding.related) {
            Json location = locationOf(place.source, place.range);
            location["id"] = id++;
            location["message"] = sarifText(place.message.text());
            result["relatedLocations"].push_back(std::move(location));
        }
        if (finding.fix && finding.source)
            result["fixes"] = Json::array({fixOf(*finding.source, *finding.fix)});
        return result;
    }

private:
    /// Outside the repository, a relative path stays relative.
    const Json& artifactOf(const std::string& path)
    {
        Json& artifact = m_artifacts[path];
        if (!artifact.is_null())
            return artifact;
        const std::string real = realPath(path);
        if (m_root.empty())
            artifact["uri"] = uriOf(std::filesystem::path(path).lexically_normal().string());
        else if (real.starts_with(m_root))
            artifact = {{"uri", uriOf(real.substr(m_root.size()))}, {"uriBaseId", sarifRootId}};
        else
            artifact["uri"] = uriOf(real);
        return artifact;
    }

    Json locationOf(const Source& source, std::optional<Range> range)
    {
        Json location = Json::object();
        if (source)
            location["physicalLocation"]["artifactLocation"] = artifactOf(source->path());
        if (source && range)
            location["physicalLocation"]["region"] = sarifRegion(*source, *range);
        return location;
    }

    Json fixOf(const SourceText& source, const Fix& fix)
    {
        Json change = {{"artifactLocation", artifactOf(source.path())},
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

    std::string m_root;
    std::map<std::string, Json> m_artifacts;
};

Json sarifDriver()
{
    Json driver = {{"name", "opwright"}, {"version", version()}};
    // Rules of one name are one entry, since an id must be unique.
    std::map<std::string_view, std::array<std::string, 3>> texts;
    for (const ListedRule& listed : allRules()) {
        const Rule& rule = *listed.rule;
        auto& [summary, reason, remedy] = texts[rule.name];
        const std::string_view gap = summary.empty() ? "" : " Or: ";
        summary.append(gap).append(rule.summary);
        reason.append(gap).append(rule.reason);
        remedy.append(gap).append(rule.remedy);
    }
    for (const auto& [name, text] : texts) {
        const Severity severity = findRule(name).value()->severity;
        driver["rules"].push_back(
            {{"id", name},
             {"shortDescription", sarifText(text[0])},
             {"fullDescription", sarifText(text[1])},
             {"help", sarifText(text[2])},
             {"defaultConfiguration", Json::object({{"level", severityName(severity)}})}});
    }
    return driver;
}

} // namespace

std::string sarifLog(std::span<const Diagnostic> findings, std::span<const Error> failures)
{
    Json invocation = {{"executionSuccessful", failures.empty()}};
    for (const Error& failure : failures) {
        invocation["toolExecutionNotifications"].push_back(
            {{"level", "error"}, {"message", sarifText(failure.message.text())}});
    }
    const std::string root = rootFor(findings);
    Json run;
    run["tool"]["driver"] = sarifDriver();
    run["invocations"] = Json::array({invocation});
    if (!root.empty())
        run["originalUriBaseIds"][std::string(sarifRootId)]["uri"] = uriOf(root);
    run["columnKind"] = "utf16CodeUnits";
    Json& results = run["results"] = Json::array();
    SarifResults writer(root);
    for (const Diagnostic& finding : findings)
        results.push_back(writer.resultOf(finding));
    Json log = {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}};
    log["runs"].push_back(std::move(run));
    return jsonText(log);
}

} // namespace opwright::check
