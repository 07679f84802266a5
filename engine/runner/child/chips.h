#pragma once

#include "runner/child/definition.h"

namespace opwright::runner {

/// The chips that a definition lists and Opwright knows, the default one first if it is among
/// them. Where there is none, the default one.
std::vector<Soc> supportedSocs(const Definition& definition);
/// True also for a definition that lists no chip at all.
bool listsChip(const Definition& definition, const Soc& soc);
/// A `chip-not-probed` for each listed chip that Opwright has no figures for.
Diagnostics unknownChipRemarks(const Definition& definition);

} // namespace opwright::runner
