#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

// clang-format off
// Name, value and size in bits of each dtype; 0 bits where it has no fixed size.
#define STANDIN_DTYPES(X) \
    X(DT_FLOAT, 0, 32) X(DT_FLOAT16, 1, 16) X(DT_INT8, 2, 8) \
    X(DT_INT32, 3, 32) X(DT_UINT8, 4, 8) X(DT_INT16, 6, 16) \
    X(DT_UINT16, 7, 16) X(DT_UINT32, 8, 32) X(DT_INT64, 9, 64) \
    X(DT_UINT64, 10, 64) X(DT_DOUBLE, 11, 64) X(DT_BOOL, 12, 8) \
    X(DT_STRING, 13, 0) X(DT_DUAL_SUB_INT8, 14, 8) X(DT_DUAL_SUB_UINT8, 15, 8) \
    X(DT_COMPLEX64, 16, 64) X(DT_COMPLEX128, 17, 128) X(DT_QINT8, 18, 8) \
    X(DT_QINT16, 19, 16) X(DT_QINT32, 20, 32) X(DT_QUINT8, 21, 8) \
    X(DT_QUINT16, 22, 16) X(DT_RESOURCE, 23, 64) X(DT_STRING_REF, 24, 0) \
    X(DT_DUAL, 25, 40) X(DT_VARIANT, 26, 64) X(DT_BF16, 27, 16) \
    X(DT_UNDEFINED, 28, 0) X(DT_INT4, 29, 4) X(DT_UINT1, 30, 1) \
    X(DT_INT2, 31, 2) X(DT_UINT2, 32, 2) X(DT_COMPLEX32, 33, 32) \
    X(DT_HIFLOAT8, 34, 8) X(DT_FLOAT8_E5M2, 35, 8) X(DT_FLOAT8_E4M3FN, 36, 8) \
    X(DT_FLOAT8_E8M0, 37, 8) X(DT_FLOAT6_E3M2, 38, 6) X(DT_FLOAT6_E2M3, 39, 6) \
    X(DT_FLOAT4_E2M1, 40, 4) X(DT_FLOAT4_E1M2, 41, 4)

#define STANDIN_FORMATS(X) \
    X(NCHW, 0) X(NHWC, 1) X(ND, 2) \
    X(NC1HWC0, 3) X(FRACTAL_Z, 4) X(NC1HWC0_C04, 12) \
    X(FRACTAL_Z_C04, 13) X(CHWN, 14) X(HWCN, 16) \
    X(C1HWNCoC0, 25) X(NDHWC, 27) X(FRACTAL_ZZ, 28) \
    X(FRACTAL_NZ, 29) X(NCDHW, 30) X(DHWCN, 31) \
    X(NDC1HWC0, 32) X(FRACTAL_Z_3D, 33) X(CN, 34) \
    X(NC, 35) X(DHWNC, 36) X(FRACTAL_ZN_LSTM, 38) \
    X(RESERVED, 40) X(ALL, 41) X(ND_RNN_BIAS, 43) \
    X(FRACTAL_ZN_RNN, 44) X(NCL, 47) X(C1HWC0, 49) \
    X(FRACTAL_NZ_C0_16, 50) X(FRACTAL_NZ_C0_32, 51)
// clang-format on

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
