#include "runner/child/operator.h"

#include "core/text.h"
#include "runner/child/faults.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// Bounds the size of what one child process sends back.
constexpr std::size_t maxCasesPerRun = 4096;

standin::LogLevel levelOf(Logging logging)
{
    if (logging == Logging::None)
        return standin::LogLevel::Silent;
    return logging == Logging::All ? standin::LogLevel::Debug : standin::LogLevel::Error;
}

Result<> runOn(const Program& program, std::span<const Request> requests, Logging logging,
               const Progress& progress, const Operator::Taker& take)
{
    CaseList cases;
    for (const Request& request : requests) {
        Result<> added =
            program.definitionOf(request.opType).and_then([&](const Definition* definition) {
                return cases.add(request, *definition);
            });
        if (!added)
            return added;
    }
    FaultReporter reporter(program.build.program);
    return runCases(program.build.program, cases, levelOf(logging), progress,
                    [&](std::size_t index, const Outcome& outcome) {
                        take(index, reporter.planOf(outcome, requests[index].soc.cores), outcome);
                    });
}

} // namespace

Result<const Definition*> Program::definitionOf(const std::string& opType) const
{
    if (!build.errors.empty())
        return inputError(
            Message::tr("the operator does not build: {}", build.errors.front().message));
    std::vector<std::string> names;
    for (const Definition& definition : definitions) {
        if (opType.empty() || opType == definition.opType)
            return &definition;
        names.push_back(definition.opType);
    }
    return inputError(Message::tr("there is no tiling function for '{}', only for {}",
                                  abridged(opType), joined(names, ", ")));
}

Result<> Program::check(const Request& request) const
{
    return definitionOf(request.opType).and_then([&](const Definition* definition) {
        return CaseList().add(request, *definition);
    });
}

Operator::Operator(const std::string& path)
    : m_folder(build::operatorFolderOf(path))
{
}

Result<std::shared_ptr<const Program>> Operator::program(const std::string& family,
                                                         const Progress& progress) const
{
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_programs.find(family); known != m_programs.end())
            return known->second;
    }
    Result<build::Build> build =
        build::findSources(m_folder, family).and_then([&](const build::Sources& sources) {
            return build::buildOperator(sources, progress);
        });
    if (!build)
        return Failure(build.error());
    Program program{.build = std::move(*build)};
    if (program.build.errors.empty()) {
        if (Result<std::vector<Definition>> definitions =
                readDefinitions(program.build.program, family, progress))
            program.definitions = std::move(*definitions);
        else if (definitions.error().kind == Error::Kind::Io)
            return Failure(definitions.error());
        else
            program.build.errors.push_back(
                {.rule = "start-up", .message = definitions.error().message});
    }
    if (progress.cancelled())
        return inputError(Message::tr("the build was cancelled"));
    const std::scoped_lock lock(m_mutex);
    return m_programs.emplace(family, std::make_shared<const Program>(std::move(program)))
        .first->second;
}

Result<> Operator::run(std::span<const Request> requests, Logging logging, const Progress& progress,
                       const Taker& take) const
{
    for (std::size_t first = 0; first < requests.size();) {
        const std::string& family = requests[first].soc.family;
        std::size_t count = 1;
        while (first + count < requests.size() && count < maxCasesPerRun
               && requests[first + count].soc.family == family)
            ++count;
        Result<> done =
            program(family, progress).and_then([&](const std::shared_ptr<const Program>& built) {
                return runOn(*built, requests.subspan(first, count), logging, progress,
                             [&](std::size_t index, Plan plan, const Outcome& outcome) {
                                 take(first + index, std::move(plan), outcome);
                             });
            });
        if (!done)
            return done;
        first += count;
    }
    return {};
}

Result<std::vector<Plan>> Operator::plans(std::span<const Request> requests, Logging logging,
                                          const Progress& progress) const
{
    std::vector<Plan> plans;
    return run(requests, logging, progress,
               [&](std::size_t, Plan plan, const Outcome&) { plans.push_back(std::move(plan)); })
        .map([&] { return std::move(plans); });
}

} // namespace opwright::runner
