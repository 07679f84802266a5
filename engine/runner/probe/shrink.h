#pragma once

#include "runner/probe/probe.h"

namespace opwright::runner {

/// The elements of all tensors, with an extent of 0 taken as 1; then their axes.
std::pair<double, std::size_t> sizeOf(const Request& request);

/// How `request` differs from `base` in what is no shape or dtype, as in "parts = 0".
std::vector<Message> conditionsOf(const Request& request, const Request& base,
                                  const Definition& definition);

/// Whether `left` shows a fault more plainly: with fewer conditions, or else with smaller tensors.
bool isPlainer(const Request& left, const Request& right, const Request& base,
               const Definition& definition);

using CaseRunner = std::function<std::vector<Plan>(std::span<const Request>)>;

/// Makes the finding's case smaller for as long as it shows the same with the same severity.
void shrink(ProbeFinding& finding, const Request& base, const Definition& definition,
            const CaseRunner& run, int maxRounds);

} // namespace opwright::runner
