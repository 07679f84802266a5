#pragma once

#include "build/build_spec.h"
#include "core/json.h"
#include "core/progress.h"
#include "tiling/request.h"

namespace opwright::runner {

/// A case that one of an operator's own unit tests tiles.
struct TestCase
{
    /// As in "AddTiling.float16".
    std::string test;
    std::string file;
    int line = 0;
    tiling::Request request;
    /// Those of `ok`, `blockDim`, `tilingKey`, `workspaces`, `tilingData` and `tilingDataStart`
    /// that the test asserts.
    Json expect = Json::object();
};

struct TestCases
{
    std::vector<TestCase> cases;
    /// One for each test or file that gave no case.
    Diagnostics unread;
    /// The files of tiling tests, and how many of them gave a case.
    std::size_t files = 0;
    std::size_t filesRead = 0;
};

/// Builds and runs the tiling tests of the operator that `path` names, against a stand-in that only
/// records. That runs the user's code, but no tiling function.
Result<TestCases> readTestCases(const std::string& path, const build::Options& options,
                                const Progress& progress = {});

/// A line for `tile`: the case, with `expect`, and the test's name as `why`.
Json toJson(const TestCase& each);

} // namespace opwright::runner
