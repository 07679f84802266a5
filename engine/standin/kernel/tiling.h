#pragma once

#include "instructions.h"
#include "types.h"

// How a kernel gets its key and its tiling data. The glue defines TILING_KEY_VAR, and
// STANDIN_TILING_STRUCT as the struct that is registered for that key.
namespace standin::device {

template <class Struct>
Struct tilingAt(const void* address)
{
    Struct data;
    if constexpr (!std::is_empty_v<Struct>)
        readTiling(&data, sizeof data, static_cast<const uint8_t*>(address));
    return data;
}

template <class... Keys>
constexpr bool isAmong(uint64_t key, Keys... keys)
{
    return ((key == static_cast<uint64_t>(keys)) || ...);
}

/// An argument of the entry, whichever pointer that declares.
struct Argument
{
    uint8_t* address;

    template <class T>
    operator T*() const
    {
        return reinterpret_cast<T*>(address);
    }
};

} // namespace standin::device

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define GET_TILING_DATA_WITH_STRUCT(Struct, name, address)                                         \
    Struct name = ::standin::device::tilingAt<Struct>(address);
#define GET_TILING_DATA(name, address)                                                             \
    GET_TILING_DATA_WITH_STRUCT(STANDIN_TILING_STRUCT, name, address)
#define GET_TILING_DATA_MEMBER(Struct, member, name, address)                                      \
    auto name = ::standin::device::tilingAt<decltype(Struct::member)>(                             \
        reinterpret_cast<const uint8_t*>(address) + offsetof(Struct, member));
#define GET_TILING_DATA_PTR_WITH_STRUCT(Struct, name, address)                                     \
    ::standin::device::tilingAt<Struct>(address);                                                  \
    Struct* name = (Struct*)(address);
#define __tiling_data_ptr__

#define TILING_KEY_IS(key) (TILING_KEY_VAR == (key))
#define TILING_KEY_LIST(...) ::standin::device::isAmong(TILING_KEY_VAR, __VA_ARGS__)

// Opwright reads these from the source, as the vendor's build does.
#define REGISTER_TILING_DEFAULT(...)
#define REGISTER_TILING_FOR_TILINGKEY(...)
#define REGISTER_NONE_TILING
#define KERNEL_TASK_TYPE_DEFAULT(...)
#define KERNEL_TASK_TYPE(...)
#define ASCENDC_TPL_ARGS_DECL(...)
#define ASCENDC_TPL_SEL(...)

// For a kernel that includes the host's header. The layout is that of the bytes which are sent.
// clang-format off
#define BEGIN_TILING_DATA_DEF(Name) struct alignas(8) Name {
#define END_TILING_DATA_DEF };
// clang-format on
#define TILING_DATA_FIELD_DEF(Type, name) Type name;
#define TILING_DATA_FIELD_DEF_ARR(Type, length, name) Type name[length];
#define TILING_DATA_FIELD_DEF_STRUCT(Type, name) Type name;
#define REGISTER_TILING_DATA_CLASS(...)
// NOLINTEND(bugprone-macro-parentheses)
