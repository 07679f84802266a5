#include "runner/probe/probe.h"

#include "core/text.h"
#include "runner/example.h"
#include "runner/probe/probe_cases.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// Fewer elements first, then lower rank. A scalar comes after an empty tensor.
std::pair<std::int64_t, std::size_t> sizeOf(const Request& request)
{
    const Shape shape = request.inputs.empty() ? Shape() : request.inputs.front().shape;
    return {elementCount(shape).value_or(INT64_MAX), shape.size()};
}

void addFinding(ProbeReport& report, const Hazard& hazard, const Request& request)
{
    const auto known = std::ranges::find_if(report.findings, [&](const ProbeFinding& finding) {
        return sameFault(finding.hazard.finding, hazard.finding);
    });
    if (known == report.findings.end()) {
        report.findings.push_back({hazard, request, 1});
        return;
    }
    ++known->cases;
    if (sizeOf(request) < sizeOf(known->request))
        *known = {hazard, request, known->cases};
}

bool wraps(const WrapTest& test, const std::vector<Plan>& plans)
{
    const Plan& small = plans[test.small];
    const Plan& huge = plans[test.huge];
    const Plan& control = plans[test.control];
    return small.ok && huge.ok && huge.tilingData == small.tilingData
        && huge.tilingKey == small.tilingKey
        && (!control.ok || control.tilingData != small.tilingData);
}

Hazard wrapHazard(const Request& huge, const Request& small)
{
    return {{.rule = "size-wrap",
             .message = Message::tr(
                 "a size wraps at 32 bits: shape {} gets the same tiling data as {}",
                 shapeText(huge.inputs.front().shape), shapeText(small.inputs.front().shape))},
            Message::tr("Count elements and bytes in 64 bits, also in the tiling struct, or refuse "
                        "so large a tensor.")};
}

Result<> probeChip(const OperatorFunction& function, const ProbeCases& cases,
                   const Progress& progress, ProbeReport& report)
{
    const Result<std::vector<Plan>> plans =
        function.target().plans(cases.requests, Logging::None, progress);
    if (!plans)
        return Failure(plans.error());
    report.cases += plans->size();
    for (std::size_t index = 0; index < plans->size(); ++index) {
        report.accepted += (*plans)[index].ok ? 1 : 0;
        for (const Hazard& hazard : (*plans)[index].hazards)
            addFinding(report, hazard, cases.requests[index]);
    }
    for (const WrapTest& test : cases.wrapTests) {
        if (wraps(test, *plans))
            addFinding(report, wrapHazard(cases.requests[test.huge], cases.requests[test.small]),
                       cases.requests[test.huge]);
    }
    return {};
}

} // namespace

bool ProbeReport::passed() const
{
    return std::ranges::none_of(findings, [this](const ProbeFinding& finding) {
        return finding.hazard.finding.severity == Severity::Error || accepted == 0;
    });
}

Result<ProbeReport> probe(const OperatorFunction& function, const Request& base, ProbeScope scope,
                          const Progress& progress)
{
    const std::vector<Soc> socs =
        scope.everyChip ? supportedSocs(function.definition()) : std::vector{base.soc};
    ProbeReport report;
    progress.begin(socs.size());
    for (const Soc& soc : socs) {
        Request request = base;
        request.soc = soc;
        const std::size_t acceptedBefore = report.accepted;
        const Result<> done =
            probeChip(function, probeCases(function.description(), request, scope.everyDtype),
                      progress, report);
        if (!done && (&soc == &socs.front() || progress.cancelled()))
            return Failure(done.error());
        if (!done)
            report.remarks.push_back(
                {.rule = "chip-not-probed",
                 .severity = Severity::Warning,
                 .message = Message::tr("{} was not probed: {}", soc.name, done.error().message)});
        else if (report.accepted == acceptedBefore)
            report.remarks.push_back(
                {.rule = "nothing-accepted",
                 .severity = Severity::Warning,
                 .message = Message::tr(
                     "no probed case was tiled on {}, so little was tested there; start from a "
                     "case that it accepts. The starting case fails with: {}",
                     soc.name, refusalOf(function.plan(request, progress)))});
        progress.advance();
    }
    return report;
}

bool sameFault(const Diagnostic& left, const Diagnostic& right)
{
    // One endless loop is interrupted at any of its lines.
    return left.rule == right.rule && left.file() == right.file()
        && (left.range == right.range || left.rule == "hang");
}

} // namespace opwright::runner
