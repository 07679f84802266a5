#include "runner/cases/case_file.h"

#include "core/text.h"
#include "runner/cases/case_warnings.h"
#include "tiling/request_json.h"

#include <algorithm>
#include <set>

namespace opwright::runner {
namespace {

Result<FileCase> caseOnLine(const Json& json)
{
    FileCase result;
    const auto read = [&](const JsonField& field) {
        result.request = requestIn(field);
        result.operatorPath = field.textOr("operator", "");
    };
    if (const std::optional<JsonField::Fault> fault = JsonField::read(json, read))
        return inputError(faultText(*fault, nullptr));
    // Otherwise a file of cases could have any code on the machine built and run.
    if (result.operatorPath.starts_with('/')
        || std::ranges::count(split(result.operatorPath, '/'), "..") > 0)
        return inputError(Message::tr("the operator '{}' is not a folder below the given one",
                                      abridged(result.operatorPath)));
    return result;
}

/// How a file begins that was indented, or saved as one JSON list.
bool opensSeveralLines(std::string_view line)
{
    return line == "{" || line.starts_with('[');
}

void addWarnings(const FileCase& given, const Program& program, std::set<std::string>& seen,
                 Diagnostics& warnings)
{
    for (Message& message :
         caseWarnings(given.request, **program.definitionOf(given.request.opType))) {
        if (seen.insert(message.text()).second)
            warnings.push_back({.rule = "misread-case",
                                .severity = Severity::Warning,
                                .message = std::move(message),
                                .source = given.source,
                                .range = given.range});
    }
}

/// The cases of one operator on one family of chips.
void runGroup(const Operator& target, const std::vector<FileCase>& cases,
              const std::vector<std::size_t>& group, Logging logging, const Progress& progress,
              CaseResults& results)
{
    const auto program = target.program(cases[group.front()].request.soc.family, progress);
    if (program) {
        const build::Build& build = (*program)->build;
        std::ranges::copy(build.errors.empty() ? build.warnings() : build.errors,
                          std::back_inserter(results.diagnostics));
    }

    std::set<std::string> warned;
    std::vector<Request> requests;
    std::vector<std::size_t> places;
    for (const std::size_t index : group) {
        const Request& request = cases[index].request;
        const Result<> valid =
            program.and_then([&](const auto& built) { return built->check(request); });
        if (valid) {
            addWarnings(cases[index], **program, warned, results.diagnostics);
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
    for (int number = 1; number <= source->lineCount() && file.errors.size() < maxBadCases;
         ++number) {
        const std::string_view line = trimmed(withoutBom(source->slice(source->line(number))));
        if (line.empty())
            continue;
        const Range range = source->rangeOf(line);
        const auto refuse = [&](Message message) {
            file.errors.push_back({.rule = "bad-case",
                                   .message = std::move(message),
                                   .source = source,
                                   .range = range});
        };
        if (file.cases.empty() && file.errors.empty() && opensSeveralLines(line)) {
            refuse(Message::tr("each case must be one JSON object on a line of its own, with no "
                               "list around them"));
            break;
        }
        if (Result<FileCase> parsed = parseJson(line).and_then(caseOnLine))
            file.cases.push_back(
                {std::move(parsed->operatorPath), std::move(parsed->request), source, range});
        else
            refuse(parsed.error().message);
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
    json["tilingHex"] = hexText(plan->tilingData);
    if (!plan->fault.empty())
        json["fault"] = plan->fault.text();
    for (const Hazard& hazard : plan->hazards)
        json["hazards"].push_back(hazard.finding.rule);
    if (!plan->log.empty())
        json["log"] = plan->log;
    return jsonLine(json);
}

} // namespace opwright::runner
