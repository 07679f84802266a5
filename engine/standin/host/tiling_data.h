#pragma once

#include "hooks.h"

#include <cstddef>
#include <cstring>
#include <type_traits>
#include <typeinfo>

namespace standin {

/// The base of a struct made by the tiling macros. Its fields are ordinary members and it is
/// aligned to 8, so its bytes are exactly those that the vendor's host code sends.
template <class Struct>
struct TilingStruct
{
    size_t GetDataSize() const { return std::is_empty_v<Struct> ? 0 : sizeof(Struct); }

    void SaveToBuffer(void* buffer, size_t capacity) const
    {
        noteTilingStruct(typeid(Struct).name());
        if (GetDataSize() <= capacity)
            std::memmove(buffer, this, GetDataSize());
    }

private:
    TilingStruct() = default;
    friend Struct;
};

} // namespace standin

namespace optiling {
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names

// The constructor clears the padding too, so that equal plans have equal bytes.
#define BEGIN_TILING_DATA_DEF(Name)                                                                \
    class alignas(8) Name : public ::standin::TilingStruct<Name>                                   \
    {                                                                                              \
    public:                                                                                        \
        Name()                                                                                     \
        {                                                                                          \
            std::memset(static_cast<void*>(this), 0, GetDataSize());                               \
        }

#define TILING_DATA_FIELD_DEF(Type, name)                                                          \
    void set_##name(Type value)                                                                    \
    {                                                                                              \
        name##_ = value;                                                                           \
    }                                                                                              \
    Type get_##name() const                                                                        \
    {                                                                                              \
        return name##_;                                                                            \
    }                                                                                              \
    Type name##_;

#define TILING_DATA_FIELD_DEF_ARR(Type, length, name)                                              \
    void set_##name(const Type* values)                                                            \
    {                                                                                              \
        std::memmove(name##_, values, sizeof name##_);                                             \
    }                                                                                              \
    Type* get_##name()                                                                             \
    {                                                                                              \
        return name##_;                                                                            \
    }                                                                                              \
    Type name##_[length];

#define TILING_DATA_FIELD_DEF_STRUCT(Type, name) Type name;

// clang-format off
#define END_TILING_DATA_DEF };
// clang-format on

// NOLINTEND(bugprone-macro-parentheses)

// These tell the kernel's build which struct to generate.
#define REGISTER_TILING_DATA_CLASS(opType, Name)
#define REGISTER_TILING_DEFAULT(Name)
