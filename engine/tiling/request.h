#pragma once

#include "core/dtype.h"
#include "core/shape.h"
#include "core/soc.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace opwright::tiling {

inline constexpr std::size_t defaultTilingCap = 4096;
/// The largest block dim that the runtime launches.
inline constexpr std::int64_t maxCores = 65535;
inline constexpr std::int64_t maxUbBytes = std::int64_t{1} << 40U;
inline constexpr std::int64_t maxUbBlockBytes = 4096;
inline constexpr std::int64_t maxMemoryBytes = std::int64_t{1} << 50U;
inline constexpr std::int64_t maxRate = std::int64_t{1} << 30U;

struct Tensor
{
    Shape shape;
    Dtype dtype = Dtype::Float32;
    std::string format = "ND";
    /// Absent where it is `shape`.
    std::optional<Shape> originShape;
    /// The bytes of a constant input.
    std::optional<std::string> constBytes;
    /// Empty where it is `format`.
    std::string originFormat;
    /// For an output: the operator's inference decides, and `shape` or `dtype` is only a guess.
    bool infersShape = false;
    bool infersDtype = false;
    /// As the case wrote them: where a kernel's run reads an input or writes an output, and what
    /// it holds an output against. Empty for none.
    std::string file;
    std::string expectFile;

    bool operator==(const Tensor&) const = default;
};

using AttributeValue =
    std::variant<std::int64_t, double, bool, std::string, std::vector<std::int64_t>,
                 std::vector<double>, std::vector<bool>, std::vector<std::vector<std::int64_t>>>;

struct Attribute
{
    std::string name;
    AttributeValue value;

    /// A NaN equals a NaN.
    bool operator==(const Attribute& other) const;
};

/// What a unit test puts in place of the result of the operator's parse function.
struct CompileInfo
{
    std::string bytes;
    /// They describe this chip, so on any other the parse function runs.
    Soc soc;

    bool operator==(const CompileInfo&) const = default;
};

/// One case: all that a tiling function is told.
struct Request
{
    std::vector<Tensor> inputs;
    std::vector<Tensor> outputs;
    /// In the order of the operator's definition.
    std::vector<Attribute> attributes;
    /// Its `cores` and `ubBytes` are what the function is told, and may differ from the preset's.
    Soc soc;
    /// Which operator, where the sources define several.
    std::string opType;
    /// Tensors per declared input; empty means one each.
    std::vector<std::uint32_t> irInstances;
    std::size_t tilingCap = defaultTilingCap;
    /// What `GetDeterministic` answers.
    bool deterministic = false;
    std::optional<CompileInfo> compileInfo;

    /// Empty unless there are some for this very chip.
    std::string_view compileInfoBytes() const
    {
        return compileInfo && compileInfo->soc == soc ? compileInfo->bytes : std::string_view();
    }

    bool operator==(const Request&) const = default;
};

/// These refuse what lies outside 1 to `maxCores` and 1 to `maxUbBytes`.
Result<> setCores(Soc& soc, std::int64_t cores);
Result<> setUbBytes(Soc& soc, std::int64_t bytes);
/// Whether they differ in cores and UB size at most.
bool isSameChip(Soc left, const Soc& right);
/// The known chip that is the same chip as `soc`, or else `soc` itself.
Soc presetOf(const Soc& soc);

/// Gives the first input `dtype`, and with it every tensor that is no constant and had its dtype.
void setLeadDtype(Request& request, Dtype dtype);
/// Gives the first input `shape`. Tensors that had its shape follow, as do its `linkedAxes`.
void setLeadShape(Request& request, const Shape& shape);

/// An axis of one tensor; the outputs are counted after the inputs.
struct TensorAxis
{
    std::size_t tensor = 0;
    std::size_t axis = 0;
};

/// Of a `Request`, constant or not.
auto& tensorAt(auto& request, std::size_t index)
{
    const std::size_t inputs = request.inputs.size();
    return index < inputs ? request.inputs[index] : request.outputs[index - inputs];
}

/// An axis of the first input, and those of other tensors that are the same axis in the user's
/// mind: of equal extent, in a tensor that has its rank or repeats its last or first extents.
std::vector<TensorAxis> linkedAxes(const Request& request, std::size_t axis);

} // namespace opwright::tiling
