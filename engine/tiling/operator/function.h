#pragma once

#include "tiling/operator/fields.h"

namespace opwright::tiling::user {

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

struct Loaded
{
    /// Null where `diagnostics` hold an error.
    OperatorFunctionPtr function;
    Diagnostics diagnostics;
    /// A change to any of these calls for loading it again.
    std::vector<std::string> files;
    /// All that the folder has a tiling function for.
    std::vector<std::string> opTypes;
};

/// Builds the operator at `path`, and runs its code. `opType` chooses among several.
/// Fails where there is no operator, or no compiler.
Result<Loaded> loadOperator(const std::string& path, const std::string& opType = {},
                            const Progress& progress = {});

} // namespace opwright::tiling::user
