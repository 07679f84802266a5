#include "standin/host/tensor.h"

#include <cstdlib>
#include <string_view>

namespace ge {
namespace {

struct DtypeFacts
{
    DataType dtype;
    int bits;
    const char* name;
};

#define STANDIN_DTYPE_FACTS(name, value, bits) {name, bits, #name},
constexpr DtypeFacts dtypeFacts[] = {STANDIN_DTYPES(STANDIN_DTYPE_FACTS)};

/// The first entry for a format holds, so the odd names come first.
#define STANDIN_FORMAT_NAME(name, value) {FORMAT_##name, #name},
constexpr std::pair<Format, const char*> formatNames[] = {
    {FORMAT_FRACTAL_DECONV_SP_STRIDE8_TRANS, "DECONV_SP_STRIDE8_TRANS"},
    {FORMAT_HASHTABLE_LOOKUP_LOOKUPS, "LOOKUP_LOOKUPS"},
    {FORMAT_HASHTABLE_LOOKUP_KEYS, "LOOKUP_KEYS"},
    {FORMAT_HASHTABLE_LOOKUP_VALUE, "LOOKUP_VALUE"},
    {FORMAT_HASHTABLE_LOOKUP_OUTPUT, "LOOKUP_OUTPUT"},
    {FORMAT_HASHTABLE_LOOKUP_HITS, "LOOKUP_HITS"},
    {FORMAT_RESERVED, "FORMAT_RESERVED"},
    {FORMAT_NULL, "NULL"},
    STANDIN_FORMATS(STANDIN_FORMAT_NAME)};

DtypeFacts factsOf(DataType dtype)
{
    for (const DtypeFacts& facts : dtypeFacts) {
        if (facts.dtype == dtype)
            return facts;
    }
    return {dtype, 0, "UNDEFINED"};
}

/// Null for a format that the vendor's tables lack.
const char* nameOf(int32_t format)
{
    for (const auto& [known, name] : formatNames) {
        if (known == format && known != FORMAT_FRACTAL_ZZ)
            return name;
    }
    return nullptr;
}

} // namespace

// Ahead of the operator's own constructors, which may read them.
[[gnu::init_priority(200)]] const std::vector<int64_t> UNKNOWN_SHAPE{UNKNOWN_DIM};
[[gnu::init_priority(200)]] const std::vector<int64_t> UNKNOWN_RANK{UNKNOWN_DIM_NUM};

int GetSizeByDataType(DataType dtype)
{
    const int bits = factsOf(dtype).bits;
    if (bits == 0)
        return -1;
    return bits % 8 == 0 ? bits / 8 : kDataTypeSizeBitOffset + bits;
}

int64_t GetSizeInBytes(int64_t elements, DataType dtype)
{
    uint32_t length = 0;
    if (elements < 0 || !TypeUtils::GetDataTypeLength(dtype, length))
        return -1;
    const bool inBits = length > kDataTypeSizeBitOffset;
    int64_t size = 0;
    if (__builtin_mul_overflow(elements, inBits ? length - kDataTypeSizeBitOffset : length, &size))
        return -1;
    return inBits ? size / 8 + (size % 8 != 0 ? 1 : 0) : size;
}

const char* GetFormatName(Format format)
{
    const char* name = nameOf(format);
    return name == nullptr || (format >= FORMAT_RESERVED && format <= FORMAT_NULL) ? "UNKNOWN"
                                                                                   : name;
}

bool TypeUtils::GetDataTypeLength(DataType dtype, uint32_t& length)
{
    // A string is held as its address and length.
    const int size = dtype == DT_STRING || dtype == DT_STRING_REF ? 16 : GetSizeByDataType(dtype);
    if (size > 0)
        length = static_cast<uint32_t>(size);
    return size > 0;
}

std::string TypeUtils::DataTypeToSerialString(DataType dtype)
{
    return dtype == DT_BF16 ? "DT_BFLOAT16" : factsOf(dtype).name;
}

DataType TypeUtils::SerialStringToDataType(const std::string& name)
{
    for (const DtypeFacts& facts : dtypeFacts) {
        if (DataTypeToSerialString(facts.dtype) == name)
            return facts.dtype;
    }
    return name == "DT_FLOAT32" ? DT_FLOAT : DT_UNDEFINED;
}

std::string TypeUtils::FormatToSerialString(Format format)
{
    const char* name = nameOf(GetPrimaryFormat(format));
    if (name == nullptr)
        return "RESERVED";
    return HasSubFormat(format) ? name + (':' + std::to_string(GetSubFormat(format))) : name;
}

Format TypeUtils::SerialStringToFormat(const std::string& name)
{
    const size_t colon = std::min(name.find(':'), name.size());
    const int sub = colon < name.size() ? std::atoi(&name[colon + 1]) : 0;
    for (const auto& entry : formatNames) {
        const char* known = nameOf(entry.first);
        if (known != nullptr && std::string_view(name).substr(0, colon) == known)
            return static_cast<Format>(GetFormatFromSub(entry.first, sub));
    }
    return FORMAT_RESERVED;
}

Format TypeUtils::DataFormatToFormat(const std::string& name)
{
    const Format format = SerialStringToFormat(name);
    for (const Format known : {FORMAT_NCHW, FORMAT_NHWC, FORMAT_NDHWC, FORMAT_NCDHW, FORMAT_ND}) {
        if (GetPrimaryFormat(format) == known)
            return format;
    }
    return FORMAT_RESERVED;
}

size_t Shape::GetDimNum() const
{
    return std::count(m_extents.begin(), m_extents.end(), UNKNOWN_DIM_NUM) > 0 ? 0
                                                                               : m_extents.size();
}

graphStatus Shape::SetDim(size_t axis, int64_t extent)
{
    if (axis >= m_extents.size())
        return GRAPH_FAILED;
    m_extents[axis] = extent;
    return GRAPH_SUCCESS;
}

int64_t Shape::GetShapeSize() const
{
    int64_t count = m_extents.empty() ? 0 : 1;
    for (const int64_t extent : m_extents) {
        if (extent == UNKNOWN_DIM || extent == UNKNOWN_DIM_NUM)
            return UNKNOWN_DIM;
        if (__builtin_mul_overflow(count, extent, &count))
            return 0;
    }
    return count;
}

} // namespace ge
