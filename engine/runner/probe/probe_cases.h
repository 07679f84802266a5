#pragma once

#include "tiling/function.h"

namespace opwright::runner {

using namespace tiling;

/// Indices of three cases. Sizes wrap if `huge` tiles exactly as `small` does, although the
/// tiling data does depend on that size, as `control` shows.
struct WrapTest
{
    std::size_t small = 0;
    std::size_t control = 0;
    std::size_t huge = 0;
};

struct ProbeCases
{
    std::vector<Request> requests;
    std::vector<WrapTest> wrapTests;
};

/// The edge cases around `base`, on its chip, in its dtype or in each of the operator's.
ProbeCases probeCases(const Description& description, const Request& base, bool everyDtype);

} // namespace opwright::runner
