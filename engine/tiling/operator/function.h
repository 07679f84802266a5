#pragma once

#include "tiling/operator/fields.h"

namespace opwright::tiling::user {

/// From here on, a double does not tell all integers apart.
inline constexpr double firstInexactMeasure = 0x1p53;

/// A user's operator as the explorer and sweeps see it.
class OperatorFunction : public Function
{
public:
    OperatorFunction(std::shared_ptr<const Operator> target, Definition definition, Example example,
                     std::vector<TilingField> fields);

    const Description& description() const override { return m_description; }
    Result<Plan> plan(const Request& request, const Progress& progress) const override;
    Result<> evaluate(const Batch& batch, const Progress& progress) const override;

    Result<std::vector<Plan>> plans(std::span<const Request> requests, Logging logging,
                                    const Progress& progress) const;
    /// One of a plan's measures with every digit, which the plan's double lacks past 2^53.
    std::string measureText(const Plan& plan, std::size_t index) const;
    const Operator& target() const { return *m_target; }
    const Definition& definition() const { return m_definition; }

private:
    Result<> evaluatePart(const Batch& batch, std::size_t first, std::size_t count,
                          const Progress& progress) const;
    double measureOf(std::size_t index, const Outcome& outcome) const;

    std::shared_ptr<const Operator> m_target;
    Definition m_definition;
    Example m_example;
    std::vector<TilingField> m_fields;
    Description m_description;
};

using OperatorFunctionPtr = std::shared_ptr<const OperatorFunction>;

} // namespace opwright::tiling::user
