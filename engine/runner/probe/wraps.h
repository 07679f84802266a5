#pragma once

#include "runner/probe/probe.h"
#include "runner/probe/probe_cases.h"
#include "runner/probe/trial.h"

namespace opwright::runner {

/// The integers of the plan's struct; where that is not known, its 32-bit words.
std::vector<TilingField> integerFields(const OperatorFunction& function, const Plan& plan);
double fieldValue(const Plan& plan, const TilingField& field);
/// They take one path through the operator, so their fields mean the same.
bool alike(const Plan& left, const Plan& right);

/// The cases that tell whether a size wraps along one growth. A field wraps if it doubles with the
/// extent, and then has only the low bits of the next value. The whole plan does if a huge tensor
/// gets exactly the plan of a small one.
class WrapTest
{
public:
    explicit WrapTest(Growth growth);

    /// Up to 6.4 billion elements.
    std::vector<Request> cases() const;
    /// From the plans of those cases.
    std::optional<ProbeFinding> judge(const OperatorFunction& function,
                                      std::span<const Plan> plans);
    bool namesAField() const { return !m_wraps.empty(); }
    /// What `judge` found, at the first extent at which it shows; nothing if that is no wrap after
    /// all.
    std::optional<ProbeFinding> narrowed(Trial& trial) const;

private:
    /// A field that is right at `m_extents[step]`, and has wrapped at twice that.
    struct Wrap
    {
        TilingField field;
        std::size_t step = 0;
        double value = 0;
        int bits = 0;
    };

    std::optional<Wrap> wrapOf(const TilingField& field, std::span<const TilingField> all,
                               std::span<const Plan> plans, std::size_t step) const;
    std::optional<ProbeFinding> wholeWrap(std::span<const Plan> plans) const;
    ProbeFinding fieldFinding(std::int64_t extent, const Plan& plan) const;

    Growth m_growth;
    /// Each twice the one before, `m_steps` of them; then those of the test of the whole plan.
    std::vector<std::int64_t> m_extents;
    std::size_t m_steps = 0;
    /// The earliest first.
    std::vector<Wrap> m_wraps;
    std::optional<ProbeFinding> m_finding;
};

} // namespace opwright::runner
