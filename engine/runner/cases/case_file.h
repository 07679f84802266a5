#pragma once

#include "core/json.h"
#include "runner/child/operator.h"

namespace opwright::runner {

/// Past so many bad lines, only their own results tell of them.
inline constexpr std::size_t maxReportedBadCases = 20;

struct FileCase
{
    /// Below the folder that the cases are run in; empty for that folder itself.
    std::string operatorPath;
    Request request;
    /// Its line.
    Source source;
    Range range;
    /// Why the line is no case, if it is none.
    std::optional<Error> error;
    /// Its members that mean nothing.
    std::vector<Message> strays;
    bool namesOutputs = false;
    /// Which of the chip's figures it gives. Without `soc`, it is for a chip of the definition.
    bool namesSoc = false;
    bool namesCores = false;
    bool namesUb = false;
};

struct CaseFile
{
    /// With the bad lines. None for a file that is not made of lines at all.
    std::vector<FileCase> cases;
    Diagnostics errors;
};

/// One JSON object a line; empty lines are skipped.
CaseFile readCaseFile(const Source& source);

struct CaseResults
{
    /// One for each case. An error means that it never reached a tiling function.
    std::vector<Result<Plan>> plans;
    /// For each case, what may make its plan another than its author means.
    std::vector<std::vector<Message>> warnings;
    /// What there is to say about each build, and each of the warnings once.
    Diagnostics diagnostics;
};

/// Gets the cases of one operator and family: their indices, what was run, and what came of it.
using PlansTaker = std::function<void(const Operator&, std::span<const std::size_t>,
                                      std::span<const Request>, std::span<const Plan>)>;

/// For inference, every output's shape is inferred, and a case without outputs gets the declared
/// ones.
CaseResults runCaseFile(const std::string& folder, const std::vector<FileCase>& cases,
                        Logging logging, const Progress& progress,
                        const build::Options& options = {}, Purpose purpose = Purpose::Tiling,
                        const PlansTaker& takePlans = {});

/// What `tile` prints: `ok`, `blockDim`, `tilingKey`, `workspaces`, `tilingData`, `tilingHex`, and
/// where there are any `fault`, `error`, `hazards`, `warnings`, `log`, and the
/// `outputShapes` and `outputDtypes` that inference gave.
Json planJson(const Result<Plan>& plan, std::span<const Message> warnings = {});
/// What `infer` prints: `ok`, `outputShapes` and `outputDtypes`, and where there are any `fault`,
/// `error`, `hazards`, `warnings` and `log`.
Json inferenceJson(const Result<Plan>& plan, std::span<const Message> warnings = {});

} // namespace opwright::runner
