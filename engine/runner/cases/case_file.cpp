#include "runner/cases/case_file.h"

#include "core/text.h"
#include "runner/cases/case_warnings.h"
#include "runner/child/chips.h"
#include "runner/rules/chip_not_listed.h"
#include "runner/rules/misread_case.h"
#include "tiling/request_json.h"
#include "tiling/rules/bad_case.h"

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
    result.strays = strayMembers(json);
    result.namesOutputs = json.contains("outputs");
    result.namesSoc = json.contains("soc");
    result.namesCores = json.contains("cores");
    result.namesUb = json.contains("ub");
    return result;
}

/// Indented, or saved as one JSON list.
bool isOneDocument(const Source& source, std::string_view firstLine)
{
    return (firstLine == "{" || firstLine.starts_with('['))
        && (firstLine.size() == 1 || parseJson(withoutBom(source->bytes())).has_value());
}

/// The cases of one operator.
class OperatorCases
{
public:
    OperatorCases(const Operator& target, const std::vector<FileCase>& cases,
                  const Progress& progress, CaseResults& results)
        : m_target(target)
        , m_cases(cases)
        , m_progress(progress)
        , m_results(results)
    {
    }

    void run(const std::vector<std::size_t>& indices, Logging logging, const PlansTaker& takePlans)
    {
        std::map<std::string, std::pair<std::vector<std::size_t>, std::vector<Request>>> byFamily;
        for (const std::size_t index : indices) {
            Request request = onItsChip(m_cases[index]);
            if (m_target.purpose() == Purpose::Inference)
                openOutputs(request);
            else if (!m_cases[index].namesOutputs)
                addOutputsThatFollow(request);
            if (const Result<> valid = check(index, request); !valid) {
                m_results.plans[index] = Failure(valid.error());
                continue;
            }
            auto& [places, requests] = byFamily[request.soc.family];
            places.push_back(index);
            requests.push_back(std::move(request));
        }
        for (const auto& [family, group] : byFamily) {
            const auto& [places, requests] = group;
            Result<std::vector<Plan>> plans =
                m_target.plans(requests, logging, m_progress, {.patientHangs = SIZE_MAX});
            if (plans && takePlans)
                takePlans(m_target, places, requests, *plans);
            for (std::size_t index = 0; index < places.size(); ++index)
                take(places[index],
                     plans.map([&](std::vector<Plan>& all) { return std::move(all[index]); }));
        }
    }

private:
    using ProgramResult = Result<std::shared_ptr<const Program>>;

    const ProgramResult& programFor(const std::string& family)
    {
        if (!m_programs.contains(family))
            m_programs.emplace(family, m_target.program(family, m_progress));
        return m_programs.at(family);
    }

    Result<const Definition*> definitionFor(const Request& request)
    {
        return programFor(request.soc.family).and_then([&](const auto& built) {
            return built->definitionOf(request.opType);
        });
    }

    Request onItsChip(const FileCase& given)
    {
        Request request = given.request;
        if (given.namesSoc)
            return request;
        const Result<const Definition*> definition = definitionFor(request);
        if (!definition)
            return request;
        request.soc = supportedSocs(**definition).front();
        if (given.namesCores)
            request.soc.cores = given.request.soc.cores;
        if (given.namesUb)
            request.soc.ubBytes = given.request.soc.ubBytes;
        return request;
    }

    /// Leaves every shape to inference. A case without outputs gets the declared ones.
    void openOutputs(Request& request)
    {
        const Result<const Definition*> definition = definitionFor(request);
        if (definition && (*definition)->infersShapes && request.outputs.empty()
            && (m_target.purpose() == Purpose::Inference || !(*definition)->outputs.empty()))
            request.outputs.resize(std::max<std::size_t>((*definition)->outputs.size(), 1),
                                   {.infersDtype = true});
        for (Tensor& output : request.outputs)
            output.infersShape = true;
    }

    /// A case that lacks an input stays as it is, since nothing follows from it.
    void addOutputsThatFollow(Request& request)
    {
        Request opened = request;
        openOutputs(opened);
        const ProgramResult& program = programFor(request.soc.family);
        if (!program || !(*program)->check(opened))
            return;
        const auto required =
            std::ranges::count((*definitionFor(request))->inputs, tiling::Port::Presence::Required,
                               &tiling::Port::presence);
        if (std::ssize(request.inputs) >= required)
            request = std::move(opened);
    }

    Result<> check(std::size_t index, const Request& request)
    {
        const ProgramResult& program = programFor(request.soc.family);
        if (!program)
            return Failure(program.error());
        if (const build::Build& build = (*program)->build;
            m_reported.insert(request.soc.family).second)
            std::ranges::copy(build.errors.empty() ? build.warnings() : build.errors,
                              std::back_inserter(m_results.diagnostics));
        return (*program)->check(request).map([&] {
            for (const std::vector<Message>& messages :
                 {m_cases[index].strays, caseWarnings(request, **definitionFor(request))}) {
                for (const Message& message : messages)
                    warn(index, rules::misreadCase, message);
            }
        });
    }

