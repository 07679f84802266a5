#pragma once

#include "core/json.h"
#include "tiling/sweep/sweep.h"

#include <functional>

namespace opwright::tiling {

/// Takes the text piece by piece, since a sweep's can run to hundreds of megabytes.
using TextSink = std::function<void(std::string_view)>;

/// `knobValueText` as a number.
Json knobValueJson(Knob knob, std::int64_t value);

/// A row for each case: `line`, each axis, each measure, and `hazards` parted by spaces.
void writeSweepCsv(const Sweep& sweep, const TextSink& sink);
/// `{"function","axes","hostOnly","lines":[{"label","hazards","cases":[…]}]}`, a case a line.
void writeSweepJson(const Sweep& sweep, const TextSink& sink);
/// For people: of each line, the range of every measure and where each hazard occurs.
std::string sweepSummary(const Sweep& sweep, const Message::Translator& translator = {});
/// One for each rule on each line, with the words and the place of its first case.
Diagnostics sweepFindings(const Sweep& sweep);

} // namespace opwright::tiling
