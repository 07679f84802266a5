#include "runner/child/operator.h"

#include "build/host_spec.h"
#include "core/text.h"
#include "runner/child/faults.h"
#include "runner/rules/start_up.h"
#include "tree/operators.h"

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

/// Names the true cause where a case needs inference whose sources were left out.
Result<> checkInference(const Program& program, const Request& request)
{
    if (program.build.extraErrors.empty()
        || std::ranges::none_of(request.outputs, &Tensor::infersShape)
        || program.definitionOf(request.opType)
               .map([](const Definition* found) { return found->infersShapes; })
               .value_or(true))
        return {};
    const Diagnostic& cause = program.build.extraErrors.front();
    return inputError(
        Message::tr("an output has no shape, and shape inference does not build: {} ({})",
                    cause.message, cause.file()));
}

Result<> runOn(const Program& program, std::span<const Request> requests, Logging logging,
               const Progress& progress, const Operator::Taker& take, const Schedule& schedule)
{
    CaseList cases(program.purpose);
    std::vector<const Definition*> definitions;
    for (const Request& request : requests) {
        if (Result<> possible = checkInference(program, request); !possible)
            return possible;
        Result<> added =
            program.definitionOf(request.opType).and_then([&](const Definition* definition) {
                definitions.push_back(definition);
                return cases.add(request, *definition);
            });
        if (!added)
            return added;
    }
    const auto takeOutcome = [&](std::size_t index, const Outcome& outcome) {
        take(index, program.reporter->planOf(outcome, requests[index], *definitions[index]),
             outcome);
    };
    return runCases(program.build.program, cases, levelOf(logging), progress, takeOutcome,
                    schedule);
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
    if (purpose == Purpose::Inference)
        return inputError(Message::tr("there is no shape inference for '{}', only for {}",
                                      abridged(opType), joined(names, ", ")));
    return inputError(Message::tr("there is no tiling function for '{}', only for {}",
                                  abridged(opType), joined(names, ", ")));
}

Result<> Program::check(const Request& request) const
{
    return definitionOf(request.opType).and_then([&](const Definition* definition) {
        return checkInference(*this, request).and_then([&] {
            return CaseList(purpose).add(request, *definition);
        });
    });
}

Operator::Operator(const std::string& path, build::Options options, Purpose purpose)
    : m_folder(tree::operatorFolderOf(path))
    , m_options(std::move(options))
    , m_purpose(purpose)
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
    const Result<build::BuildSpec> spec = m_purpose == Purpose::Tiling
        ? build::hostSpec(m_folder, family, m_options)
        : build::inferenceSpec(m_folder, m_options);
    Result<build::Build> build = spec.and_then(
        [&](const build::BuildSpec& found) { return build::buildProgram(found, progress); });
    if (!build)
        return Failure(build.error());
    Program program{.build = std::move(*build), .purpose = m_purpose};
    program.reporter = std::make_shared<FaultReporter>(program.build.program);
    if (program.build.errors.empty()) {
        if (Result<std::vector<Definition>> definitions = readDefinitions(
                program.build.program, family, m_purpose, spec->onlyTypes, progress))
            program.definitions = std::move(*definitions);
        else if (definitions.error().kind == Error::Kind::Io)
            return Failure(definitions.error());
        else
            program.build.errors.push_back(rules::startUp.finding(definitions.error().message));
    }
    if (progress.cancelled())
        return inputError(Message::tr("the build was cancelled"));
    const std::scoped_lock lock(m_mutex);
    return m_programs.emplace(family, std::make_shared<const Program>(std::move(program)))
        .first->second;
}

Result<> Operator::run(std::span<const Request> requests, Logging logging, const Progress& progress,
                       const Taker& take, const Schedule& schedule) const
{
    for (std::size_t first = 0; first < requests.size();) {
        const std::string& family = requests[first].soc.family;
        std::size_t count = 1;
        while (first + count < requests.size() && count < maxCasesPerRun
               && requests[first + count].soc.family == family)
            ++count;
        Result<> done =
            program(family, progress).and_then([&](const std::shared_ptr<const Program>& built) {
                return runOn(
                    *built, requests.subspan(first, count), logging, progress,
                    [&](std::size_t index, Plan plan, const Outcome& outcome) {
                        take(first + index, std::move(plan), outcome);
                    },
                    schedule);
            });
        if (!done)
            return done;
        first += count;
    }
    return {};
}

Result<std::vector<Plan>> Operator::plans(std::span<const Request> requests, Logging logging,
                                          const Progress& progress, const Schedule& schedule) const
{
    std::vector<Plan> plans;
    return run(
               requests, logging, progress,
               [&](std::size_t, Plan plan, const Outcome&) { plans.push_back(std::move(plan)); },
               schedule)
        .map([&] { return std::move(plans); });
}

} // namespace opwright::runner
