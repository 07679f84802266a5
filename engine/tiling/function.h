#pragma once

#include "core/diagnostic.h"
#include "core/progress.h"
#include "tiling/knob.h"
#include "tiling/request.h"
#include "tiling/value.h"

#include <memory>
#include <span>

namespace opwright::kernel {
struct Trace;
struct Timeline;
} // namespace opwright::kernel

namespace opwright::tiling {

class Adviser;

/// Something wrong or wasteful about a case: what happens, and what to change.
struct Hazard
{
    Diagnostic finding;
    Message advice;
};

/// With the finding's own advice.
Hazard asHazard(Diagnostic finding);

/// What a tiling function answered.
struct Plan
{
    /// False where the function refused the case, crashed or hung.
    bool ok = false;
    /// Absent where the function never set it.
    std::optional<std::uint32_t> blockDim;
    std::uint64_t tilingKey = 0;
    std::vector<std::uint64_t> workspaces;
    std::string tilingData;
    std::vector<std::string> log;
    /// How it crashed or hung; empty if it did neither.
    Message fault;
    /// One for each of `Description::measures`; NaN where the case has none. `value` is exact.
    std::vector<double> measures;
    std::vector<Hazard> hazards;
    /// The struct that `tilingData` is an image of; empty where that is not known.
    std::string structName;
    /// Of `measures`; one that is left out is 0.
    std::vector<Remainder> remainders;
    /// All of them, as inference left them; empty where the request had nothing to infer.
    std::vector<Tensor> outputs;
    /// What `GET_TPL_TILING_KEY` made the key of, as in "mode=1, dtype=0"; empty where not known.
    std::string keyArguments;

    /// A measure with every digit; empty where the plan lacks it.
    Value value(std::size_t measure) const;
    void setValue(std::size_t measure, Value value);
};

struct Port
{
    enum class Presence : std::uint8_t { Required, Optional, Dynamic };

    std::string name;
    Presence presence = Presence::Required;
    /// The lists of all ports pair up by position, so a dtype can repeat.
    std::vector<Dtype> dtypes;
    std::vector<std::string> formats;
};

/// A number of a plan that can be charted.
struct Measure
{
    enum class Unit : std::uint8_t { Count, Bytes, Percent, Real, Key };

    /// Its name on the command line and in files, as in "blockDim".
    std::string key;
    Message label;
    Unit unit = Unit::Count;
    /// Shown above the views, for the current case.
    bool headline = false;
    /// The hazard, if any, that says that this number is bad.
    std::string rule;
    /// It is read from the kernel's trace, so a plan alone lacks it.
    bool traced = false;
    /// The most that it may be, which a chart draws as a line; 0 for no such limit.
    double limit = 0;
};

/// A kind of hazard that sweeps report. A rule with findings of two severities is listed twice.
struct HazardRule
{
    std::string rule;
    Severity severity = Severity::Warning;
};

/// A set of rules: `ruleBit(i)` stands for `Description::rules[i]`.
using HazardMask = std::uint64_t;
/// The case has no plan.
inline constexpr HazardMask noPlanBit = 0x8000;
inline constexpr std::size_t maxHazardRules = 63;

/// Bit `rule` for the first 15 rules. The later ones follow after `noPlanBit`.
constexpr HazardMask ruleBit(std::size_t rule)
{
    const HazardMask bit = HazardMask{1} << rule;
    return bit < noPlanBit ? bit : bit << 1U;
}

/// One member of a plan's tiling data.
struct DataField
{
    /// As in "rows", "cube.M" or "strides[2]".
    std::string name;
    std::size_t offset = 0;
    std::size_t bytes = 0;
    Value value;
};

/// What controls and charts are made from.
struct Description
{
    std::string name;
    /// The folder of a user's operator; empty for a built-in function.
    std::string folder;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    /// A case to start from. Its attributes are the function's, with their defaults.
    Request example;
    /// The first two are charted unless the user asks for others.
    std::vector<Measure> measures;
    /// At most `maxHazardRules`.
    std::vector<HazardRule> rules;
    /// Where the tiling data is all 8-byte fields, their names.
    std::vector<std::string> wordNames;
    /// One case takes microseconds and cannot hang, so the GUI thread may ask for it.
    bool instant = false;
};

/// Cases that differ from `base` in a few numbers, and room for their results.
struct Batch
{
    const Request& base;
    std::span<const Knob> knobs;
    /// For each case in turn, a value for each knob.
    std::span<const std::int64_t> values;
    /// Indices into `Description::measures`.
    std::span<const std::size_t> measures;
    /// To fill: for each of `measures`, a number for each case; NaN where it has none.
    std::span<const std::span<double>> results;
    /// To fill: one for each case.
    std::span<HazardMask> hazards;
    /// Filled by `set`: like `results`, and all 0 at first. Empty where doubles will do.
    std::span<const std::span<Remainder>> remainders;
    /// Run the kernel too, for the traced measures and its hazards.
    bool runKernel = false;
    /// A chart waits for it, so a kernel that takes long is cut short.
    bool quick = false;

