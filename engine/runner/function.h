#pragma once

#include "runner/child/operator.h"
#include "runner/fields.h"

namespace opwright::runner {

class Kernel;

/// The most structs of one operator whose fields are charted.
inline constexpr std::size_t maxChartedStructs = 16;

/// A user's operator as the explorer and sweeps see it.
class OperatorFunction : public Function
{
public:
    /// It has only the measures of every operator, until `addStruct`.
    OperatorFunction(std::shared_ptr<const Operator> target, Definition definition,
                     Request example);

    /// Takes `fields` as those of the struct that `plan` filled, with a measure for each that no
    /// earlier struct has. Only for a function that is not shared yet.
    void addStruct(const Plan& plan, const std::vector<TilingField>& fields);
    /// Whether `plan` fills a struct that was not added, while there is room for one more.
    bool lacksStructOf(const Plan& plan) const;
    /// Null for a measure that is no field of the plan's struct.
    const TilingField* fieldOf(const Plan& plan, std::size_t measure) const;

    const Description& description() const override { return m_description; }
    Result<Plan> plan(const Request& request, const Progress& progress) const override;
    Result<> evaluate(const Batch& batch, const Progress& progress) const override;
    kernel::Trace trace(const Request& request, const Plan& plan,
                        const Progress& progress) const override;
    kernel::Timeline timeline(const Request& request, const Plan& plan, std::uint32_t core,
                              const Progress& progress) const override;
    std::vector<DataField> dataFields(const Plan& plan) const override;

    Result<std::vector<Plan>> plans(std::span<const Request> requests, Logging logging,
                                    const Progress& progress) const;
    const Operator& target() const { return *m_target; }
    const Kernel& kernel() const { return *m_kernel; }
    /// The same build of the host side, with the kernel as it is on disk when it next runs.
    std::shared_ptr<const OperatorFunction> withNewKernel() const;
    const Definition& definition() const { return m_definition; }

private:
    /// An operator may fill another for each tiling key or chip.
    struct TilingStruct
    {
        /// Empty where the operator copies bytes of its own.
        std::string name;
        std::size_t bytes = 0;
        std::vector<TilingField> fields;
        /// Those that are measures, by the index of that.
        std::map<std::size_t, TilingField> charted;
    };

    const TilingStruct* structOf(std::string_view name, std::size_t bytes) const;
    const TilingField* fieldOf(std::string_view structName, std::size_t bytes,
                               std::size_t measure) const;
    Result<> evaluatePart(const Batch& batch, std::size_t first, std::size_t count,
                          const Progress& progress) const;
    Result<> evaluateWithKernel(const Batch& batch, const Progress& progress) const;
    Value measureOf(std::size_t index, const Outcome& outcome) const;

    std::shared_ptr<const Operator> m_target;
    /// It refers to the target, so it goes first.
    std::shared_ptr<const Kernel> m_kernel;
    Definition m_definition;
    std::vector<TilingStruct> m_structs;
    Description m_description;
};

using OperatorFunctionPtr = std::shared_ptr<const OperatorFunction>;

} // namespace opwright::runner
