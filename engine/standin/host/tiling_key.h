#pragma once

#include "registry.h"

#include <initializer_list>

namespace standin {

/// A template parameter of a kernel with some of its values, as a macro lists them.
struct KeyValues
{
    /// Null for an entry that is no part of the key.
    const char* name;
    unsigned bits;
    /// The key holds a value's index, not the value. The list then starts with its form; ranges
    /// are a count, then pairs of ends.
    bool indexed;
    std::initializer_list<uint64_t> values;
};

/// One argument of `ASCENDC_TPL_SEL`. The vendor's host build does not look at them, so one may be
/// a stray parameter in place of a list.
struct KeySet
{
    KeySet(std::initializer_list<KeyValues> list)
        : parameters(list)
    {
    }
    KeySet(const KeyValues& /*stray*/)
        : stray(true)
    {
    }

    std::initializer_list<KeyValues> parameters;
    bool stray = false;
};

/// How a kernel's template parameters are packed into a tiling key, and which keys have a kernel.
class KeyDeclaration
{
public:
    KeyDeclaration(std::initializer_list<KeyValues> parameters);
    ~KeyDeclaration();

    /// A kernel is built for every combination within one of the `sets`.
    bool select(std::initializer_list<KeySet> sets);
    /// All ones, after an error in the log, where no kernel has these arguments.
    uint64_t pack(const char* file, int line, std::initializer_list<uint64_t> arguments) const;

private:
    struct Field
    {
        const char* name;
        unsigned bits;
        /// Empty unless the key holds an index.
        std::vector<uint64_t> values;
    };
    /// For each field its values; none where the set does not name it.
    using Selection = std::vector<std::vector<uint64_t>>;

    bool isSelected(std::initializer_list<uint64_t> arguments) const;

    std::vector<Field> m_fields;
    std::vector<Selection> m_selections;
};

} // namespace standin

// The vendor's header opens it, and headers that are shared with a kernel rely on that.
namespace AscendC {
}

/// A selection may come where no key is declared. It then selects among nothing.
inline standin::KeyDeclaration& standinDeclaredKey(long /*worseMatch*/)
{
    static standin::KeyDeclaration none(std::initializer_list<standin::KeyValues>{});
    return none;
}

constexpr uint64_t INVALID_TILING_KEY = ~uint64_t{0};

#define ASCENDC_TPL_1_BW 1
#define ASCENDC_TPL_2_BW 2
#define ASCENDC_TPL_4_BW 4
#define ASCENDC_TPL_8_BW 8

#define ASCENDC_TPL_UI_RANGE 0
#define ASCENDC_TPL_UI_LIST 1
#define ASCENDC_TPL_UI_MIX 2

#define ASCENDC_TPL_AIV_ONLY 0
#define ASCENDC_TPL_AIC_ONLY 1
#define ASCENDC_TPL_MIX_AIV_1_0 4
#define ASCENDC_TPL_MIX_AIC_1_0 5
#define ASCENDC_TPL_MIX_AIC_1_1 6
#define ASCENDC_TPL_MIX_AIC_1_2 7
#define ASCENDC_TPL_AICORE 8
#define ASCENDC_TPL_VECTORCORE 9
#define ASCENDC_TPL_MIX_AICORE 10
#define ASCENDC_TPL_MIX_VECTOR_CORE 11

#define ASCENDC_TPL_INPUT(index) (100000000 + (index))
#define ASCENDC_TPL_OUTPUT(index) (900000000 + (index))

// clang-format off
#define ASCENDC_TPL_UINT_DECL(name, bits, ...) ::standin::KeyValues{#name, bits, true, {__VA_ARGS__}}
#define ASCENDC_TPL_BOOL_DECL(name, ...) ::standin::KeyValues{#name, 1, false, {}}
#define ASCENDC_TPL_DTYPE_DECL(name, ...) ::standin::KeyValues{#name, 8, false, {}}
#define ASCENDC_TPL_DATATYPE_DECL ASCENDC_TPL_DTYPE_DECL
#define ASCENDC_TPL_FORMAT_DECL ASCENDC_TPL_DTYPE_DECL
#define ASCENDC_TPL_KERNEL_TYPE_DECL ASCENDC_TPL_DTYPE_DECL
#define ASCENDC_TPL_ARGS_DECL(opType, ...) \
    static ::standin::KeyDeclaration standinKey{__VA_ARGS__}; \
    [[maybe_unused]] static ::standin::KeyDeclaration& standinDeclaredKey(int) { return standinKey; }

#define ASCENDC_TPL_UINT_SEL(name, ...) ::standin::KeyValues{#name, 0, true, {__VA_ARGS__}}
#define ASCENDC_TPL_BOOL_SEL(name, ...) ::standin::KeyValues{#name, 0, false, {__VA_ARGS__}}
#define ASCENDC_TPL_DTYPE_SEL ASCENDC_TPL_BOOL_SEL
#define ASCENDC_TPL_DATATYPE_SEL ASCENDC_TPL_BOOL_SEL
#define ASCENDC_TPL_FORMAT_SEL ASCENDC_TPL_BOOL_SEL
#define ASCENDC_TPL_SHARED_KERNEL_TYPE_SEL ASCENDC_TPL_BOOL_SEL
#define ASCENDC_TPL_KERNEL_TYPE_SEL(...) ::standin::KeyValues{nullptr, 0, false, {}}
#define ASCENDC_TPL_DETERMINISTIC_SEL ASCENDC_TPL_KERNEL_TYPE_SEL
#define ASCENDC_TPL_TILING_STRUCT_SEL ASCENDC_TPL_KERNEL_TYPE_SEL
#define ASCENDC_TPL_ARGS_SEL(...) {__VA_ARGS__}
#define ASCENDC_TPL_SEL(...) \
    [[maybe_unused]] static const bool STANDIN_UNIQUE_NAME = standinDeclaredKey(0).select({__VA_ARGS__});
// clang-format on

#define GET_TPL_TILING_KEY(...) standinKey.pack(__FILE__, __LINE__, {__VA_ARGS__})
#define ASCENDC_TPL_SEL_PARAM(context, ...) (context)->SetTilingKey(GET_TPL_TILING_KEY(__VA_ARGS__))
