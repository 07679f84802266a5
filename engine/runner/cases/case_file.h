#pragma once

#include "runner/child/operator.h"

namespace opwright::runner {

/// Reading stops at so many bad lines.
inline constexpr std::size_t maxBadCases = 20;

struct FileCase
{
    /// Below the folder that the cases are run in; empty for that folder itself.
    std::string operatorPath;
    Request request;
    /// Its line.
    Source source;
    Range range;
};

struct CaseFile
{
    std::vector<FileCase> cases;
    Diagnostics errors;
};

/// One JSON object a line; empty lines are skipped.
CaseFile readCaseFile(const Source& source);

struct CaseResults
{
    /// One for each case. An error means that it never reached a tiling function.
    std::vector<Result<Plan>> plans;
    /// What there is to say about each build, and each warning of `caseWarnings` once.
    Diagnostics diagnostics;
};

CaseResults runCaseFile(const std::string& folder, const std::vector<FileCase>& cases,
                        Logging logging, const Progress& progress);

/// One line of JSON: `ok`, `blockDim`, `tilingKey`, `workspaces`, `tilingData`, `tilingHex`, and
/// where there are any `fault`, `error`, `hazards` and `log`.
std::string planLine(const Result<Plan>& plan);

} // namespace opwright::runner
