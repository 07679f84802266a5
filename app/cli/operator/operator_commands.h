#pragma once

#include "app/cli/command.h"
#include "runner/function.h"
#include "tiling/case_options.h"
#include "tiling/sweep/spec.h"

namespace opwright::cli {

Command tileCommand();
Command inferCommand();
Command traceCommand();
Command casesCommand();
Command probeCommand();
Command diffCommand();
Command newCommand();

/// `options`, followed by those of every command that builds an operator.
std::vector<Option> withBuildOptions(std::vector<Option> options);
Result<build::Options> givenBuildOptions(const Arguments& arguments);

/// Whether no option concerns the chip, so that a command takes each that the definition lists.
bool leavesChipOpen(const tiling::CaseOptions& options);

/// To standard error: where the cases ran, and where they did not.
void printChips(const std::vector<std::string>& chips, const Diagnostics& remarks);

/// Builds the operator at `path`, and prints to standard error what there is to say about it. Its
/// type is that of `--op-type`, or else of `--case`, or else `savedType`. What it prints is
/// also added to `findings`.
Result<runner::OperatorFunctionPtr> loadGivenOperator(const std::string& path,
                                                      const Arguments& arguments,
                                                      const std::string& savedType = {},
                                                      Diagnostics* findings = nullptr);

/// For SARIF, whose readers show no finding without a file: those get the operator's first source.
Diagnostics locatedIn(Diagnostics findings, const runner::OperatorFunction& function);

/// "1 case", or as in "2,048 cases".
Message casesText(std::size_t count);

/// `function` with the fields of every struct that a sample of the sweep's cases fills. Warns if
/// neither those nor the operator's example are tiled.
runner::OperatorFunctionPtr withSweptStructs(const runner::OperatorFunctionPtr& function,
                                             const tiling::SweepSpec& spec);

} // namespace opwright::cli
