#include "runner/kernel/case_traces.h"

#include "core/files.h"

#include <array>

namespace opwright::runner {
namespace {

/// A core that moves more separate ranges has only the first so many listed.
constexpr std::size_t maxListedRanges = 64;

void resolveFiles(FileCase& given)
{
    const std::string folder(folderOf(absolutePath(given.source->path())));
    for (std::vector<Tensor>* side : {&given.request.inputs, &given.request.outputs}) {
        for (Tensor& tensor : *side) {
            for (std::string* path : {&tensor.file, &tensor.expectFile}) {
                if (!path->empty() && !path->starts_with('/'))
                    *path = absolutePath(folder + '/' + *path);
            }
        }
    }
}

Json placeJson(const Source& source, const std::optional<Range>& range)
{
    return {{"file", source ? source->path() : ""},
            {"line", source && range ? source->position(range->begin).line : 0}};
}

Json hazardJson(const Diagnostic& finding, const Message& advice)
{
    Json json{{"rule", finding.rule},
              {"severity", severityName(finding.severity)},
              {"message", finding.message.text()}};
    json.update(placeJson(finding.source, finding.range));
    if (!advice.empty())
        json["advice"] = advice.text();
    for (const RelatedPlace& place : finding.related) {
        json["related"].push_back(placeJson(place.source, place.range));
        json["related"].back()["message"] = place.message.text();
    }
    return json;
}

Json coreJson(const kernel::Trace& trace, std::uint32_t core)
{
    const kernel::Share& share = trace.shares[core];
    Json json{{"core", core},
              {"tiles", share.tiles},
              {"reads", Json::array()},
              {"writes", Json::array()}};
    if (!share.regions) {
        json["moreRanges"] = true;
        return json;
    }
    for (const kernel::Region& region : *share.regions) {
        Json& list = json[region.write ? "writes" : "reads"];
        if (list.size() == maxListedRanges) {
            json["moreRanges"] = true;
            continue;
        }
        list.push_back({{"tensor", trace.tensors[region.tensor].name},
                        {"offset", region.offset},
                        {"bytes", region.bytes}});
        if (region.rows > 1)
            list.back().update({{"rows", region.rows}, {"stride", region.stride}});
    }
    return json;
}

Json kernelJson(const kernel::Trace& trace)
{
    constexpr std::array<std::string_view, 3> roles{"input", "output", "scratch"};
    Json json{{"ran", trace.ran}};
    if (!trace.ran)
        json["whyNot"] = trace.whyNot.text();
    json["ubBytes"] = trace.hasBuffers() ? Json(trace.ubBytes) : Json();
    json["ubLimit"] = trace.ubLimit;
    json["tiles"] = trace.ran ? Json(trace.tileCount) : Json();
    json["coverage"] = trace.coverage();
    json["buffers"] = Json::array();
    for (const kernel::Buffer& buffer : trace.buffers)
        json["buffers"].push_back({{"name", buffer.name},
                                   {"role", roles.at(static_cast<std::size_t>(buffer.role))},
                                   {"offset", buffer.offset},
                                   {"bytes", buffer.bytes},
                                   {"file", buffer.place.file},
                                   {"line", buffer.place.line}});
    json["cores"] = Json::array();
    for (std::uint32_t core = 0; core < trace.shares.size(); ++core)
        json["cores"].push_back(coreJson(trace, core));
    return json;
}

} // namespace

CaseTraces traceCaseFile(const std::string& folder, std::vector<FileCase> cases, Logging logging,
                         const TraceOptions& options, const build::Options& buildOptions,
                         const Progress& progress)
{
    for (FileCase& each : cases)
        resolveFiles(each);
    CaseTraces results;
    results.traces.resize(cases.size());
    const auto trace = [&](const Operator& target, std::span<const std::size_t> indices,
                           std::span<const Request> requests, std::span<const Plan> plans) {
        std::vector<Result<kernel::Trace>> traces =
            Kernel(target).trace(requests, plans, options, progress);
        for (std::size_t index = 0; index < indices.size(); ++index)
            results.traces[indices[index]] = std::move(traces[index]);
    };
    results.host =
        runCaseFile(folder, cases, logging, progress, buildOptions, Purpose::Tiling, trace);
    return results;
}

Json traceJson(const Result<Plan>& plan, const Result<kernel::Trace>& trace,
               std::span<const Message> warnings)
{
    Json json = planJson(plan, warnings);
    json.erase("hazards");
    if (!trace)
        json["error"] = trace.error().message.text();
    json["kernel"] = plan && trace ? kernelJson(*trace) : Json{{"ran", false}};
    json["hazards"] = Json::array();
    if (!plan)
        return json;
    for (const Hazard& hazard : plan->hazards)
        json["hazards"].push_back(hazardJson(hazard.finding, hazard.advice));
    if (!trace)
        return json;
    for (const Diagnostic& finding : trace->findings)
        json["hazards"].push_back(hazardJson(finding, finding.advice));
    for (const std::string& line : trace->log)
        json["log"].push_back(line);
    return json;
}

} // namespace opwright::runner
