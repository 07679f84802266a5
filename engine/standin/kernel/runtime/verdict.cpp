#include "verdict.h"

#include "machine.h"
#include "numbers.h"
#include "pointers.h"

#include <cmath>

namespace standin::device {
namespace {

/// `Select` on a 910B keeps its own data in the last 8 KiB.
constexpr int64_t selectScratchBytes = 8192;

void judgeUb()
{
    const Report& report = machine->report;
    const bool hasThreads = report.facts.simtSite != none;
    const int64_t limit = machine->job.ubBytes - (hasThreads ? simtCacheBytes : 0);
    if (machine->placedBuffers && report.facts.ubBytes <= machine->job.ubBytes)
        return;
    int64_t total = 0;
    for (const BufferRecord& buffer : report.buffers) {
        total += buffer.bytesEach * buffer.count;
        if (total > limit)
            return machine->note({Fault::UbOverflow, none, 0, report.facts.ubBytes, limit, total,
                                  buffer.site,
                                  hasThreads ? report.facts.simtSite : report.buffers.back().site,
                                  report.facts.fullestCore});
    }
}

bool agree(long double got, long double expected, double tolerance)
{
    if (!std::isfinite(got) || !std::isfinite(expected))
        return got == expected || (std::isnan(got) && std::isnan(expected));
    return std::fabs(got - expected) <= tolerance * std::max(1.0L, std::fabs(expected));
}

void judgeValues(const Region& region, int32_t index)
{
    const RegionSpec::Facts& facts = region.spec().facts;
    Finding wrong{Fault::WrongResult, index};
    wrong.limit = facts.bytes * 8 / facts.element.bits;
    const uint8_t* expected =
        mapFile(region.spec().expectedFile,
                facts.expectedOffset + facts.expectedElement.bytesOf(wrong.limit))
        + facts.expectedOffset;
    if (facts.expectedElement.packed() == facts.element.packed()
        && std::memcmp(expected, region.data(), facts.bytes) == 0)
        return;
    for (int64_t element = 0; element < wrong.limit; ++element) {
        const long double got = loadNumber(facts.element, region.data(), element);
        const long double wanted = loadNumber(facts.expectedElement, expected, element);
        if (agree(got, wanted, facts.tolerance) || wrong.amount++ > 0)
            continue;
        wrong.begin = element;
        wrong.got = static_cast<double>(got);
        wrong.expected = static_cast<double>(wanted);
        if (const Write* writer = region.writes.writerOf(element * facts.element.bits / 8)) {
            wrong.site = writer->site;
            wrong.core = writer->core;
        }
    }
    if (wrong.amount > 0)
        machine->note(wrong);
}

/// An operator that works in place writes an input, and leaves the output of that size alone.
bool hasWrittenTwin(const Region& output)
{
    return output.writes.size() == 0
        && std::any_of(machine->regions.begin(), machine->regions.end(), [&](const Region& other) {
               return other.spec().facts.role == Role::Input && other.bytes() == output.bytes()
                   && (other.writes.size() > 0 || other.wasWrittenUntraced());
           });
}

RegionRecord judgeRegion(Region& region, int32_t index)
{
    const RegionSpec::Facts& facts = region.spec().facts;
    for (const bool inCacheLines : {false, true}) {
        for (Finding race : region.writes.races(region.bytes(), inCacheLines)) {
            race.region = index;
            machine->note(race);
        }
    }
    // Cores that poll wait for each other in a way of their own.
    if (std::optional<Finding> early = region.writes.earlyRead(region.reads);
        early && !machine->scheduler.hasPolled()) {
        early->region = index;
        machine->note(*early);
    }
    Finding gaps = region.writes.gaps(region.bytes());
    gaps.region = index;
    const RegionRecord record{region.bytes() - gaps.amount,
                              region.wasWrittenUntraced() || hasWrittenTwin(region)};
    if (!machine->report.facts.finished)
        return record;
    if (facts.role == Role::Output && gaps.amount > 0 && !facts.mayStayUnwritten
        && !record.writtenUntraced && !region.writes.hasAtomics())
        machine->note(gaps);
    if (const Stale stale = region.stale.firstIn(0, region.bytes());
        stale.begin < stale.end && !record.writtenUntraced)
        machine->note({Fault::ReadsUnwritten, index, stale.begin, stale.end, 0, 0, stale.site,
                       stale.bufferSite, stale.core});
    if (!region.spec().expectedFile.empty() && region.bytes() > 0)
        judgeValues(region, index);
    return record;
}

} // namespace

void judgeCore(const Core& core)
{
    const int64_t ubBytes = machine->job.ubBytes;
    core.pipes.finish(core.index);
    if (core.registers.atomic != Atomic::None)
        machine->note(
            {Fault::AtomicLeftOn, none, 0, 0, 0, 0, core.registers.atomicSite, none, core.index});
    if (core.selectSite != none && core.furthestByte > ubBytes - selectScratchBytes
        && core.mostBytes <= ubBytes)
        machine->note({Fault::SelectScratch, none, ubBytes - selectScratchBytes, ubBytes, 0,
                       core.furthestByte, core.selectSite, core.siteOf({0, 0, core.furthestSlot}),
                       core.index});
}

void judgeRun()
{
    judgeUb();
    settlePointerWrites();
    int32_t index = 0;
    for (Region& region : machine->regions)
        machine->report.regions.push_back(judgeRegion(region, index++));
}

} // namespace standin::device
