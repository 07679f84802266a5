#include "runner/kernel/kernel.h"

#include "core/parallel.h"
#include "core/text.h"
#include "runner/child/faults.h"
#include "runner/kernel/made_up_data.h"
#include "runner/kernel/programs.h"
#include "runner/kernel/report_trace.h"
#include "runner/kernel/source/not_run.h"

namespace opwright::runner {
namespace {

/// So many launches share one start of the program, and their reports are in memory together.
constexpr std::size_t maxLaunchesPerRun = 64;

/// A case that is to be run.
struct Prepared
{
    KernelVariant variant;
    Launch launch;
};

/// Some cases that need the same program.
struct LaunchGroup
{
    KernelVariant variant;
    std::vector<Launch> launches;
    /// Where their traces go.
    std::vector<std::size_t> indices;
};

/// Empty for a plan that does launch a kernel.
Message whyNoLaunch(const Request& request, const Plan& plan, const Definition& definition)
{
    if (!plan.ok)
        return Message::tr("the case was not tiled");
    if (plan.blockDim.value_or(0) == 0 || *plan.blockDim > maxCores || plan.tilingKey == UINT64_MAX)
        return Message::tr("the plan cannot be launched");
    Request inferred{.outputs = plan.outputs.empty() ? request.outputs : plan.outputs};
    if (skipsTiling(inferred, definition))
        return Message::tr("every output is empty, so no kernel is launched");
    return {};
}

kernel::Trace refusedTrace(const Launch& launch, Diagnostic refusal)
{
    kernel::Trace trace = traceBefore(launch);
    trace.whyNot = refusal.message;
    trace.findings.push_back(std::move(refusal));
    return trace;
}

/// The case, or else its trace.
Result<std::variant<Prepared, kernel::Trace>> prepare(const Operator& host, const Request& request,
                                                      const Plan& plan, const TraceOptions& options,
                                                      const Progress& progress)
{
    // The operator keeps its programs, so the variant may point into one.
    const Result<std::shared_ptr<const Program>> program =
        host.program(request.soc.family, progress);
    const Result<const Definition*> definition =
        program.and_then([&](const auto& built) { return built->definitionOf(request.opType); });
    if (!definition)
        return Failure(definition.error());
    if (Message why = whyNoLaunch(request, plan, **definition); !why.empty())
        return kernel::Trace{.whyNot = std::move(why),
                             .ubLimit = request.soc.physicalUbBytes(),
                             .chipCores = request.soc.cores};
    KernelVariant variant{program->get(), *definition, request.soc,
                          bindPorts(request, plan, **definition), plan.tilingKey};
    Result<Launch> launch = launchOf(variant.ports, request.soc, plan, **definition, options);
    if (!launch)
        return Failure(launch.error());
    if (launch->tensorBytes() > maxTracedBytes)
        return refusedTrace(*launch,
                            notRun(Message::tr("its tensors have an unknown size, or more than {} "
                                               "bytes",
                                               withThousands(maxTracedBytes))));
    return Prepared{std::move(variant), std::move(*launch)};
}

Result<std::vector<MaybeReport>> settledReports(const KernelProgram& program,
                                                std::span<const Launch> launches,
                                                const Progress& progress)
{
    Result<std::vector<MaybeReport>> reports = runLaunches(program.path, launches, progress);
    for (std::size_t index = 0; reports && index < launches.size(); ++index) {
        MaybeReport& report = (*reports)[index];
        if (!report)
            continue;
        const Result<std::vector<MaybeReport>> retries =
            runLaunches(program.path, retriesOf(launches[index], *report), progress);
        if (!retries)
            return retries;
        report = settledBy(std::move(*report), *retries, launches[index]);
    }
    return reports;
}

RunFacts runFactsOf(const KernelProgram& program, const Launch& launch,
                    const device::Report& report)
{
    return {launch, report, *program.places, program.places->of(report.sites), program.entry};
}

kernel::Trace traceOfRun(const KernelProgram& program, const Launch& launch,
                         const MaybeReport& report)
{
    if (report)
        return traceOf(runFactsOf(program, launch, *report));
    return refusedTrace(launch,
                        notRun(Message::tr("its process ended without a report; it ran out of "
                                           "memory, or overwrote the memory of the stand-ins"),
                               program.entry.source, program.entry.range));
}

/// Where all of memory is mapped for values, only bytes that seem unwritten give a pointer away.
bool mayHaveUsedPointers(const MaybeReport& report, const Launch& launch)
{
    return report
        && (report->facts.usedPointers
            || (launch.job.facts.computesValues
                && std::ranges::count(report->findings, device::Fault::Unwritten,
                                      &device::Finding::fault)
                    > 0));
}

void runGroup(LaunchGroup& group, KernelPrograms& programs, const Progress& progress,
              std::vector<Result<kernel::Trace>>& traces)
{
    const KernelPrograms::Built program = programs.programFor(group.variant, progress);
    for (Launch& launch : group.launches)
        launch.job.facts.autoSync = !program || (*program)->autoSync;
    const Result<std::vector<MaybeReport>> reports = program.and_then([&](const auto& built) {
        return built->refusal ? std::vector<MaybeReport>()
                              : settledReports(*built, group.launches, progress);
    });
    for (std::size_t index = 0; reports && index < reports->size(); ++index) {
        if (!group.variant.followsPointers
            && mayHaveUsedPointers((*reports)[index], group.launches[index])) {
            group.variant.followsPointers = true;
            return runGroup(group, programs, progress, traces);
        }
    }
    for (std::size_t index = 0; index < group.launches.size(); ++index) {
        const Launch& launch = group.launches[index];
        traces[group.indices[index]] = reports.map([&](const std::vector<MaybeReport>& all) {
            const KernelProgram& built = **program;
            return built.refusal ? refusedTrace(launch, *built.refusal)
                                 : traceOfRun(built, launch, all[index]);
        });
    }
}

} // namespace

Kernel::Kernel(const Operator& host)
    : m_host(host)
    , m_programs(std::make_unique<KernelPrograms>(host))
{
}

Kernel::~Kernel() = default;

std::vector<Result<kernel::Trace>> Kernel::trace(std::span<const Request> requests,
                                                 std::span<const Plan> plans,
                                                 const TraceOptions& options,
                                                 const Progress& progress) const
{
    std::vector<Result<kernel::Trace>> traces(requests.size());
    std::vector<LaunchGroup> groups;
    std::map<std::string, std::size_t> lastGroups;
    for (std::size_t index = 0; index < requests.size(); ++index) {
        auto prepared = prepare(m_host, requests[index], plans[index], options, progress);
        Prepared* ready = prepared ? std::get_if<Prepared>(&*prepared) : nullptr;
        if (ready == nullptr) {
            traces[index] = prepared.map([](auto& each) { return std::get<kernel::Trace>(each); });
            continue;
        }
        const auto [last, isNew] = lastGroups.try_emplace(ready->variant.identity());
        if (isNew || groups[last->second].launches.size() == maxLaunchesPerRun) {
            last->second = groups.size();
            groups.push_back({.variant = std::move(ready->variant)});
        }
        groups[last->second].launches.push_back(std::move(ready->launch));
        groups[last->second].indices.push_back(index);
    }
    // The caller counts its own progress.
    forEachInParallel(groups.size(), Progress(), [&](std::size_t index) {
        if (!progress.cancelled())
            runGroup(groups[index], *m_programs, progress, traces);
    });
    return traces;
}

Result<kernel::Trace> Kernel::trace(const Request& request, const Plan& plan,
                                    const TraceOptions& options, const Progress& progress) const
{
    return trace(std::span(&request, 1), std::span(&plan, 1), options, progress).front();
}

kernel::Timeline Kernel::timeline(const Request& request, const Plan& plan, std::uint32_t core,
                                  const Progress& progress) const
{
    auto prepared = prepare(m_host, request, plan, {.listsTiles = false}, progress);
    if (!prepared)
        return {.whyNot = prepared.error().message};
    if (const kernel::Trace* trace = std::get_if<kernel::Trace>(&*prepared))
        return {.whyNot = trace->whyNot};
    auto& [variant, launch] = std::get<Prepared>(*prepared);
    const KernelPrograms::Built program = m_programs->programFor(variant, progress);
    if (!program)
        return {.whyNot = program.error().message};
    if (const std::optional<Diagnostic>& refusal = (*program)->refusal)
        return {.whyNot = refusal->message};
    launch.job.facts.autoSync = (*program)->autoSync;
    launch.job.facts.recordedCore = static_cast<std::int32_t>(core);
    const Result<std::vector<MaybeReport>> reports =
        runLaunches((*program)->path, {&launch, 1}, progress);
    if (!reports)
        return {.whyNot = reports.error().message};
    const MaybeReport& report = reports->front();
    if (!report)
        return {.whyNot = traceOfRun(**program, launch, report).whyNot};
    return timelineOf(runFactsOf(**program, launch, *report));
}

std::vector<std::string> Kernel::files() const
{
    return m_programs->files();
}

} // namespace opwright::runner
