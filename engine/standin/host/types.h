#pragma once

#include "../protocol/enumerations.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#define STANDIN_DTYPE_VALUE(name, value, bits) name = (value),
#define STANDIN_C_DTYPE_VALUE(name, value, bits) C_##name = (value),
#define STANDIN_DTYPE_BITS(name, value, bits) {name, bits, #name},
#define STANDIN_FORMAT_VALUE(name, value) FORMAT_##name = (value),
#define STANDIN_C_FORMAT_VALUE(name, value) C_FORMAT_##name = (value),
#define STANDIN_FORMAT_NAME(name, value) {FORMAT_##name, #name},

enum C_DataType { STANDIN_DTYPES(STANDIN_C_DTYPE_VALUE) };
enum C_Format { STANDIN_FORMATS(STANDIN_C_FORMAT_VALUE) };

namespace ge {

using char_t = char;
using float32_t = float;
using float64_t = double;
using graphStatus = uint32_t;
using Status = uint32_t;

constexpr graphStatus GRAPH_SUCCESS = 0;
constexpr graphStatus GRAPH_FAILED = 0xFFFFFFFF;
constexpr graphStatus GRAPH_PARAM_INVALID = 50331649;
constexpr graphStatus GRAPH_NULL_PTR = 50331538;
constexpr Status SUCCESS = GRAPH_SUCCESS;
constexpr Status FAILED = GRAPH_FAILED;
constexpr Status PARAM_INVALID = GRAPH_PARAM_INVALID;

constexpr int64_t UNKNOWN_DIM = -1;
constexpr int64_t UNKNOWN_DIM_NUM = -2;
/// A size above this is a number of bits, plus this.
constexpr int32_t kDataTypeSizeBitOffset = 1000;

enum DataType { STANDIN_DTYPES(STANDIN_DTYPE_VALUE) DT_MAX };
enum Format { STANDIN_FORMATS(STANDIN_FORMAT_VALUE) FORMAT_NULL = 42, FORMAT_MAX = 0xFF };

class AscendString
{
public:
    AscendString(const char* text = "")
        : m_text(text)
    {
    }
    const char* GetString() const { return m_text.c_str(); }

private:
    std::string m_text;
};

/// In bytes; see `kDataTypeSizeBitOffset` for narrower types. -1 without a fixed size.
int GetSizeByDataType(DataType dtype);
int64_t GetSizeInBytes(int64_t elements, DataType dtype);
const char* GetFormatName(Format format);

inline int32_t GetPrimaryFormat(int32_t format)
{
    return format & 0xFF;
}

struct TypeUtils
{
    static bool GetDataTypeLength(DataType dtype, uint32_t& length);
    static std::string DataTypeToSerialString(DataType dtype);
    static std::string FormatToSerialString(Format format) { return GetFormatName(format); }
    static AscendString DataTypeToAscendString(DataType dtype)
    {
        return DataTypeToSerialString(dtype).c_str();
    }
    static AscendString FormatToAscendString(Format format) { return GetFormatName(format); }
};

} // namespace ge