    void take(std::size_t index, Result<Plan> plan)
    {
        // It is about the case, and no fault of the operator.
        if (plan && !plan->hazards.empty()
            && plan->hazards.back().finding.rule == rules::chipNotListed.name) {
            warn(index, rules::chipNotListed, plan->hazards.back().finding.message);
            plan->hazards.pop_back();
        }
        m_results.plans[index] = std::move(plan);
    }

    void warn(std::size_t index, const Rule& rule, const Message& message)
    {
        m_results.warnings[index].push_back(message);
        if (m_reported.insert(message.text()).second)
            m_results.diagnostics.push_back(
                rule.finding(message, m_cases[index].source, m_cases[index].range));
    }

    const Operator& m_target;
    const std::vector<FileCase>& m_cases;
    const Progress& m_progress;
    CaseResults& m_results;
    std::map<std::string, ProgramResult> m_programs;
    /// The families whose builds, and the warnings that, are among the diagnostics.
    std::set<std::string> m_reported;
};

void addOutputs(const Plan& plan, Json& json)
{
    for (const Tensor& output : plan.outputs) {
        json["outputShapes"].push_back(Json(output.shape));
        json["outputDtypes"].push_back(dtypeName(output.dtype));
    }
}

void addRemarks(const Plan& plan, std::span<const Message> warnings, Json& json)
{
    if (!plan.fault.empty())
        json["fault"] = plan.fault.text();
    for (const Hazard& hazard : plan.hazards)
        json["hazards"].push_back(hazard.finding.rule);
    for (const Message& warning : warnings)
        json["warnings"].push_back(warning.text());
    if (!plan.log.empty())
        json["log"] = plan.log;
}

} // namespace

CaseFile readCaseFile(const Source& source)
{
    CaseFile file;
    for (int number = 1; number <= source->lineCount(); ++number) {
        const std::string_view line = trimmed(withoutBom(source->slice(source->line(number))));
        if (line.empty())
            continue;
        const Range range = source->rangeOf(line);
        if (file.cases.empty() && isOneDocument(source, line)) {
            file.errors.push_back(
                rules::badCase.finding(Message::tr("each case must be one JSON object on its own "
                                                   "line; do not put the cases in a JSON list"),
                                       source, range));
            break;
        }
        Result<FileCase> parsed = parseJson(line).and_then(caseOnLine);
        if (!parsed && file.errors.size() < maxReportedBadCases)
            file.errors.push_back(rules::badCase.finding(parsed.error().message, source, range));
        FileCase& added = file.cases.emplace_back(parsed ? std::move(*parsed)
                                                         : FileCase{.error = parsed.error()});
        added.source = source;
        added.range = range;
    }
    return file;
}

CaseResults runCaseFile(const std::string& folder, const std::vector<FileCase>& cases,
                        Logging logging, const Progress& progress, const build::Options& options,
                        Purpose purpose, const PlansTaker& takePlans)
{
    CaseResults results;
    results.plans.resize(cases.size());
    results.warnings.resize(cases.size());
    std::map<std::string, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        if (const std::optional<Error>& error = cases[index].error)
            results.plans[index] = Failure(*error);
        else
            groups[cases[index].operatorPath].push_back(index);
    }
    progress.begin(cases.size());
    for (const auto& [path, group] : groups) {
        const Operator target(path.empty() ? folder : folder + '/' + path, options, purpose);
        OperatorCases(target, cases, progress, results).run(group, logging, takePlans);
        progress.advance(group.size());
    }
    return results;
}

Json planJson(const Result<Plan>& plan, std::span<const Message> warnings)
{
    if (!plan)
        return {{"ok", false}, {"error", plan.error().message.text()}};
    Json json{{"ok", plan->ok},
              {"blockDim", plan->blockDim ? Json(*plan->blockDim) : Json()},
              {"tilingKey", plan->tilingKey},
              {"workspaces", plan->workspaces},
              {"tilingData", expectTilingData(plan->tilingData)}};
    // The words drop a last partial one.
    json["tilingHex"] = hexText(plan->tilingData);
    addOutputs(*plan, json);
    addRemarks(*plan, warnings, json);
    return json;
}

Json inferenceJson(const Result<Plan>& plan, std::span<const Message> warnings)
{
    if (!plan)
        return planJson(plan);
    Json json{{"ok", plan->ok}};
    addOutputs(*plan, json);
    addRemarks(*plan, warnings, json);
    return json;
}

} // namespace opwright::runner
