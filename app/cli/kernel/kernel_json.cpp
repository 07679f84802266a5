#include "app/cli/kernel/kernel_json.h"

#include "core/files.h"
#include "core/json.h"

namespace opwright::cli {
namespace {

Json unitList(channel::Units units)
{
    Json list = Json::array();
    if (units.cube)
        list.push_back("cube");
    if (units.vector)
        list.push_back("vector");
    return list;
}

Json evidenceObject(const channel::Evidence& fact)
{
    Json object{{"kind", channel::basisName(fact.kind)},
                {"name", fact.name},
                {"units", unitList(fact.units)},
                {"message", fact.message.text()},
                {"count", fact.count}};
    if (fact.source) {
        object["file"] = absolutePath(fact.source->path());
        object["line"] = fact.position().line;
        object["column"] = fact.position().column;
    }
    if (fact.type) {
        object["kernelType"] = fact.type->name();
        object["channel"] = channel::channelName(fact.units.channel());
    }
    if (!fact.tilingKey.empty())
        object["tilingKey"] = fact.tilingKey;
    return object;
}

/// All but the evidence.
Json verdictSummary(const std::string& path, const channel::Verdict& verdict)
{
    Json object{{"file", absolutePath(path)},
                {"channel", channel::channelName(verdict.channel)},
                {"code", static_cast<int>(verdict.channel)},
                {"basis", channel::basisName(verdict.basis)},
                {"reason", verdict.reason.text()},
                {"units", verdict.units ? unitList(*verdict.units) : Json()},
                {"launchTypes", Json::array()}};
    for (const channel::KernelType& type : verdict.launchTypes)
        object["launchTypes"].push_back(type.name());
    if (verdict.opcodes) {
        for (const channel::OpcodeClassInfo& info : channel::opcodeClasses())
            object["opcodes"][std::string(info.key)] = verdict.opcodes->of(info.opcodeClass);
    }
    object["missingIncludes"] = verdict.missingIncludes;
    object["diagnostics"] = toJson(verdict.diagnostics);
    return object;
}

} // namespace

std::string entriesJson(std::span<const stub::KernelEntry> entries)
{
    Json list = Json::array();
    for (const stub::KernelEntry& entry : entries)
        list.push_back({{"name", entry.name},
                        {"file", absolutePath(entry.source->path())},
                        {"line", entry.position().line},
                        {"parameters", entry.parameters},
                        {"stubArguments", entry.stubArguments()},
                        {"template", entry.isTemplate},
                        {"coreAttribute", entry.coreAttribute}});
    return jsonText({{"entries", list}});
}

std::string verdictJson(const std::string& path, const channel::Verdict& verdict)
{
    Json object = verdictSummary(path, verdict);
    Json& evidence = object["evidence"] = Json::array();
    for (const channel::Evidence& fact : verdict.evidence)
        evidence.push_back(evidenceObject(fact));
    return jsonText(object);
}

std::string surveyJson(const channel::Survey& survey)
{
    Json kernels = Json::array();
    for (const channel::SurveyRow& row : survey.rows) {
        Json object = row.verdict
            ? verdictSummary(row.path, *row.verdict)
            : Json{{"file", row.path}, {"error", row.verdict.error().message.text()}};
        Json& entries = object["entries"] = Json::array();
        for (const channel::SurveyEntry& entry : row.entries)
            entries.push_back(entry.name);
        kernels.push_back(std::move(object));
    }
    Json failures = Json::array();
    for (const Error& error : survey.errors)
        failures.push_back(error.message.text());
    return jsonText({{"kernels", kernels}, {"failures", failures}});
}

} // namespace opwright::cli
