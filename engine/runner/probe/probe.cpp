#include "runner/probe/probe.h"

#include "check/suppression.h"
#include "core/text.h"
#include "kernel/rules/ub_overflow.h"
#include "runner/child/chips.h"
#include "runner/guess/combinations.h"
#include "runner/guess/example.h"
#include "runner/guess/known_cases.h"
#include "runner/guess/values.h"
#include "runner/probe/chip_probe.h"
#include "runner/probe/kernel_probe.h"
#include "runner/probe/shrink.h"
#include "runner/probe/tested_start.h"
#include "runner/rules/chip_not_listed.h"
#include "runner/rules/chip_not_probed.h"
#include "runner/rules/hang.h"
#include "runner/rules/nothing_accepted.h"
#include "runner/rules/silent_refusal.h"
#include "runner/rules/size_wrap.h"
#include "tiling/case_text.h"

#include <algorithm>

namespace opwright::runner {
namespace {

constexpr int inferenceShrinkRounds = 8;

/// `base` on `soc`. A guess for another chip that this one refuses gives way to its own.
Result<Request> baseOn(const Soc& soc, Request base, const OperatorFunction& function,
                       const Definition& definition, const Progress& progress)
{
    Request guess = function.description().example;
    const bool sameFamily = guess.soc.family == soc.family;
    base.soc = guess.soc = soc;
    if (sameFamily || base != guess)
        return base;
    return findExample(function.target(), definition, soc, progress).map([](Example example) {
        return std::move(example.request);
    });
}

std::vector<Request> combinationsFor(const Request& base, const Definition& definition,
                                     ProbeScope scope)
{
    std::vector<Request> all = inEveryCombination(base, definition);
    if (all.empty() || base.inputs.empty())
        return {base};
    if (!scope.everyDtype)
        std::erase_if(all, [&](const Request& each) {
            return each.inputs.front().dtype != base.inputs.front().dtype;
        });
    // A dtype that is asked for on one chip is tried there, listed or not.
    if (all.empty() && !scope.everyChip)
        return {base};
    std::ranges::stable_partition(all, [&](const Request& each) { return each == base; });
    return all;
}

/// Lets the outputs of `base` follow its inputs, if inference gives the shapes that they have. If
/// it fails on `base` instead, that is a finding, and tiling is probed without it.
std::optional<ProbeFinding> settleInference(Request& base, Trial& trial)
{
    if (!trial.definition().infersShapes || base.outputs.empty())
        return std::nullopt;
    Request inferring = base;
    for (Tensor& output : inferring.outputs)
        output.infersShape = true;
    const Plan plan = trial.run(inferring);
    const Request inferred = withInferredShapes(inferring, plan);
    if (!plan.outputs.empty()) {
        if (base == inferring || withFixedOutputs(inferred) == withFixedOutputs(base))
            base = inferred;
        return std::nullopt;
    }
    base = withFixedOutputs(std::move(base));
    if (plan.fault.empty())
        return std::nullopt;
    ProbeFinding finding{plan.hazards.front(), inferring, 1};
    if (finding.hazard.finding.rule != rules::hang.name)
        shrink(
            finding, base, trial.definition(),
            [&](std::span<const Request> requests) { return trial.run(requests); },
            inferenceShrinkRounds);
    return finding;
}

bool isProjectsCase(const Request& base, const Trial& trial)
{
    const std::optional<Request> start =
        startingCase(trial.function().target(), trial.definition(), base.soc)
            .value_or(std::nullopt);
    return start
        && std::ranges::equal(withOriginShapes(*start).inputs, base.inputs, {}, &Tensor::shape,
                              &Tensor::shape);
}

/// As `tile` and `trace` read it. Inference stays in a case only where it is what went wrong.
void makeRunnable(ProbeFinding& finding, Trial& trial)
{
    for (Request* request : {&finding.request, finding.earlier ? &*finding.earlier : nullptr}) {
        if (request == nullptr)
            continue;
        if (finding.hazard.finding.rule != rules::hang.name) {
            if (const Plan plan = trial.run(*request); !plan.outputs.empty())
                *request = withFixedOutputs(withInferredShapes(std::move(*request), plan));
        }
        *request = withStorageShapes(std::move(*request));
    }
}

/// A finding that several chips show keeps the case of the first on which it is worst.
void mergeInto(ProbeReport& whole, ProbeReport part)
{
    whole.cases += part.cases;
    whole.accepted += part.accepted;
    whole.kernelRuns += part.kernelRuns;
    for (Diagnostic& remark : part.remarks) {
        if (std::ranges::none_of(whole.remarks, [&](const Diagnostic& known) {
                return known.message.text() == remark.message.text();
            }))
            whole.remarks.push_back(std::move(remark));
    }
    std::ranges::move(part.chips, std::back_inserter(whole.chips));
    for (ProbeFinding& finding : part.findings) {
        const auto known = std::ranges::find_if(whole.findings, [&](const ProbeFinding& each) {
            return sameFault(each.hazard.finding, finding.hazard.finding);
        });
        if (known == whole.findings.end())
            whole.findings.push_back(std::move(finding));
        else if (finding.hazard.finding.severity < known->hazard.finding.severity)
            *known = std::move(finding);
        else if (finding.hazard.finding.severity == known->hazard.finding.severity)
            known->cases += finding.cases;
    }
}

/// A guess that the host accepts may still be no case that the kernel is made for, so unit tests
/// come before it. Those that must be built are asked only once the guess has shown an error.
Result<ProbeReport> probeKernel(Trial& trial, const Request& base,
                                const std::optional<Request>& launchable,
                                const KernelProbe::Setting& setting, ProbeScope scope,
                                const Progress& progress)
{
    const Operator& target = trial.function().target();
    const Definition& definition = trial.definition();
    const auto from = [&](const Request& start) {
        return KernelProbe(trial, start, setting, progress)
            .run(combinationsFor(start, definition, scope));
    };
    const auto tested = [&](std::vector<Request> tests) {
        std::optional<Request> start = testedStart(trial, base, std::move(tests));
        if (start && !scope.everyDtype && !base.inputs.empty())
            start->inputs.front().dtype = base.inputs.front().dtype;
        return start;
    };
    const bool launches = isLaunchable(trial, combinationsFor(base, definition, scope).front());
    if (setting.shapesGiven || (launches && base.inputs.size() < 2))
        return from(base);
    if (const std::optional<Request> start = tested(writtenTestCases(target, definition, base.soc)))
        return from(*start);
    Result<ProbeReport> guessed = from(launches ? base : launchable.value_or(base));
    if (!guessed || (launches && !hasErrors(guessed->diagnostics())))
        return guessed;
    const std::optional<Request> start =
        tested(unitTestCases(target, definition, base.soc, progress));
    return start ? from(*start) : guessed;
}

Result<ProbeReport> probeAllStages(Trial& trial, const Request& base,
                                   std::span<const Request> combinations, ProbeScope scope,
                                   const Program& program, const Progress& progress)
{
    std::vector<std::string> words = comparedWords(trial.function().target(), program);
    ChipProbe host(trial, base, words);
    ProbeReport report = host.run(combinations);
    if (scope.hostOnly || report.accepted == 0)
        return report;
    const KernelProbe::Setting setting{
        .shapesGiven = scope.shapesGiven || isProjectsCase(base, trial),
        .triesHuge = std::ranges::none_of(report.findings,
                                          [](const ProbeFinding& finding) {
                                              return finding.hazard.finding.rule
                                                  == rules::sizeWrap.name;
                                          }),
        .words = std::move(words)};
    return probeKernel(trial, base, host.launchable(), setting, scope, progress)
        .map([&](ProbeReport ofKernel) {
            mergeInto(report, std::move(ofKernel));
            return std::move(report);
        });
}

Result<ProbeReport> probeOn(const Soc& soc, const OperatorFunction& function, const Request& given,
                            ProbeScope scope, const Progress& progress)
{
    const auto program = function.target().program(soc.family, progress);
    const Result<const Definition*> found =
        program.and_then([&](const auto& built) { return built->definitionOf(given.opType); });
    Result<Request> base = found.and_then([&](const Definition* definition) {
        return baseOn(soc, given, function, *definition, progress).map(withOriginShapes);
    });
    if (!base)
        return Failure(base.error());
    const Definition& definition = **found;
    Trial trial(function, definition, progress);
    std::optional<ProbeFinding> ofInference = settleInference(*base, trial);
    const std::vector<Request> combinations = combinationsFor(*base, definition, scope);
    if (combinations.empty()) {
        Diagnostic note = rules::chipNotProbed.finding(
            Message::tr("{} was left out, since it does not take {}", soc.name,
                        dtypeName(base->inputs.front().dtype)));
        note.severity = Severity::Note;
        return ProbeReport{.remarks = {std::move(note)}};
    }

    Result<ProbeReport> made =
        probeAllStages(trial, *base, combinations, scope, **program, progress);
    if (!made)
        return made;
    ProbeReport& report = *made;
    if (ofInference)
        report.findings.push_back(std::move(*ofInference));
    for (ProbeFinding& finding : report.findings)
        makeRunnable(finding, trial);
    report.chips = {soc.name};
    if (!listsChip(definition, soc))
        report.remarks.push_back(rules::chipNotListed.finding(
            Message::tr("the cases ran on {}, which the definition does not list; it lists {}",
                        soc.name, joined(definition.families, ", "))));
    if (definition.columnsCut)
        report.remarks.push_back(rules::chipNotProbed.finding(
            Message::tr("only the first {} combinations of dtypes and formats were probed on {}",
                        definition.columns(), soc.name)));
    if (report.accepted == 0)
        report.remarks.push_back(rules::nothingAccepted.finding(Message::tr(
            "no probed case was tiled on {}, so little was tested there; start from a case that "
            "it accepts. The starting case fails with: {}",
            soc.name, refusalOf(trial.run(combinations.front())))));
    return trial.state().map([&] { return std::move(report); });
}

/// Refusing a case is right, so that is no case that went wrong; only the log is missing.
void moveSilentRefusalToRemarks(ProbeReport& report)
{
    std::erase_if(report.findings, [&](const ProbeFinding& finding) {
        if (finding.hazard.finding.rule != rules::silentRefusal.name)
            return false;
        Diagnostic& remark = report.remarks.emplace_back(finding.hazard.finding);
        remark.message =
            Message::tr("{}; for example {}", remark.message, inputsText(finding.request));
        return true;
    });
}

void dropTurnedOff(ProbeReport& report, const std::string& folder)
{
    report.remarks = check::withoutTurnedOff(std::move(report.remarks), folder);
    std::erase_if(report.findings, [&](ProbeFinding& finding) {
        Diagnostic& own = finding.hazard.finding;
        const Diagnostics shown = check::withoutTurnedOff({own}, folder);
        const bool kept = !shown.empty() && shown.front().rule == own.rule;
        if (kept)
            own = shown.front();
        return !kept;
    });
}

/// One mistake, such as too short a buffer, often shows on many lines of one run.
void joinRepeats(std::vector<ProbeFinding>& findings)
{
    std::vector<ProbeFinding> kept;
    for (ProbeFinding& each : findings) {
        const Diagnostic& finding = each.hazard.finding;
        const auto first = std::ranges::find_if(kept, [&](const ProbeFinding& known) {
            return known.hazard.finding.rule == finding.rule
                && known.hazard.finding.severity == finding.severity
                && known.request == each.request;
        });
        if (first == kept.end())
            kept.push_back(std::move(each));
        else
            first->hazard.finding.related.push_back(
                {finding.message, finding.source, finding.range});
    }
    findings = std::move(kept);
}

} // namespace

bool ProbeReport::passed() const
{
    return testedSomething() && !hasErrors(diagnostics());
}

Diagnostics ProbeReport::diagnostics() const
{
    Diagnostics all = remarks;
    for (const ProbeFinding& finding : findings)
        all.push_back(finding.hazard.finding);
    return all;
}

Result<ProbeReport> probe(const OperatorFunction& function, const Request& base, ProbeScope scope,
                          const Progress& progress)
{
    const Definition& definition = function.definition();
    const std::vector<Soc> socs =
        scope.everyChip ? supportedSocs(definition) : std::vector{base.soc};
    ProbeReport report;
    if (scope.everyChip) {
        report.remarks = unknownChipRemarks(definition);
        report.onlyOtherChips = !listsChip(definition, socs.front());
    }
    progress.begin(socs.size());
    for (const Soc& soc : socs) {
        Result<ProbeReport> part = probeOn(soc, function, base, scope, progress);
        if (!part && (&soc == &socs.front() || progress.cancelled()))
            return Failure(part.error());
        if (part)
            mergeInto(report, std::move(*part));
        else
            report.remarks.push_back(rules::chipNotProbed.finding(
                Message::tr("{} was not probed: {}", soc.name, part.error().message)));
        progress.advance();
    }
    moveSilentRefusalToRemarks(report);
    dropTurnedOff(report, function.target().folder());
    joinRepeats(report.findings);
    std::ranges::stable_sort(report.findings, {}, [](const ProbeFinding& finding) {
        return finding.hazard.finding.severity;
    });
    return report;
}

bool sameFault(const Diagnostic& left, const Diagnostic& right)
{
    // One endless loop is interrupted at any of its lines, and any buffer may be the one too many.
    return left.rule == right.rule && left.file() == right.file()
        && (left.range == right.range || left.rule == rules::hang.name
            || left.rule == rules::ubOverflow.name);
}

} // namespace opwright::runner
