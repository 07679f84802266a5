#pragma once

#include "core/process.h"
#include "core/temp_folder.h"
#include "runner/child/case_list.h"
#include "standin/protocol/log_level.h"
#include "standin/protocol/outcome.h"

#include <functional>

namespace opwright::runner {

/// For the constructors of the operator's globals and of its definition.
inline constexpr std::chrono::seconds startTimeLimit{20};

/// How one case ended. The views last as long as the call that it is given to.
struct Outcome : wire::Outcome
{
    /// Its workspace sizes or, after a fault, the addresses on its stack.
    std::vector<std::uint64_t> numbers;
    std::string_view tilingData;
    /// The qualified name of the tiling struct, where known.
    std::string_view structName;
    /// See `wire::Ending`.
    std::string_view detail;
    std::string_view log;
    /// In the form of the wire; see `inferredOutputs`.
    std::string_view outputs;
    /// As in "mode=1, dtype=0". Only with the whole log, and for a key of `GET_TPL_TILING_KEY`.
    std::string_view keyArguments;

    bool returned() const { return ending <= wire::Ending::Overran; }
};

/// The request's outputs as inference left them. `infersShape` stays set only where a shape is
/// still the request's guess. None where inference did not run, or did not end well.
std::vector<Tensor> inferredOutputs(const Request& request, const Outcome& outcome);

/// Runs the cases in a child process, and hands over their outcomes in order. Each starts from the
/// operator's first state, unless the schedule has cases share a life.
Result<> runCases(const std::string& program, const CaseList& cases, standin::LogLevel logLevel,
                  const Progress& progress,
                  const std::function<void(std::size_t, const Outcome&)>& take,
                  const wire::Schedule& schedule = {});

/// Runs `program` in `folder`, and returns what it wrote.
Result<std::string> runHarness(const std::string& program, const std::string& mode,
                               const TempFolder& folder, const std::vector<std::string>& arguments,
                               ProcessOptions options);

/// As in "SIGSEGV".
std::string signalName(int number);

} // namespace opwright::runner
