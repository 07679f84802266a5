#include "core/dtype.h"

#include "core/text.h"

#include <algorithm>
#include <array>

namespace opwright {
namespace {

struct DtypeRow
{
    Dtype dtype;
    unsigned bits;
    /// The first is the name that Opwright writes.
    std::array<std::string_view, 3> names;
};

constexpr auto dtypeRows = std::to_array<DtypeRow>({
    {Dtype::Float32, 32, {"float32", "float", "fp32"}},
    {Dtype::Float16, 16, {"float16", "half", "fp16"}},
    {Dtype::BFloat16, 16, {"bfloat16", "bf16"}},
    {Dtype::Float64, 64, {"float64", "double", "fp64"}},
    {Dtype::Int8, 8, {"int8"}},
    {Dtype::Int16, 16, {"int16"}},
    {Dtype::Int32, 32, {"int32"}},
    {Dtype::Int64, 64, {"int64"}},
    {Dtype::UInt8, 8, {"uint8"}},
    {Dtype::UInt16, 16, {"uint16"}},
    {Dtype::UInt32, 32, {"uint32"}},
    {Dtype::UInt64, 64, {"uint64"}},
    {Dtype::Bool, 8, {"bool"}},
    {Dtype::Complex32, 32, {"complex32"}},
    {Dtype::Complex64, 64, {"complex64"}},
    {Dtype::Complex128, 128, {"complex128"}},
    {Dtype::Int4, 4, {"int4"}},
    {Dtype::UInt1, 1, {"uint1"}},
    {Dtype::HiFloat8, 8, {"hifloat8"}},
    {Dtype::Float8E5M2, 8, {"float8_e5m2"}},
    {Dtype::Float8E4M3Fn, 8, {"float8_e4m3fn"}},
    {Dtype::Float8E8M0, 8, {"float8_e8m0"}},
    {Dtype::Float4E2M1, 4, {"float4_e2m1"}},
    {Dtype::Float4E1M2, 4, {"float4_e1m2"}},
    {Dtype::HiFloat4, 4, {"hifloat4"}},
    {Dtype::Float6E3M2, 6, {"float6_e3m2"}},
    {Dtype::Float6E2M3, 6, {"float6_e2m3"}},
    {Dtype::Int2, 2, {"int2"}},
    {Dtype::UInt2, 2, {"uint2"}},
    {Dtype::QInt8, 8, {"qint8"}},
    {Dtype::QInt16, 16, {"qint16"}},
    {Dtype::QInt32, 32, {"qint32"}},
    {Dtype::QUInt8, 8, {"quint8"}},
    {Dtype::QUInt16, 16, {"quint16"}},
});

const DtypeRow& rowOf(Dtype dtype)
{
    static constexpr DtypeRow unknown{Dtype::Float32, 0, {"unknown"}};
    const auto* row = std::ranges::find(dtypeRows, dtype, &DtypeRow::dtype);
    return row != dtypeRows.end() ? *row : unknown;
}

} // namespace

std::string_view dtypeName(Dtype dtype)
{
    return rowOf(dtype).names.front();
}

unsigned dtypeBits(Dtype dtype)
{
    return rowOf(dtype).bits;
}

Result<Dtype> parseDtype(std::string_view text)
{
    std::string name = lowered(trimmed(text));
    if (name.starts_with("dt_"))
        name.erase(0, 3);
    std::vector<std::string> known;
    for (const DtypeRow& row : dtypeRows) {
        if (!name.empty() && std::ranges::find(row.names, name) != row.names.end())
            return row.dtype;
        known.emplace_back(row.names.front());
    }
    if (const std::optional<std::string> near = closestWord(name, known))
        return usageError(
            Message::tr("unknown dtype '{}'; did you mean {}?", abridged(text), *near));
    return usageError(Message::tr("unknown dtype '{}'", abridged(text)));
}

} // namespace opwright
