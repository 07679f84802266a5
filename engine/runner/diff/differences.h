#pragma once

#include "runner/function.h"

namespace opwright::runner {

/// One thing that two plans have differently.
struct Difference
{
    /// A measure's key, "result", or "tilingData" where no field explains the bytes.
    std::string what;
    std::string before;
    std::string after;

    bool operator==(const Difference&) const = default;
};

/// Compares the plans of two functions, or of one. Fields are matched by name, so adding or moving
/// one changes no other.
class PlanComparer
{
public:
    PlanComparer(const OperatorFunction& before, const OperatorFunction& after);

    std::vector<Difference> differences(const Plan& before, const Plan& after) const;

private:
    const OperatorFunction& m_before;
    const OperatorFunction& m_after;
    /// The index of each measure in both functions.
    std::vector<std::pair<std::size_t, std::size_t>> m_shared;
};

/// As in "blockDim 4 -> 8, rows 2 -> 1".
std::string differencesText(std::span<const Difference> differences);

} // namespace opwright::runner