    /// Fills one of `results`, and keeps every digit of a 64-bit integer.
    void set(std::size_t column, std::size_t index, Value value) const
    {
        results[column][index] = value.nearest();
        if (value.remainder() != 0 && !remainders.empty())
            remainders[column][index] = value.remainder();
    }
    std::size_t size() const { return hazards.size(); }
    std::span<const std::int64_t> valuesOf(std::size_t index) const
    {
        return values.subspan(index * knobs.size(), knobs.size());
    }
};

/// A request in, a plan out. Sweeps, charts and sessions know nothing else of an operator.
/// A function never changes, and any number of threads may call it at once.
class Function
{
public:
    virtual ~Function() = default;

    virtual const Description& description() const = 0;
    /// An error means that the case cannot be put to the function at all.
    virtual Result<Plan> plan(const Request& request, const Progress& progress) const = 0;
    /// A case without a plan is a result (`noPlanBit`); an error ends the sweep. `progress` is
    /// only to be asked for cancellation, since the caller does the counting.
    virtual Result<> evaluate(const Batch& batch, const Progress& progress) const = 0;

    /// What the kernel does with `plan`, which this function made of `request`; see
    /// kernel/trace.h. By default, a trace that says that there is no kernel.
    virtual kernel::Trace trace(const Request& request, const Plan& plan,
                                const Progress& progress) const;
    /// What one core does in that run; see kernel/timeline.h. By default, no steps.
    virtual kernel::Timeline timeline(const Request& request, const Plan& plan, std::uint32_t core,
                                      const Progress& progress) const;
    /// What the plan's tiling data holds, by offset. By default, the words of `wordNames`.
    virtual std::vector<DataField> dataFields(const Plan& plan) const;
    /// Null for a function that cannot explain its plans; see tiling/adviser.h.
    virtual const Adviser* adviser() const { return nullptr; }
};

using FunctionPtr = std::shared_ptr<const Function>;

/// The first input's dtypes, each once.
std::vector<Dtype> leadDtypes(const Description& description);
/// `request` with its first input in `dtype`, and the other ports in the dtypes that pair with it.
Request withDtype(const Description& description, Request request, Dtype dtype);

Result<std::size_t> findMeasure(const Description& description, std::string_view key);
/// For people: "3,264", "113%", or "–" for NaN.
std::string measureText(Measure::Unit unit, double value);
/// The same with every digit. A key has no commas, so that it can be searched for.
std::string measureText(Measure::Unit unit, Value exact);
/// The bits of the rules of one severity; `noPlanBit` is an error.
HazardMask maskOf(const Description& description, Severity severity);
/// The bits of the rules that `findings` break.
HazardMask maskOf(const Description& description, std::span<const Diagnostic> findings);
/// The rules whose bits are set, with "no-plan" for `noPlanBit`.
std::vector<HazardRule> rulesIn(const Description& description, HazardMask mask);

/// Why a case has no plan: its error, its fault, or the first error that the function logged.
Message refusalOf(const Result<Plan>& plan);

/// Tiling bytes as a unit test's `expectTilingData`: int64 words, each followed by a space.
std::string expectTilingData(std::string_view bytes);
/// The name that the vendor's debug tool gives a file of the plan's tiling data.
std::string tilingDataFileName(const Plan& plan);

} // namespace opwright::tiling
