#include "tiling/operator/checking/case_file.h"

#include "core/text.h"
#include "tiling/request_json.h"

#include <algorithm>

namespace opwright::tiling::user {
namespace {

Result<FileCase> caseOnLine(const Json& json)
{
    FileCase result;
    const auto read = [&] {
        result.request = valueOrThrow(requestFromJson(json));
        result.operatorPath = json.value("operator", "");
    };
    if (const Result<> done = readingJson(read); !done)
        return Failure(done.error());
    // Otherwise a file of cases could have any code on the machine built and run.
    if (result.operatorPath.starts_with('/')
        || std::ranges::count(split(result.operatorPath, '/'), "..") > 0)
        return inputError(Message::tr("the operator '{}' is not a folder below the given one",
                                      abridged(result.operatorPath)));
    return result;
}

/// The cases of one operator on one family of chips.
void runGroup(const Operator& target, const std::vector<FileCase>& cases,
              const std::vector<std::size_t>& group, Logging logging, const Progress& progress,
              CaseResults& results)
{
    const auto program = target.program(cases[group.front()].request.soc.family, progress);
    if (program)
        std::ranges::copy((*program)->build.errors, std::back_inserter(results.buildErrors));

    std::vector<Request> requests;
    std::vector<std::size_t> places;
    for (const std::size_t index : group) {
        const Request& request = cases[index].request;
        const Result<> valid =
            program.and_then([&](const auto& built) { return built->check(request); });
        if (valid) {
            requests.push_back(request);
            places.push_back(index);
        } else {
            results.plans[index] = Failure(valid.error());
        }
    }
    Result<std::vector<Plan>> plans = target.plans(requests, logging, progress);
    for (std::size_t index = 0; index < places.size(); ++index)
        results.plans[places[index]] =
            plans.map([&](std::vector<Plan>& all) { return std::move(all[index]); });
}

} // namespace

CaseFile readCaseFile(const Source& source)
{
    CaseFile file;
    for (int number = 1; number <= source->lineCount(); ++number) {
        const std::string_view line = trimmed(withoutBom(source->slice(source->line(number))));
        if (line.empty())
            continue;
        if (Result<FileCase> parsed = parseJson(line).and_then(caseOnLine))
            file.cases.push_back(std::move(*parsed));
        else
            file.errors.push_back({.rule = "bad-case",
                                   .message = parsed.error().message,
                                   .source = source,
                                   .range = source->rangeOf(line)});
    }
    return file;
}

CaseResults runCaseFile(const std::string& folder, const std::vector<FileCase>& cases,
                        Logging logging, const Progress& progress)
{
    std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < cases.size(); ++index)
        groups[{cases[index].operatorPath, cases[index].request.soc.family}].push_back(index);
    CaseResults results;
    results.plans.resize(cases.size());
    progress.begin(cases.size());
    for (const auto& [key, group] : groups) {
        runGroup(Operator(key.first.empty() ? folder : folder + '/' + key.first), cases, group,
                 logging, progress, results);
        progress.advance(group.size());
    }
    return results;
}

std::string planLine(const Result<Plan>& plan)
{
    if (!plan)
        return jsonLine({{"ok", false}, {"error", plan.error().message.text()}});
    Json json{{"ok", plan->ok},
              {"blockDim", plan->blockDim ? Json(*plan->blockDim) : Json()},
              {"tilingKey", plan->tilingKey},
              {"workspaces", plan->workspaces},
              {"tilingData", expectTilingData(plan->tilingData)}};
    // The words drop a last partial one.
    std::string hex;
    for (const char byte : plan->tilingData)
        hex += formatted("{:02x}", static_cast<std::uint8_t>(byte));
    json["tilingHex"] = hex;
    if (!plan->fault.empty())
        json["fault"] = plan->fault.text();
    for (const Hazard& hazard : plan->hazards)
        json["hazards"].push_back(hazard.finding.rule);
    if (!plan->log.empty())
        json["log"] = plan->log;
    return jsonLine(json);
}

} // namespace opwright::tiling::user
