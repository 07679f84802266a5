#include "runner/kernel/made_up_data.h"

#include <algorithm>

namespace opwright::runner {
namespace {

using device::Fault;
using device::Report;

bool isDoubted(const device::Finding& finding)
{
    // These hold whichever way the kernel came to its line.
    constexpr std::array certain{
        Fault::UbOverflow,        Fault::TooManyBuffers, Fault::TilingShort,
        Fault::UnsetQueue,        Fault::UnsetLocal,     Fault::LacksDtype,
        Fault::BarrierAboveCores, Fault::Missing,        Fault::CutShort};
    return finding.afterData && std::ranges::count(certain, finding.fault) == 0;
}

/// Which bytes are written, and by whom, means nothing once it follows made-up indices.
bool isAboutAddresses(Fault fault)
{
    return fault == Fault::Unwritten || fault == Fault::Overlap || fault == Fault::CacheLine
        || fault == Fault::UnorderedGlobal || fault == Fault::ReadsTooEarly;
}

device::Site siteAt(const Report& report, std::int32_t index)
{
    return index >= 0 && index < std::ssize(report.sites)
        ? report.sites[static_cast<std::size_t>(index)]
        : device::Site();
}

bool alsoFinds(const Report& other, const Report& report, const device::Finding& finding)
{
    // The stack of a signal reaches into the C library, which each process has at another address.
    const bool bySignal = finding.fault == Fault::Endless || finding.fault == Fault::Signal
        || finding.fault == Fault::PointerPastTensor;
    return std::ranges::any_of(other.findings, [&](const device::Finding& each) {
        return each.fault == finding.fault && each.region == finding.region
            && (bySignal || siteAt(other, each.site) == siteAt(report, finding.site));
    });
}

/// Lengths, offsets and indices have rules of their own, which no made-up value need meet.
bool makesUpIntegers(const Launch& launch, int leastBits = 0)
{
    return std::ranges::any_of(launch.job.regions, [&](const device::RegionSpec& region) {
        const device::Element element = region.facts.element;
        return region.facts.isMadeUp && !element.isReal() && element.bits >= leastBits;
    });
}

/// The kernel checks such an integer, or takes it for an address, as that of a hash table.
bool refusesData(const device::Finding& finding, const Launch& launch)
{
    constexpr std::int64_t firstPage = 4096;
    if (finding.fault == Fault::Signal)
        return finding.begin >= 0 && finding.begin < firstPage && makesUpIntegers(launch, 64);
    return finding.fault == Fault::Assertion && makesUpIntegers(launch);
}

bool wasCutShort(const MaybeReport& report)
{
    return !report
        || std::ranges::count(report->findings, Fault::CutShort, &device::Finding::fault) > 0;
}

} // namespace

std::vector<Launch> retriesOf(const Launch& launch, const Report& report)
{
    if (std::ranges::none_of(report.findings, isDoubted) || launch.tensorBytes() > maxRetriedBytes
        || (launch.job.facts.computesValues && !launch.makesUpData()))
        return {};
    std::vector<Launch> retries(2, launch);
    retries[0].job.facts.filling = device::Filling::Ones;
    retries[1].job.facts.filling = device::Filling::Mixed;
    if (std::ranges::count(report.findings, Fault::Unwritten, &device::Finding::fault) > 0
        && makesUpIntegers(launch))
        retries.emplace_back(launch).job.facts.filling = device::Filling::Large;
    for (Launch& retry : retries) {
        retry.job.facts.computesValues = true;
        for (device::RegionSpec& region : retry.job.regions)
            region.resultFile.clear();
    }
    return retries;
}

Report settledBy(Report report, std::span<const MaybeReport> retries, const Launch& launch)
{
    const bool dataIsReal = launch.job.facts.computesValues && !launch.makesUpData();
    if (retries.empty() || std::ranges::any_of(retries.first(2), wasCutShort)) {
        for (device::Finding& finding : report.findings)
            finding.afterData = !dataIsReal && isDoubted(finding);
        return report;
    }
    std::vector<const Report*> runs{&*retries[0], &*retries[1]};
    // Without any made-up input, the first run only lacked the values that the kernel computes.
    if (launch.makesUpData())
        runs.insert(runs.begin(), &report);
    const auto finished =
        std::ranges::find_if(runs, [](const Report* run) { return run->facts.finished; });
    const Report& shown = finished != runs.end() ? **finished : *runs.front();
    const auto differs = [&](const Report* run) { return run->facts.digest != shown.facts.digest; };
    // Large integers are wrong as indices, so all that their run tells is whether addresses move.
    const bool followsData = std::ranges::any_of(runs, differs)
        || (retries.size() > 2 && retries[2] && differs(&*retries[2]));

    Report settled = shown;
    std::erase_if(settled.findings, [&](const device::Finding& finding) {
        return isDoubted(finding)
            && ((followsData && isAboutAddresses(finding.fault))
                || !std::ranges::all_of(
                    runs, [&](const Report* run) { return alsoFinds(*run, shown, finding); }));
    });
    for (device::Finding& finding : settled.findings) {
        if (finding.afterData && refusesData(finding, launch))
            finding.fault = Fault::RefusesData;
        finding.afterData = false;
    }
    for (device::RegionRecord& region : settled.regions)
        region.writtenUntraced |= followsData;
    return settled;
}

} // namespace opwright::runner
