#pragma once

#include "runner/cases/case_file.h"
#include "runner/kernel/kernel.h"

namespace opwright::runner {

struct CaseTraces
{
    CaseResults host;
    /// One for each case. It did not run where the case has no plan.
    std::vector<Result<kernel::Trace>> traces;
};

/// Runs inference, tiling and the kernel. The files that a case names count from its own file.
CaseTraces traceCaseFile(const std::string& folder, std::vector<FileCase> cases, Logging logging,
                         const TraceOptions& options, const build::Options& buildOptions,
                         const Progress& progress);

/// What `trace` prints: that of `planJson`, with `kernel`, and with `hazards` as objects.
Json traceJson(const Result<Plan>& plan, const Result<kernel::Trace>& trace,
               std::span<const Message> warnings = {});

} // namespace opwright::runner
