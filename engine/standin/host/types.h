#pragma once

#include "../protocol/enumerations.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#define STANDIN_DTYPE_VALUE(name, value, bits) name = (value),
#define STANDIN_C_DTYPE_VALUE(name, value, bits) C_##name = (value),
#define STANDIN_FORMAT_VALUE(name, value) FORMAT_##name = (value),
#define STANDIN_C_FORMAT_VALUE(name, value) C_FORMAT_##name = (value),

enum C_DataType { STANDIN_DTYPES(STANDIN_C_DTYPE_VALUE) C_DT_MAX };
enum C_Format {
    STANDIN_FORMATS(STANDIN_C_FORMAT_VALUE) C_FORMAT_END,
    C_FORMAT_NULL = 42,
    C_FORMAT_MAX = 0xFF
};

using UINT32 = uint32_t;

namespace ge {

using char_t = char;
using float32_t = float;
using float64_t = double;
using graphStatus = uint32_t;
using Status = uint32_t;

constexpr graphStatus GRAPH_SUCCESS = 0;
constexpr graphStatus GRAPH_FAILED = 0xFFFFFFFF;
constexpr graphStatus GRAPH_NOT_CHANGED = 1343242304;
constexpr graphStatus GRAPH_PARAM_INVALID = 50331649;
constexpr graphStatus GRAPH_NODE_WITHOUT_CONST_INPUT = 50331648;
constexpr graphStatus GRAPH_NODE_NEED_REPASS = 50331647;
constexpr graphStatus GRAPH_INVALID_IR_DEF = 50331646;
constexpr graphStatus GRAPH_PARAM_OUT_OF_RANGE = 50331644;
constexpr graphStatus GRAPH_MEM_OPERATE_FAILED = 50331539;
constexpr graphStatus GRAPH_NULL_PTR = 50331538;
constexpr graphStatus GRAPH_MEMCPY_FAILED = 50331537;
constexpr graphStatus GRAPH_MEMSET_FAILED = 50331536;
constexpr graphStatus GRAPH_MATH_CAL_FAILED = 50331429;
constexpr graphStatus GRAPH_ADD_OVERFLOW = 50331428;
constexpr graphStatus GRAPH_MUL_OVERFLOW = 50331427;
constexpr Status SUCCESS = GRAPH_SUCCESS;
constexpr Status FAILED = GRAPH_FAILED;
/// Not `GRAPH_PARAM_INVALID`, so it does not pass a case on to the next tiling strategy.
constexpr Status PARAM_INVALID = 1343225857;
constexpr Status INTERNAL_ERROR = 1343225860;

constexpr int64_t UNKNOWN_DIM = -1;
constexpr int64_t UNKNOWN_DIM_NUM = -2;
extern const std::vector<int64_t> UNKNOWN_SHAPE;
extern const std::vector<int64_t> UNKNOWN_RANK;
/// A size above this is a number of bits, plus this.
constexpr int32_t kDataTypeSizeBitOffset = 1000;
constexpr uint32_t kBitNumOfOneByte = 8;

enum DataType { STANDIN_DTYPES(STANDIN_DTYPE_VALUE) DT_MAX };
enum Format {
    STANDIN_FORMATS(STANDIN_FORMAT_VALUE) FORMAT_END,
    FORMAT_NULL = 42,
    FORMAT_MAX = 0xFF
};

class AscendString
{
public:
    AscendString(const char* text = nullptr)
        : m_text(text != nullptr ? text : "")
    {
    }
    AscendString(const char* text, size_t length)
        : m_text(text, length)
    {
    }

    const char* GetString() const { return m_text.c_str(); }
    size_t GetLength() const { return m_text.size(); }
    size_t Find(const AscendString& part) const { return m_text.find(part.m_text); }
    bool operator==(const AscendString& other) const { return m_text == other.m_text; }
    bool operator!=(const AscendString& other) const { return m_text != other.m_text; }
    bool operator<(const AscendString& other) const { return m_text < other.m_text; }

private:
    std::string m_text;
};

/// In bytes; see `kDataTypeSizeBitOffset` for narrower types. -1 without a fixed size.
int GetSizeByDataType(DataType dtype);
int64_t GetSizeInBytes(int64_t elements, DataType dtype);
const char* GetFormatName(Format format);

// A format's number holds the primary format in its low byte, then a 16-bit subformat, then one
// more than the binary logarithm of C0.
inline int32_t GetPrimaryFormat(int32_t format)
{
    return format & 0xFF;
}
inline int32_t GetSubFormat(int32_t format)
{
    return (format >> 8) & 0xFFFF;
}
inline int32_t GetC0Format(int32_t format)
{
    return (format >> 24) & 0xF;
}
inline bool HasSubFormat(int32_t format)
{
    return GetSubFormat(format) != 0;
}
inline bool HasC0Format(int32_t format)
{
    return GetC0Format(format) != 0;
}
inline int64_t GetC0Value(int32_t format)
{
    return HasC0Format(format) ? 1 << (GetC0Format(format) - 1) : -1;
}
inline int32_t GetFormatFromSub(int32_t primary, int32_t sub)
{
    return GetPrimaryFormat(primary) | (sub & 0xFFFF) << 8;
}

struct TypeUtils
{
    static bool GetDataTypeLength(DataType dtype, uint32_t& length);
    static std::string DataTypeToSerialString(DataType dtype);
    static std::string FormatToSerialString(Format format);
    static DataType SerialStringToDataType(const std::string& name);
    static Format SerialStringToFormat(const std::string& name);
    static Format DataFormatToFormat(const std::string& name);
    static AscendString DataTypeToAscendString(DataType dtype)
    {
        return DataTypeToSerialString(dtype).c_str();
    }
    static AscendString FormatToAscendString(Format format)
    {
        return FormatToSerialString(format).c_str();
    }
};

} // namespace ge
