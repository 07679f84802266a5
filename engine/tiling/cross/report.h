#pragma once

#include "tiling/cross/case_table.h"
#include "tiling/cross/simulator.h"

namespace opwright::tiling::cross {

/// All that the command line says about one case.
struct Report
{
    TiledCase tiled;
    /// Empty unless asked for.
    std::vector<Step> steps;
    std::optional<Simulation> simulation;
};

std::string reportText(const Report& report, const Message::Translator& translator = {});
std::string reportJson(const Report& report);

} // namespace opwright::tiling::cross
