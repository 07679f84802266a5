#include "runner/probe/kernel_probe.h"

#include "runner/constants.h"
#include "runner/guess/combinations.h"
#include "runner/guess/example.h"
#include "runner/kernel/rules/kernel_not_run.h"
#include "runner/kernel/source/file.h"
#include "runner/kernel/source/recipe.h"
#include "runner/probe/shrink.h"
#include "runner/probe/tested_start.h"
#include "runner/rules/chip_not_probed.h"
#include "runner/rules/hang.h"
#include "runner/rules/shapes_unknown.h"
#include "tiling/case_text.h"

#include <algorithm>

namespace opwright::runner {
namespace {

constexpr std::int64_t usualSteps = 300'000;
constexpr std::int64_t hugeSteps = 25'000'000;
constexpr std::int64_t hugeElements = (std::int64_t{1} << 32U) + (std::int64_t{1} << 29U);
constexpr int kernelShrinkRounds = 8;
/// Past so many, the other findings keep the smallest case that was tried anyway.
constexpr std::size_t maxShrinkingRuns = 400;

bool saysNotRun(const Diagnostic& finding)
{
    return finding.rule == rules::kernelNotRun.name;
}

/// The first of each set of dtypes. How a blocked format pads is no part of a definition.
std::vector<Request> oneForEachDtypes(std::span<const Request> combinations)
{
    std::vector<Request> chosen;
    std::set<ProbedLaunch::Variant> seen;
    for (const Request& request : combinations) {
        const bool blocked =
            std::ranges::any_of(withStorageShapes(request).inputs,
                                [](const Tensor& input) { return input.originShape.has_value(); });
        if ((!blocked || chosen.empty()) && seen.insert(ProbedLaunch{request}.variant()).second)
            chosen.push_back(request);
    }
    return chosen;
}

/// A list of outputs is as long as a list of inputs, if there is one. Otherwise, as for a split,
/// its length follows from what only the operator knows.
bool guessesOutputCount(const Request& request, const Definition& definition)
{
    const auto hasList = [](const std::vector<Port>& ports) {
        return std::ranges::count(ports, Port::Presence::Dynamic, &Port::presence) > 0;
    };
    return hasList(definition.outputs) && !hasList(definition.inputs)
        && request.outputs.size() <= definition.outputs.size();
}

/// A call of a register or a thread is a step too, so a 950 needs more for the same tensor.
std::int64_t usualStepsOn(const Soc& soc)
{
    return soc.familyFacts().npuArch == ascend950Architecture ? 4 * usualSteps : usualSteps;
}

/// One element more than a round share on each core, where rounding the share up leaves the last
/// cores with nothing; and a share of whole tiles, for any tile that is a power of two.
Extents roundShares(const Growth& growth)
{
    const std::int64_t cores = growth.start.soc.cores;
    return growth.others() == 1 ? Extents{cores * 256 + 1, cores * 1024 + 1, cores * 32768}
                                : Extents();
}

/// With a 1 in one input of a single element, such as a probability. A kernel may branch on it,
/// and otherwise reads 0 there.
std::vector<Request> withSingleValuesSet(const Request& base)
{
    constexpr std::size_t most = 3;
    std::vector<Request> all;
    for (std::size_t index = 1; index < base.inputs.size() && all.size() < most; ++index) {
        if (const Tensor& input = base.inputs[index]; !input.constBytes
            && elementCount(input.shape) == 1 && input.shape != base.inputs[0].shape)
            all.emplace_back(base).inputs[index] = filledConstant(input, "1");
    }
    return all;
}

/// Around one block of 32 bytes, one vector repeat and the core count, and some with no pattern.
Extents smallExtents(const Request& request, bool thorough)
{
    const std::int64_t block = 256 / std::max(dtypeBits(request.inputs.front().dtype), 1U);
    const std::int64_t cores = request.soc.cores;
    if (!thorough)
        return {1, block + 1, 4099};
    return {0,     1,         2,    3,    block - 1, block,   block + 1,        8 * block + 1,
            cores, cores + 1, 1000, 4099, 65536,     100'003, cores * block + 1};
}

} // namespace

KernelProbe::KernelProbe(Trial& host, Request base, Setting setting, const Progress& progress)
    : m_host(host)
    , m_trial(host, progress)
    , m_starts(host, m_trial, base, progress)
    , m_setting(std::move(setting))
    , m_base(base)
    , m_tally(std::move(base), host.definition())
{
}

Result<ProbeReport> KernelProbe::run(std::span<const Request> combinations)
{
    if (!m_setting.shapesGiven && guessesOutputCount(m_base, m_host.definition()))
        return ProbeReport{.remarks = {rules::shapesUnknown.finding(Message::tr(
                               "the kernel was not run, since the number of output "
                               "tensors cannot be guessed; give a case that has them all"))}};
    if (const auto choice = m_starts.choose(combinations, m_setting.shapesGiven)) {
        if (choice->rejected)
            add({&choice->rejected->request, 1}, *choice->rejected->fit);
        runFrom(choice->best, combinations);
    } else if (!kernelFilesIn(m_host.function().description().folder).empty()) {
        m_report.remarks.push_back(rules::kernelNotRun.finding(
            Message::tr("the kernel was not run on {}, since the starting case cannot be launched; "
                        "give a case that the operator accepts",
                        m_base.soc.name)));
    }

    for (const auto& [index, shown] : m_shown)
        finish(m_tally.findings()[index], shown);
    for (const auto& [variant, why] : m_stopped) {
        if (!why || m_ran.contains(variant))
            continue;
        if (why->hazard.finding.severity == Severity::Note)
            m_report.remarks.push_back(why->hazard.finding);
        else
            m_tally.add(why->hazard, why->request);
    }
    if (m_trial.leftOut() > 0)
        m_report.remarks.push_back(rules::chipNotProbed.finding(
            Message::tr("on {}, the kernels for {} further tiling keys and sets of dtypes were "
                        "left out; choose a dtype to run those",
                        m_base.soc.name, m_trial.leftOut())));
    m_report.findings = std::move(m_tally.findings());
    return m_trial.state().map([&] { return std::move(m_report); });
}

void KernelProbe::runFrom(const KernelStart& first, std::span<const Request> combinations)
{
    std::vector<Request> others = inEveryCombination(first.request, m_host.definition());
    std::erase_if(others, [&](const Request& other) {
        return other.inputs.empty()
            || std::ranges::none_of(combinations, [&](const Request& wanted) {
                   return wanted.inputs.front().dtype == other.inputs.front().dtype;
               });
    });
    others.insert(others.begin(), first.request);
    std::set<unsigned> widths;
    for (const Request& request : oneForEachDtypes(others)) {
        const bool newWidth =
            request.inputs.empty() || widths.insert(dtypeBits(request.inputs.front().dtype)).second;
        addSizes({request, first.fit, request == first.request ? first.tileElements : 0}, newWidth);
    }
    runBySize();
    addVariations(first);
    runBySize();
    sayWhatWasNotChecked(first);
}

/// Nothing where the kernel is wrong whatever the shapes are, since that is a finding.
void KernelProbe::sayWhatWasNotChecked(const KernelStart& start)
{
    if (start.fit->takesOutputsOnTrust()) {
        m_report.remarks.push_back(rules::shapesUnknown.finding(Message::tr(
            "on {}, the sizes of the tensors were not checked, since the host tiles by the shape "
            "of an output that has no shape inference; give a case that it is made for",
            m_base.soc.name)));
        return;
    }
    const std::optional<Diagnostic>& misfit = start.fit->misfit();
    if (!misfit || std::ranges::any_of(m_tally.findings(), [&](const ProbeFinding& finding) {
            return sameFault(finding.hazard.finding, *misfit);
        }))
        return;
    Diagnostic remark = rules::shapesUnknown.finding(Message::tr(
        "on {}, the kernel fits none of the guessed shapes, such as {}, so the sizes of "
        "some tensors were not checked; give a case that it is made for",
        m_base.soc.name, inputsText(start.request)));
    remark.related.push_back({misfit->message, misfit->source, misfit->range});
    m_report.remarks.push_back(std::move(remark));
}

void KernelProbe::addSizes(const KernelStart& start, bool thorough)
{
    std::vector<Growth> growths = growthsOf(start.request, false, m_starts.fixedAxis());
    const bool hasAxes = !growths.empty();
    std::ranges::move(sizeValuesOf(start.request, m_host), std::back_inserter(growths));
    std::vector<Extents> extents =
        thorough ? boundariesOf(growths, m_host) : std::vector<Extents>(growths.size());
    std::vector<Request> requests{start.request};
    for (std::size_t index = 0; index < growths.size(); ++index) {
        const Growth& growth = growths[index];
        extents[index].merge(smallExtents(start.request, thorough));
        if (!thorough)
            extents[index].insert(ceilDiv(3'000'017, growth.others()));
        else
            extents[index].merge(roundShares(growth));
        if (thorough && start.tileElements > 0 && growth.others() == 1)
            extents[index].merge(aroundTile(start.tileElements, growth));
        for (const std::int64_t extent : extents[index])
            requests.push_back(growth.at(extent));
    }
    // Along the first axis with the others as usual, which is how tensors get so large.
    if (std::exchange(m_setting.triesHuge, false) && hasAxes) {
        const Growth growth{start.request, m_starts.fixedAxis() == 0 ? 1U : 0U};
        requests.push_back(growth.at(ceilDiv(hugeElements, growth.others())));
    }
    add(requests, *start.fit);
}

/// Other attributes, optional inputs and broadcast inputs, where they change the plan.
void KernelProbe::addVariations(const KernelStart& start)
{
    const Request& base = start.request;
    if (m_ran.empty())
        return;
    std::vector<Request> varied = withSettingsVaried(base, m_host.definition(), m_setting.words);
    std::erase_if(varied, [&](const Request& request) {
        return request.inputs.size() == base.inputs.size()
            ? conditionsOf(request, base, m_host.definition()).size() != 1
            : request.deterministic != base.deterministic;
    });
    for (const Request& request : withOtherInputsVaried(base)) {
        if (request.inputs.front() == base.inputs.front() && request.outputs == base.outputs)
            varied.push_back(request);
    }
    const Plan usual = m_host.run(base);
    const std::vector<Plan> plans = m_host.run(varied);
    std::vector<Request> noticed = withSingleValuesSet(base);
    for (std::size_t index = 0; index < plans.size(); ++index) {
        const Plan& plan = plans[index];
        if (plan.tilingKey != usual.tilingKey)
            noticed.insert(noticed.begin(), varied[index]);
        else if (plan.tilingData != usual.tilingData || plan.blockDim != usual.blockDim
                 || varied[index].inputs.size() != base.inputs.size())
            noticed.push_back(varied[index]);
    }
    for (const KernelStart& other : m_starts.measure(noticed)) {
        // Otherwise it may be a case that no caller would make.
        if (other.fit->confirmed())
            addSizes(other, false);
        else if (!other.fit->misfit())
            add({&other.request, 1}, *other.fit);
    }
}

void KernelProbe::add(std::span<const Request> requests, const ShapeFit& fit)
{
    for (std::optional<ProbedLaunch>& launch : m_trial.launches(requests)) {
        if (!launch || !m_seen.insert(launch->fingerprint()).second)
            continue;
        launch->doubted = fit.doubtedIn(launch->request);
        m_waiting.push_back({std::move(*launch), &fit});
    }
}

/// Small cases first. Once a kernel takes too many steps, larger cases can only show their
/// buffers, and its largest is enough for that.
void KernelProbe::runBySize()
{
    std::vector<Case> cases = std::exchange(m_waiting, {});
    const auto size = [](const Case& each) { return sizeOf(each.launch.request).first; };
    std::ranges::stable_sort(cases, {}, size);
    auto next = cases.begin();
    for (const double limit : {0x1p13, 0x1p16, 0x1p19, 0x1p22, 0x1p25, 0x1p29, 0x1p99}) {
        const bool huge = limit > 0x1p32;
        std::vector<Case> tier;
        std::map<ProbedLaunch::Variant, Case> largest;
        for (; next != cases.end() && size(*next) <= limit; ++next) {
            if (!m_stopped.contains(next->launch.variant()))
                tier.push_back(std::move(*next));
            else if (!huge)
                largest.insert_or_assign(next->launch.variant(), *next);
        }
        for (auto& [variant, each] : largest)
            tier.push_back(std::move(each));
        // Only one dtype gets the steps that long runs of threads need.
        const auto others = std::ranges::stable_partition(tier, [&](const Case& each) {
            return m_base.inputs.empty()
                || each.launch.request.inputs.front().dtype == m_base.inputs.front().dtype;
        });
        const auto within = [&](std::int64_t steps) {
            return TraceOptions{
                .listsTiles = false, .maxSteps = huge ? hugeSteps : steps, .followsPipes = !huge};
        };
        runCases({tier.begin(), others.begin()}, within(usualStepsOn(m_base.soc)));
        runCases(others, within(usualSteps));
    }
}

void KernelProbe::runCases(std::span<const Case> cases, const TraceOptions& options)
{
    std::vector<ProbedLaunch> launches(cases.size());
    std::ranges::transform(cases, launches.begin(), &Case::launch);
    const std::vector<kernel::Trace> traces = m_trial.run(launches, options);
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const auto& [launch, fit] = cases[index];
        note(launch, traces[index]);
        for (const Diagnostic& finding : traces[index].findings) {
            if (saysNotRun(finding) || !fit->trusts(finding, launch.doubted))
                continue;
            if (const auto changed = m_tally.add(asHazard(finding), launch.request))
                m_shown.insert_or_assign(*changed, cases[index]);
        }
    }
}

void KernelProbe::note(const ProbedLaunch& launch, const kernel::Trace& trace)
{
    if (trace.ran) {
        ++m_report.kernelRuns;
        m_ran.insert(launch.variant());
        const bool hung =
            std::ranges::count(trace.findings, rules::hang.name, &Diagnostic::rule) > 0;
        if (!hung)
            return;
    }
    std::optional<ProbeFinding>& why = m_stopped[launch.variant()];
    if (const auto found = std::ranges::find_if(trace.findings, saysNotRun);
        !why && found != trace.findings.end())
        why = {asHazard(*found), launch.request};
}

/// For each case a plan that has only the kernel's findings. Findings often share their cases.
std::vector<Plan> KernelProbe::hazardsOf(std::span<const Request> requests, const Case& like)
{
    const auto keepsItsForm = [&](const Request& request) {
        const Request& shown = like.launch.request;
        if (!m_starts.fixedAxis() && hasInputsAllAlike(m_base))
            return true;
        const Shape& usual = shown.inputs.front().shape;
        const Shape& shape = request.inputs.front().shape;
        return shape.size() == usual.size()
            && (!m_starts.fixedAxis()
                || shape[*m_starts.fixedAxis()] == usual[*m_starts.fixedAxis()]);
    };
    std::vector<std::string> keys;
    std::vector<ProbedLaunch> fresh;
    for (std::optional<ProbedLaunch>& launch : m_trial.launches(requests)) {
        const bool runs = launch && keepsItsForm(launch->request);
        keys.push_back(runs ? launch->fingerprint() : "");
        if (runs && m_tried.try_emplace({like.fit, keys.back()}).second) {
            launch->doubted = like.fit->doubtedIn(launch->request);
            fresh.push_back(std::move(*launch));
        }
    }
    const std::vector<kernel::Trace> traces =
        m_trial.run(fresh, {.listsTiles = false, .maxSteps = usualStepsOn(m_base.soc)});
    for (std::size_t index = 0; index < fresh.size(); ++index) {
        for (const Diagnostic& finding : traces[index].findings) {
            if (like.fit->trusts(finding, fresh[index].doubted))
                m_tried[{like.fit, fresh[index].fingerprint()}].push_back(asHazard(finding));
        }
    }
    std::vector<Plan> plans;
    plans.reserve(keys.size());
    for (const std::string& key : keys)
        plans.push_back({.hazards = m_tried[{like.fit, key}]});
    return plans;
}

void KernelProbe::finish(ProbeFinding& finding, const Case& shown)
{
    // Each try of a hang or of a huge tensor takes long.
    if (finding.hazard.finding.rule != rules::hang.name && m_tried.size() < maxShrinkingRuns
        && sizeOf(finding.request).first < 0x1p29)
        shrink(
            finding, m_base, m_host.definition(),
            [&](std::span<const Request> requests) { return hazardsOf(requests, shown); },
            kernelShrinkRounds);
    m_tally.nameConditions(finding);
    if (!finding.request.inputs.empty()
        && elementCount(finding.request.inputs.front().shape) >= hugeElements)
        finding.hazard.finding.advice =
            Message::tr("Only a tensor of more than 2^32 elements shows this. Look for an offset "
                        "or a count that the kernel holds in 32 bits.");
}

} // namespace opwright::runner
