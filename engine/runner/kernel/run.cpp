#include "runner/kernel/run.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "core/process.h"
#include "core/temp_folder.h"
#include "runner/kernel/tensor_file.h"

#include <algorithm>
#include <deque>

namespace opwright::runner {
namespace {

std::string resultPath(const TempFolder& folder, std::size_t job, std::size_t region)
{
    return formatted("{}/result-{}-{}", folder.path(), job, region);
}

std::string jobsText(std::span<const Launch> launches, const TempFolder& folder)
{
    standin::wire::Writer writer;
    for (std::size_t index = 0; index < launches.size(); ++index) {
        device::Job job = launches[index].job;
        for (std::size_t region = 0; region < job.regions.size(); ++region) {
            if (std::string& path = job.regions[region].resultFile; !path.empty())
                path = resultPath(folder, index, region);
        }
        device::passJob(device::Sender{writer}, job);
    }
    return std::string(writer.bytes());
}

/// A kernel with a wild pointer can overwrite its own report.
bool isSound(const device::Report& report, const device::Job& job)
{
    const auto within = [](std::int32_t index, const auto& list) {
        return index >= 0 && index < std::ssize(list);
    };
    return report.regions.size() == job.regions.size()
        && std::ssize(report.cores) == job.facts.blockDim
        && std::ranges::all_of(report.findings,
                               [&](const device::Finding& each) {
                                   return each.fault <= device::Fault::CutShort
                                       && (each.region == device::none
                                           || within(each.region, job.regions));
                               })
        && std::ranges::all_of(report.ranges, [&](const device::RangeRecord& each) {
               return within(each.core, report.cores) && within(each.region, job.regions)
                   && each.tile >= 0 && each.tile < job.facts.maxSteps;
           });
}

Result<> keepResults(const Launch& launch, std::size_t index, const TempFolder& folder)
{
    std::deque<std::string> contents;
    std::vector<OutputFile> files;
    for (std::size_t region = 0; region < launch.job.regions.size(); ++region) {
        const std::string& path = launch.job.regions[region].resultFile;
        if (path.empty())
            continue;
        const Result<std::string> bytes = readFile(resultPath(folder, index, region), SIZE_MAX);
        if (!bytes)
            return Failure(bytes.error());
        contents.push_back(tensorFileHeader(path, launch.allocations[region].tensor) + *bytes);
        files.push_back({.path = path, .bytes = contents.back()});
    }
    return files.empty() ? Result<>() : writeFiles(files);
}

Result<std::vector<MaybeReport>> readReports(std::span<const Launch> launches,
                                             const TempFolder& folder)
{
    const std::string bytes = readFile(folder.path() + "/reports", SIZE_MAX).value_or("");
    std::vector<MaybeReport> reports(launches.size());
    for (standin::wire::Reader reader(bytes); !reader.atEnd();) {
        const auto index = reader.value<std::uint64_t>();
        device::Report report;
        device::passReport(device::Receiver{reader}, report);
        if (reader.broken() || index >= reports.size() || !isSound(report, launches[index].job))
            continue;
        if (const Result<> kept =
                report.facts.finished ? keepResults(launches[index], index, folder) : Result<>();
            !kept)
            return Failure(kept.error());
        reports[index] = std::move(report);
    }
    return reports;
}

} // namespace

Result<std::vector<MaybeReport>>
runLaunches(const std::string& program, std::span<const Launch> launches, const Progress& progress)
{
    if (launches.empty())
        return {};
    const Result<TempFolder> folder = TempFolder::create();
    if (!folder)
        return Failure(folder.error());
    // Each job limits its own time.
    const ProcessOptions options{.folder = folder->path(),
                                 .timeLimit = std::chrono::hours(24),
                                 .progress = progress,
                                 .input = jobsText(launches, *folder)};
    return runProcess({program, "reports"}, options)
        .and_then([&](const ProcessOutcome& outcome) -> Result<std::vector<MaybeReport>> {
            if (outcome.stopped)
                return inputError(Message::tr("the run was cancelled"));
            return readReports(launches, *folder);
        });
}

} // namespace opwright::runner
