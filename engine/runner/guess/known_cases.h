#pragma once

#include "runner/child/operator.h"

// Cases that someone wrote for an operator, each put on the chip `soc`.
namespace opwright::runner {

/// The one under `cases` in the project's settings. A chip of that family that it names stays.
/// Fails with the file and line of a case that cannot be read.
Result<std::optional<Request>> startingCase(const Operator& target, const Definition& definition,
                                            const Soc& soc);

/// Those that its unit tests spell out for a chain of fakers, the largest first. This runs nothing,
/// and so cannot tell which of them are meant to be refused.
std::vector<Request> writtenTestCases(const Operator& target, const Definition& definition,
                                      const Soc& soc);

/// Those, and those of its other unit tests that are expected to be tiled, the largest first, since
/// a test's tiny shapes are often a special case. This builds and runs the tests.
std::vector<Request> unitTestCases(const Operator& target, const Definition& definition,
                                   const Soc& soc, const Progress& progress);

} // namespace opwright::runner
