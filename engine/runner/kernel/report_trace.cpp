#include "runner/kernel/report_trace.h"

#include "core/text.h"
#include "kernel/listed_tiles.h"
#include "kernel/rules/ub_overflow.h"
#include "runner/kernel/rules/kernel_not_run.h"

#include <algorithm>
#include <set>

namespace opwright::runner {
namespace {

std::uint64_t asCount(std::int64_t value)
{
    return static_cast<std::uint64_t>(std::max<std::int64_t>(value, 0));
}

void addBuffers(const RunFacts& run, kernel::Trace& trace)
{
    for (const device::BufferRecord& record : run.report.buffers) {
        const auto role = static_cast<kernel::Buffer::Role>(std::clamp(record.position, 0, 2));
        const std::string name = run.bufferAt(record.site);
        for (std::int64_t index = 0; index < std::min(record.count, 255); ++index)
            trace.buffers.push_back({name, role, asCount(record.offset + index * record.bytesEach),
                                     asCount(record.bytesEach), run.placeOf(record.site)});
    }
    trace.ubBytes = asCount(run.report.facts.ubBytes);
}

kernel::Region regionOf(const device::RangeRecord& range)
{
    return {static_cast<std::uint32_t>(range.region),
            range.written,
            asCount(range.offset),
            asCount(range.bytes),
            asCount(range.rows),
            asCount(range.stride)};
}

void addShares(const device::Report& report, kernel::Trace& trace)
{
    std::vector<std::vector<kernel::Region>> regions(report.cores.size());
    for (const device::RangeRecord& range : report.ranges) {
        if (range.region < std::ssize(trace.tensors))
            regions[asCount(range.core)].push_back(regionOf(range));
    }
    for (std::size_t core = 0; core < regions.size(); ++core) {
        kernel::Share& share = trace.shares.emplace_back();
        share.tiles = asCount(report.cores[core].tiles);
        if (!report.facts.rangesDropped)
            share.regions = kernel::joinedRegions(std::move(regions[core]));
    }
}

void addTiles(const RunFacts& run, kernel::Trace& trace)
{
    const device::Report& report = run.report;
    for (const device::CoreRecord& core : report.cores)
        trace.tileCount += asCount(core.tiles);
    if (run.launch.job.facts.joinsTiles)
        return addShares(report, trace);
    if (!run.launch.job.facts.keepsRanges || report.facts.rangesDropped)
        return;
    std::vector<std::vector<kernel::TileRegions>> cores(report.cores.size());
    bool usesWorkspace = false;
    for (const device::RangeRecord& range : report.ranges) {
        const auto tensor = static_cast<std::uint32_t>(range.region);
        std::vector<kernel::TileRegions>& tiles = cores[asCount(range.core)];
        // Values that were read for a tile which never began count with the last one.
        const auto begun = asCount(report.cores[asCount(range.core)].tiles);
        const auto tile =
            begun == asCount(range.tile) && begun > 0 ? begun - 1 : asCount(range.tile);
        tiles.resize(std::max<std::size_t>(tiles.size(), tile + 1));
        usesWorkspace = usesWorkspace || tensor + 1 == trace.tensors.size();
        if (tensor < trace.tensors.size())
            tiles[tile].push_back(regionOf(range));
    }
    if (!usesWorkspace)
        trace.tensors.pop_back();
    trace.tiles = std::make_shared<kernel::ListedTiles>(std::move(cores), trace.tensors);
    trace.tileCount = trace.tiles->count();
}

/// Findings with the same text here are one mistake: a line that is reached along several paths,
/// or a buffer that is too small for several lines.
std::string causeOf(const device::Finding& finding, const RunFacts& run)
{
    const bool isOfBuffer = finding.fault == device::Fault::ReadPastBuffer
        || finding.fault == device::Fault::WritePastBuffer;
    const kernel::Place own = isOfBuffer ? kernel::Place() : run.placeOf(finding.site);
    const kernel::Place other = run.placeOf(finding.otherSite);
    return formatted("{} {} {} {} {} {}", static_cast<int>(finding.fault), finding.region, own.file,
                     own.line, other.file, other.line);
}

void addFindings(const RunFacts& run, kernel::Trace& trace)
{
    std::set<std::string> seen;
    for (const device::Finding& finding : run.report.findings) {
        Diagnostic diagnostic = diagnosticOf(finding, run);
        if (!seen.insert(causeOf(finding, run)).second)
            continue;
        if (diagnostic.rule == rules::kernelNotRun.name)
            trace.whyNot = diagnostic.message;
        trace.findings.push_back(std::move(diagnostic));
    }
    // An overflow of the UB is found last, but is often the cause of the rest.
    std::ranges::stable_sort(trace.findings, {}, [](const Diagnostic& each) {
        return std::pair(each.severity, each.rule != rules::ubOverflow.name);
    });
}

/// The first call on a line that is no mere conversion.
std::string callOn(const RelatedPlace& line, kernel::Pipe pipe)
{
    const std::string_view text = line.range ? line.source->slice(*line.range) : "";
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = at;
        while (end < text.size() && isNameCharacter(text[end]))
            ++end;
        const std::string_view name = text.substr(at, end - at);
        const bool isScalar = name.ends_with("etValue");
        if (end < text.size() && (text[end] == '(' || text[end] == '<') && !name.empty()
            && name[0] >= 'A' && name[0] <= 'Z' && isScalar == (pipe == kernel::Pipe::Scalar))
            return std::string(name);
        at = end + 1;
    }
    return {};
}

} // namespace

