#pragma once

#include "tiling/knob.h"

namespace opwright::tiling {

/// What differs between the cases that one text stands for.
struct Varied
{
    std::vector<Knob> knobs;
    bool dtype = false;
    bool soc = false;
};

/// The first input's shape with a letter for each axis among `knobs`, as in "8x3xN".
std::string shapePatternText(const Request& request, std::span<const Knob> knobs);
/// As in "8x3x1024, dim 1, float16, Ascend910B2", with the UB and cores where they were changed.
std::string caseText(const Request& request, const Varied& varied = {});

/// As in "float16[64x0] float16[0] (Ascend910B2)".
std::string inputsText(const Request& request);

} // namespace opwright::tiling
