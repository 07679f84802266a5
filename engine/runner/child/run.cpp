#include "runner/child/run.h"

#include "build/cache.h"
#include "core/atomic_write.h"
#include "core/files.h"
#include "core/text.h"

namespace opwright::runner {

std::vector<Tensor> inferredOutputs(const Request& request, const Outcome& outcome)
{
    if (outcome.outputs.empty())
        return {};
    std::vector<Tensor> outputs = request.outputs;
    wire::Reader reader(outcome.outputs);
    for (Tensor& output : outputs) {
        const auto inferred = reader.value<wire::InferredOutput>();
        output.dtype = static_cast<Dtype>(inferred.dtype);
        reader.list(output.shape);
        output.infersShape = inferred.guessed != 0;
        output.infersDtype = false;
    }
    return outputs;
}

Result<> runCases(const std::string& program, const CaseList& cases, standin::LogLevel logLevel,
                  const Progress& progress,
                  const std::function<void(std::size_t, const Outcome&)>& take,
                  const wire::Schedule& schedule)
{
    // The harness limits each case; this only ends a harness that has itself stopped.
    const auto timeLimit = startTimeLimit * (4 + cases.size());
    const Result<std::string> bytes = TempFolder::create().and_then([&](const TempFolder& folder) {
        return writeFile(folder.path() + "/cases", cases.bytes()).and_then([&] {
            return runHarness(program, "run", folder,
                              {"cases", std::to_string(static_cast<int>(logLevel)),
                               formatted("{}", schedule.secondsPerCase),
                               std::to_string(schedule.patientHangs),
                               std::to_string(schedule.casesPerLife)},
                              {.timeLimit = timeLimit, .progress = progress});
        });
    });
    if (!bytes)
        return Failure(bytes.error());

    wire::Reader reader(*bytes);
    Outcome outcome{};
    std::string_view structName;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        static_cast<wire::Outcome&>(outcome) = reader.value<wire::Outcome>();
        reader.list(outcome.numbers);
        outcome.tilingData = reader.text();
        outcome.detail = reader.text();
        outcome.log = reader.text();
        outcome.outputs = reader.text();
        outcome.keyArguments = reader.text();
        if (reader.broken())
            return inputError(
                Message::tr("the operator corrupted the helper program that runs it"));
        const bool tiled = outcome.ending == wire::Ending::Tiled;
        if (tiled && !outcome.detail.empty())
            structName = outcome.detail == wire::noStruct ? std::string_view() : outcome.detail;
        outcome.structName = tiled ? structName : std::string_view();
        take(index, outcome);
    }
    return {};
}

Result<std::string> runHarness(const std::string& program, const std::string& mode,
                               const TempFolder& folder, const std::vector<std::string>& arguments,
                               ProcessOptions options)
{
    std::vector<std::string> command{program, mode, "output"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    options.folder = folder.path();
    build::useCached(program);
    const Result<ProcessOutcome> outcome = runProcess(std::move(command), options);
    if (!outcome)
        return Failure(outcome.error());
    if (outcome->stopped)
        return inputError(Message::tr("the operator was stopped before it had answered"));
    if (outcome->signal != 0)
        return inputError(Message::tr("the operator ended with {} outside its tiling function, in "
                                      "its definition or a global's constructor",
                                      signalName(outcome->signal)));
    if (outcome->exitCode != 0)
        return ioError(Message::tr("the program that runs the operator failed with status {}: {}",
                                   outcome->exitCode, abridged(trimmed(outcome->err))));
    return readFile(folder.path() + "/output", wire::maxMemoryBytes);
}

std::string signalName(int number)
{
    const char* name = ::sigabbrev_np(number);
    return name != nullptr ? formatted("SIG{}", name) : formatted("SIG{}", number);
}

} // namespace opwright::runner
