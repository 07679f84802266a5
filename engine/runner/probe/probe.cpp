#include "runner/probe/probe.h"

#include "core/text.h"
#include "runner/child/chips.h"
#include "runner/guess/combinations.h"
#include "runner/guess/example.h"
#include "runner/guess/values.h"
#include "runner/probe/chip_probe.h"
#include "runner/rules/chip_not_listed.h"
#include "runner/rules/chip_not_probed.h"
#include "runner/rules/hang.h"
#include "runner/rules/nothing_accepted.h"

#include <algorithm>

namespace opwright::runner {
namespace {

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

Result<ProbeReport> probeOn(const Soc& soc, const OperatorFunction& function, const Request& given,
                            ProbeScope scope, const Progress& progress)
{
    const auto program = function.target().program(soc.family, progress);
    const Result<const Definition*> found =
        program.and_then([&](const auto& built) { return built->definitionOf(given.opType); });
    const Result<Request> base = found.and_then([&](const Definition* definition) {
        return baseOn(soc, given, function, *definition, progress).map(withOriginShapes);
    });
    if (!base)
        return Failure(base.error());
    const Definition& definition = **found;
    const std::vector<Request> combinations = combinationsFor(*base, definition, scope);
    if (combinations.empty()) {
        Diagnostic note = rules::chipNotProbed.finding(
            Message::tr("{} was left out, since it does not take {}", soc.name,
                        dtypeName(base->inputs.front().dtype)));
        note.severity = Severity::Note;
        return ProbeReport{.remarks = {std::move(note)}};
    }

    Trial trial(function, definition, progress);
    ProbeReport report =
        ChipProbe(trial, *base, comparedWords(function.target(), **program)).run(combinations);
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

/// A fault that several chips show keeps the case of the first on which it is worst.
void mergeInto(ProbeReport& whole, ProbeReport part)
{
    whole.cases += part.cases;
    whole.accepted += part.accepted;
    std::ranges::move(part.remarks, std::back_inserter(whole.remarks));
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

} // namespace

bool ProbeReport::passed() const
{
    return testedSomething() && std::ranges::none_of(findings, [](const ProbeFinding& finding) {
               return finding.hazard.finding.severity == Severity::Error;
           });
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
    std::ranges::stable_sort(report.findings, {}, [](const ProbeFinding& finding) {
        return finding.hazard.finding.severity;
    });
    return report;
}

bool sameFault(const Diagnostic& left, const Diagnostic& right)
{
    // One endless loop is interrupted at any of its lines.
    return left.rule == right.rule && left.file() == right.file()
        && (left.range == right.range || left.rule == rules::hang.name);
}

} // namespace opwright::runner
