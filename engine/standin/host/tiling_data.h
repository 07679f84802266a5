#pragma once

#include "secure_c.h"
#include "types.h"

#include <typeinfo>
#include <utility>

namespace optiling {

/// The base of a struct made by the tiling macros. As with the vendor's, such a struct is not its
/// bytes: it places its fields when it is constructed, and its setters write through a pointer.
/// So `#pragma pack` does not change it, one that was never constructed crashes, and a copy frees
/// the bytes a second time.
class TilingDef
{
public:
    TilingDef() = default;
    TilingDef(const TilingDef& other) = default;
    TilingDef& operator=(const TilingDef& other) = default;
    ~TilingDef();

    size_t GetDataSize() const { return m_size; }
    const char* GetTilingClassName() const { return m_name; }
    /// Does nothing for a struct that lies in another, or has had `SetDataPtr`.
    void SaveToBuffer(void* buffer, size_t capacity) const;
    /// The setters write there from now on. What they wrote before is lost.
    void SetDataPtr(void* bytes);

protected:
    // Each gives the field's offset. A field starts at a multiple of its element's size, which
    // need not be a power of two; a nested struct starts at a multiple of 8.
    size_t standinAddField(size_t elementSize, size_t count);
    size_t standinAddStruct(TilingDef& inner, const char* typeName);
    void standinFinish(const char* name, const char* mangledName);
    void standinAllocate();
    void standinSetArray(size_t offset, const void* values, size_t bytes);

    uint8_t* m_standinBytes = nullptr;

private:
    void placeAt(uint8_t* bytes, bool owned);
    void release();

    size_t m_size = 0;
    const char* m_name = nullptr;
    const char* m_mangledName = nullptr;
    bool m_borrowed = false;
    std::vector<std::pair<TilingDef*, size_t>> m_nested;
};

} // namespace optiling

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names

#define BEGIN_TILING_DATA_DEF(Name)                                                                \
    class Name : public ::optiling::TilingDef                                                      \
    {                                                                                              \
    public:                                                                                        \
        Name()                                                                                     \
        {                                                                                          \
            standinFinish(#Name, typeid(Name).name());                                             \
            standinAllocate();                                                                     \
        }                                                                                          \
        explicit Name(void* bytes)                                                                 \
        {                                                                                          \
            standinFinish(#Name, typeid(Name).name());                                             \
            if (bytes != nullptr)                                                                  \
                SetDataPtr(bytes);                                                                 \
        }

// The getter gives what the setter was given, whatever has become of the bytes since.
#define TILING_DATA_FIELD_DEF(Type, name)                                                          \
public:                                                                                            \
    void set_##name(Type standinValue)                                                             \
    {                                                                                              \
        name##_ = standinValue;                                                                    \
        *reinterpret_cast<Type*>(m_standinBytes + name##_offset_) = standinValue;                  \
    }                                                                                              \
    Type get_##name() const                                                                        \
    {                                                                                              \
        return name##_;                                                                            \
    }                                                                                              \
                                                                                                   \
private:                                                                                           \
    Type name##_{};                                                                                \
    size_t name##_offset_ = standinAddField(sizeof(Type), 1);

#define TILING_DATA_FIELD_DEF_ARR(Type, length, name)                                              \
public:                                                                                            \
    void set_##name(const Type* values)                                                            \
    {                                                                                              \
        standinSetArray(name##_offset_, values, (length) * sizeof(Type));                          \
    }                                                                                              \
    Type* get_##name()                                                                             \
    {                                                                                              \
        return reinterpret_cast<Type*>(m_standinBytes + name##_offset_);                           \
    }                                                                                              \
                                                                                                   \
private:                                                                                           \
    size_t name##_offset_ = standinAddField(sizeof(Type), length);

#define TILING_DATA_FIELD_DEF_STRUCT(Type, name)                                                   \
public:                                                                                            \
    Type name{nullptr};                                                                            \
                                                                                                   \
private:                                                                                           \
    size_t name##_offset_ = standinAddStruct(name, #Type);

// clang-format off
#define END_TILING_DATA_DEF };
// clang-format on

// NOLINTEND(bugprone-macro-parentheses)

// These tell the kernel's build which struct to generate.
#define REGISTER_TILING_DATA_CLASS(opType, Name)
#define REGISTER_TILING_DEFAULT(Name)
