#include "standin/host/tiling_data.h"
#include "standin/host/hooks.h"

#include <cstdlib>
#include <stdexcept>

namespace optiling {
namespace {

/// Before the bytes that a struct owns. The allocator would not notice every second release.
struct Ownership
{
    static constexpr uint64_t live = 0x4C49564554494C45;

    /// An allocator keeps its own links here once the block is free.
    uint64_t unused[3];
    volatile uint64_t mark;
};

size_t roundedUp(size_t size, size_t unit)
{
    return (size + unit - 1) / unit * unit;
}

} // namespace

TilingDef::~TilingDef()
{
    release();
}

void TilingDef::release()
{
    if (m_borrowed || m_standinBytes == nullptr)
        return;
    Ownership* block = reinterpret_cast<Ownership*>(m_standinBytes) - 1;
    if (block->mark != Ownership::live) {
        standin::logError(
            "tilingdata_base.h", 1,
            "double free: %s was copied, and the copy has freed its bytes; pass it by reference",
            m_name);
        std::abort();
    }
    block->mark = 0;
    ::operator delete(block);
}

void TilingDef::SaveToBuffer(void* buffer, size_t capacity) const
{
    if (m_borrowed)
        return;
    standin::noteTilingStruct(m_mangledName);
    if (memcpy_s(buffer, capacity, m_standinBytes, m_size) != EOK && m_size > 0)
        standin::logError("tilingdata_base.h", 1, "%s has %zu bytes, and was not saved into %zu",
                          m_name, m_size, capacity);
}

void TilingDef::SetDataPtr(void* bytes)
{
    standin::noteTilingStruct(m_mangledName);
    release();
    placeAt(static_cast<uint8_t*>(bytes), false);
}

void TilingDef::placeAt(uint8_t* bytes, bool owned)
{
    m_standinBytes = bytes;
    m_borrowed = !owned;
    for (const auto& [inner, offset] : m_nested)
        inner->placeAt(bytes + offset, false);
}

size_t TilingDef::standinAddField(size_t elementSize, size_t count)
{
    const size_t offset = roundedUp(m_size, elementSize);
    m_size = offset + elementSize * count;
    return offset;
}

size_t TilingDef::standinAddStruct(TilingDef& inner, const char* typeName)
{
    // The vendor's macro looks the size up by the name as it is written.
    if (std::strcmp(inner.m_name, typeName) != 0)
        throw std::out_of_range(std::string("TILING_DATA_FIELD_DEF_STRUCT finds no ") + typeName
                                + "; write " + inner.m_name);
    m_nested.emplace_back(&inner, standinAddField(8, inner.m_size / 8));
    return m_nested.back().second;
}

void TilingDef::standinFinish(const char* name, const char* mangledName)
{
    m_name = name;
    m_mangledName = mangledName;
    m_size = roundedUp(m_size, 8);
}

void TilingDef::standinAllocate()
{
    auto* block = new (::operator new(sizeof(Ownership) + m_size)) Ownership{{}, Ownership::live};
    placeAt(static_cast<uint8_t*>(std::memset(static_cast<void*>(block + 1), 0, m_size)), true);
}

void TilingDef::standinSetArray(size_t offset, const void* values, size_t bytes)
{
    // A failed copy clears the struct from this field to its end.
    if (memcpy_s(m_standinBytes + offset, m_size - offset, values, bytes) != EOK)
        standin::logError("tilingdata_base.h", 1, "an array of %s was not set", m_name);
}

} // namespace optiling
