#include "machine.h"

#include "verdict.h"

namespace standin::device {
namespace {

constexpr size_t maxFindings = 64;
/// So many accesses in a row that only repeat recent ones are polling, and far more are endless.
constexpr int64_t pollingAccesses = 256;
constexpr int64_t endlessAccesses = 50'000;
constexpr int64_t stepsPerReview = 250'000;
/// A run is given up early if at its pace it would need so many times the steps that it has.
constexpr double hopelessFactor = 2;

} // namespace

Machine::Machine(const Job& given)
    : job(given.facts)
    , m_arenaBytes(std::clamp<int64_t>(4 * job.ubBytes, 1 << 20, 1 << 28))
    , m_nextReview(std::min(stepsPerReview, job.maxSteps))
{
    regions.reserve(given.regions.size());
    for (const RegionSpec& spec : given.regions)
        regions.emplace_back(spec, job);
    for (const Region& list : regions) {
        auto* pointer = reinterpret_cast<uint8_t**>(list.data() + list.spec().content.size());
        for (const int32_t member : list.spec().members)
            *pointer++ = regions[member].data();
    }
    for (const int32_t index : given.arguments) {
        const Region* region = index == none ? nullptr : &regions[index];
        // The vendor's launcher passes only the operator's own part of the workspace.
        const bool skips = region != nullptr && region->spec().facts.role == Role::Workspace
            && region->bytes() >= job.systemWorkspaceBytes;
        m_arguments.push_back(
            region == nullptr ? nullptr : region->data() + (skips ? job.systemWorkspaceBytes : 0));
    }
    report.cores.resize(job.blockDim);
}

void Machine::run()
{
    report.facts.finished = scheduler.run(m_arguments);
    judgeRun();
}

int32_t Machine::siteOf(const Site& stack)
{
    // A loop comes to its sites in turn, so the search goes on from the last one.
    const auto count = static_cast<int32_t>(report.sites.size());
    for (int32_t tried = 0; tried < count; ++tried) {
        if (report.sites[m_lastSite] == stack)
            return m_lastSite;
        m_lastSite = m_lastSite + 1 == count ? 0 : m_lastSite + 1;
    }
    report.sites.push_back(stack);
    return m_lastSite = count;
}

int32_t Machine::site()
{
    Site stack{};
    void* address = m_returnAddress;
    void* frame = m_callerFrame;
    for (uint64_t& entry : stack) {
        // The address after a call may belong to the next line.
        entry = reinterpret_cast<uint64_t>(address) - 1;
        if (frame == outermostFrame || !scheduler.isOnStack(frame))
            break;
        address = static_cast<void**>(frame)[1];
        frame = static_cast<void**>(frame)[0];
    }
    return siteOf(stack);
}

void Machine::note(Finding finding)
{
    finding.afterData = report.facts.sawData;
    if (scheduler.isInCore()) {
        finding.site = finding.site == none ? site() : finding.site;
        finding.core = finding.core == none ? scheduler.core().index : finding.core;
    }
    for (Finding& old : report.findings) {
        if (old.fault == finding.fault && old.site == finding.site && old.region == finding.region
            && old.otherSite == finding.otherSite) {
            if (finding.fault != Fault::Unaligned && finding.end > old.end)
                old = finding;
            return;
        }
    }
    if (report.findings.size() < maxFindings || finding.fault >= Fault::WrongResult)
        report.findings.push_back(finding);
}

void Machine::stop(const Finding& finding)
{
    note(finding);
    scheduler.abandon();
}

void Machine::stopFor(Fault fault, const char* detail)
{
    report.detail = detail;
    stop({fault});
}

int64_t Machine::tensorBytes() const
{
    int64_t bytes = 0;
    for (const Region& region : regions)
        bytes += region.spec().facts.role <= Role::Output ? region.bytes() : 0;
    return bytes;
}

void Machine::noteAccess(uint64_t identity)
{
    report.facts.digest = (report.facts.digest ^ identity) * 0x100000001B3U;
    if (std::find(m_recentAccesses.begin(), m_recentAccesses.end(), identity)
        == m_recentAccesses.end()) {
        m_recentAccesses[m_newAccesses++ % m_recentAccesses.size()] = identity;
        m_repeatedAccesses = 0;
    } else if (++m_repeatedAccesses % pollingAccesses == 0 && report.facts.sawData) {
        scheduler.pause();
    }
}

double Machine::progress() const
{
    double furthest = (scheduler.startedCores() - 1.0) / job.blockDim;
    for (const Region& region : regions) {
        if (region.spec().facts.role <= Role::Output && region.movedBytes < region.bytes())
            furthest = std::max(furthest,
                                static_cast<double>(region.movedBytes)
                                    / static_cast<double>(region.bytes()));
    }
    return furthest;
}

void Machine::review()
{
    const auto steps = static_cast<double>(m_steps);
    const auto bytes = static_cast<double>(tensorBytes());
    const bool isOut = m_isHurried || m_steps > job.maxSteps;
    // No core of a sound kernel takes many more steps than the square of the tensors' bytes.
    if (steps / scheduler.startedCores() > 5e5 + 16 * bytes * bytes
        || (isOut && m_repeatedAccesses > std::max(endlessAccesses, tensorBytes())))
        stop({Fault::Endless, none, 0, 0, 0, m_steps});
    const double done = progress();
    if (isOut
        || (done > 0 && steps / done > hopelessFactor * static_cast<double>(job.maxSteps)
            && m_steps > job.maxSteps / 64))
        stop({Fault::CutShort, none, 0, 0, 0, m_steps});
    m_nextReview = std::min(m_steps + stepsPerReview, job.maxSteps);
}

int architecture()
{
    return machine->job.architecture;
}

void missing(const char* name)
{
    enter();
    machine->stopFor(Fault::Missing, name);
}

void overflowField(int64_t value, int64_t most)
{
    // The constructor of a global may come here before any core runs.
    if (machine == nullptr)
        return;
    enter();
    machine->note({Fault::FieldOverflow, none, 0, 0, most, value});
}

void failAssertion(const char* condition)
{
    enter();
    machine->stopFor(Fault::Assertion, condition);
}

} // namespace standin::device