kernel::Trace traceBefore(const Launch& launch)
{
    const device::Job::Facts& facts = launch.job.facts;
    kernel::Trace trace{.ubLimit = asCount(facts.ubBytes),
                        .blockDim = static_cast<std::uint32_t>(facts.blockDim),
                        .chipCores = static_cast<std::uint32_t>(facts.cores)};
    for (std::size_t index = 0; index < launch.allocations.size(); ++index) {
        const device::RegionSpec::Facts& region = launch.job.regions[index].facts;
        const auto& [name, tensor] = launch.allocations[index];
        const bool isWorkspace = region.role == device::Role::Workspace;
        const std::uint64_t size = isWorkspace ? 1 : std::max(dtypeBits(tensor.dtype) / 8, 1U);
        trace.tensors.push_back(
            {name, static_cast<kernel::Tensor::Role>(region.role), asCount(region.bytes), size,
             tensor.shape.size() > 1 ? size * asCount(tensor.shape.back()) : 0});
        if (isWorkspace)
            break;
    }
    return trace;
}

kernel::Trace traceOf(const RunFacts& run)
{
    kernel::Trace trace = traceBefore(run.launch);
    addBuffers(run, trace);
    addFindings(run, trace);
    trace.ran = trace.whyNot.empty();
    for (std::size_t index = 0; index < trace.tensors.size(); ++index) {
        const device::RegionRecord& record = run.report.regions[index];
        const device::RegionSpec::Facts& region = run.launch.job.regions[index].facts;
        const bool isKnown = record.coveredBytes == region.bytes
            || !(record.writtenUntraced || region.mayStayUnwritten
                 || run.launch.allocations[index].tensor.infersShape);
        if (trace.ran && isKnown && region.role == device::Role::Output)
            trace.tensors[index].written = asCount(record.coveredBytes);
    }
    if (trace.ran)
        addTiles(run, trace);
    for (const std::string_view line : wordsOf(run.report.log, "\r\n"))
        trace.log.emplace_back(line);
    return trace;
}

kernel::Timeline timelineOf(const RunFacts& run)
{
    kernel::Timeline timeline{.cutShort = run.report.facts.stepsDropped};
    const auto isEarlier = [&](std::int32_t index) {
        return index >= 0 && index < std::ssize(timeline.steps);
    };
    for (const device::StepRecord& record : run.report.steps) {
        kernel::Step step{.pipe = static_cast<kernel::Pipe>(static_cast<std::size_t>(record.pipe)
                                                            % kernel::pipeCount),
                          .place = run.placeOf(record.site)};
        step.name = callOn(run.places.lineAt(step.place), step.pipe);
        step.buffer = run.places.bufferNamedAt(run.placeOf(record.bufferSite));
        for (const std::int32_t index : record.after) {
            if (isEarlier(index))
                step.after.push_back(static_cast<std::uint32_t>(index));
        }
        if (isEarlier(record.overtakes))
            step.overtakes = static_cast<std::uint32_t>(record.overtakes);
        timeline.steps.push_back(std::move(step));
    }
    if (timeline.steps.empty())
        timeline.whyNot = Message::tr("this core copies and computes nothing");
    return timeline;
}

} // namespace opwright::runner
