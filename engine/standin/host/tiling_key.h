#pragma once

#include "types.h"

#include <initializer_list>

namespace standin {

/// One template parameter of a kernel, and its place in the tiling key.
struct KeyField
{
    const char* name;
    unsigned bits;
    /// If any, the key holds a value's index in this list instead of the value.
    std::vector<uint64_t> values;
};

enum KeyListForm { KeyRanges, KeyList, KeyRangesAndList };

/// A declared list starts with its `KeyListForm`; ranges are a count, then pairs of ends.
std::vector<uint64_t> expandKeyValues(const std::vector<uint64_t>& declared);
/// All ones for an undeclared value, or past 64 bits.
uint64_t packTilingKey(const std::vector<KeyField>& fields,
                       std::initializer_list<uint64_t> arguments);

} // namespace standin

constexpr uint64_t INVALID_TILING_KEY = ~uint64_t{0};

#define ASCENDC_TPL_1_BW 1
#define ASCENDC_TPL_2_BW 2
#define ASCENDC_TPL_4_BW 4
#define ASCENDC_TPL_8_BW 8

#define ASCENDC_TPL_UI_RANGE ::standin::KeyRanges
#define ASCENDC_TPL_UI_LIST ::standin::KeyList
#define ASCENDC_TPL_UI_MIX ::standin::KeyRangesAndList

#define ASCENDC_TPL_AIV_ONLY 0
#define ASCENDC_TPL_AIC_ONLY 1
#define ASCENDC_TPL_MIX_AIV_1_0 4
#define ASCENDC_TPL_MIX_AIC_1_0 5
#define ASCENDC_TPL_MIX_AIC_1_1 6
#define ASCENDC_TPL_MIX_AIC_1_2 7

// clang-format off
#define ASCENDC_TPL_UINT_DECL(name, bits, ...) \
    ::standin::KeyField{#name, bits, ::standin::expandKeyValues({__VA_ARGS__})}
#define ASCENDC_TPL_BOOL_DECL(name, ...) ::standin::KeyField{#name, 1, {}}
#define ASCENDC_TPL_DTYPE_DECL(name, ...) ::standin::KeyField{#name, 8, {}}
// clang-format on
#define ASCENDC_TPL_DATATYPE_DECL ASCENDC_TPL_DTYPE_DECL
#define ASCENDC_TPL_FORMAT_DECL ASCENDC_TPL_DTYPE_DECL
#define ASCENDC_TPL_KERNEL_TYPE_DECL ASCENDC_TPL_DTYPE_DECL

#define ASCENDC_TPL_ARGS_DECL(opType, ...)                                                         \
    static const std::vector<::standin::KeyField> standinKeyFields                                 \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
// Which combinations have a kernel matters only to the kernel's build.
#define ASCENDC_TPL_SEL(...)

#define GET_TPL_TILING_KEY(...) ::standin::packTilingKey(standinKeyFields, {__VA_ARGS__})
#define ASCENDC_TPL_SEL_PARAM(context, ...) (context)->SetTilingKey(GET_TPL_TILING_KEY(__VA_ARGS__))
