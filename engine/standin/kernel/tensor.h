#pragma once

#include "instructions.h"
#include "types.h"

namespace standin::device {

/// A parameter as narrow as the vendor's, which remembers what it was given.
template <class Narrow>
class Field
{
public:
    template <class T, class = std::enable_if_t<std::is_convertible_v<T, Narrow>>>
    constexpr Field(const T& value)
        : m_given(static_cast<int64_t>(value))
    {
    }

    /// The bits that the device gets. It is a finding if any are lost, and that `matters`.
    constexpr Narrow checked(bool matters = true) const
    {
        if (matters && lost() != 0)
            overflowField(m_given, static_cast<Narrow>(-1));
        return static_cast<Narrow>(m_given);
    }
    constexpr operator Narrow() const { return checked(); }
    /// The whole number if it does not fit; otherwise 0.
    constexpr int64_t lost() const { return m_given == static_cast<Narrow>(m_given) ? 0 : m_given; }

private:
    int64_t m_given;
};

using Repeats = Field<uint8_t>;

constexpr Position positionOf(AscendC::TPosition position)
{
    switch (position) {
    case AscendC::TPosition::VECIN: return Position::In;
    case AscendC::TPosition::VECOUT: return Position::Out;
    case AscendC::TPosition::GM:
    case AscendC::TPosition::VECCALC: return Position::Scratch;
    default: return Position::Cube;
    }
}

} // namespace standin::device

namespace AscendC {

enum class DataFormat : uint8_t { ND, NZ, NCHW, NC1HWC0, NHWC };

struct ShapeInfo
{
    ShapeInfo() = default;
    ShapeInfo(uint8_t rank, const uint32_t* extents, DataFormat format = DataFormat::ND)
        : shapeDim(rank)
        , dataFormat(format)
    {
        for (int axis = 0; axis < rank && axis < 8; ++axis)
            shape[axis] = extents[axis];
    }

    ShapeInfo(uint8_t rank, const uint32_t* extents, uint8_t originalRank,
              const uint32_t* originalExtents, DataFormat format)
        : ShapeInfo(rank, extents, format)
    {
        originalShapeDim = originalRank;
        for (int axis = 0; axis < originalRank && axis < 8; ++axis)
            originalShape[axis] = originalExtents[axis];
    }

    uint8_t shapeDim = 0;
    uint8_t originalShapeDim = 0;
    uint32_t shape[8] = {};
    uint32_t originalShape[8] = {};
    DataFormat dataFormat = DataFormat::ND;
};

} // namespace AscendC

namespace standin::device {

/// Few tensors are given a shape, so it is kept by their address and not in each of them.
inline AscendC::ShapeInfo& shapeOf(const Local& tensor)
{
    constexpr int64_t largestUbBlocks = 8192;
    static AscendC::ShapeInfo shapes[largestUbBlocks];
    return shapes[static_cast<uint64_t>(tensor.address) / blockBytes % largestUbBlocks];
}

} // namespace standin::device

namespace AscendC {

template <class T>
class LocalTensor
{
public:
    using PrimType = T;

    LocalTensor() = default;
    explicit LocalTensor(const device::Local& where)
        : place(where)
    {
    }
    LocalTensor(TPosition position, uint32_t address, uint32_t count)
        : place(device::placeBuffer(device::positionOf(position), address, bytesOf(count)))
    {
    }

    /// For the results of the operators in "operators.h".
    template <class Result, class = decltype(Result::left)>
    LocalTensor& operator=(const Result& result)
    {
        result.storeIn(*this);
        return *this;
    }

    T GetValue(uint32_t index) const
    {
        std::remove_cv_t<T> value;
        device::readLocal(place, bytesOf(index), &value, sizeof value);
        return value;
    }
    template <class U>
    void SetValue(uint32_t index, U value) const
    {
        const T converted = static_cast<T>(value);
        device::writeLocal(place, bytesOf(index), &converted, sizeof converted);
    }
    T& operator()(uint32_t index) const
    {
        return *reinterpret_cast<T*>(device::exposeLocal(place, bytesOf(index), sizeof(T)));
    }
    /// An address of the UB has 32 bits, so an offset that was negative steps back.
    LocalTensor operator[](uint32_t offset) const
    {
        const int64_t bytes = static_cast<int32_t>(bytesOf(offset));
        return LocalTensor({place.address + bytes, place.bytes - bytes, place.slot});
    }

    template <class U>
    LocalTensor<U> ReinterpretCast() const
    {
        return LocalTensor<U>(place);
    }
    uint32_t GetSize() const { return place.bytes * 8 / device::elementOf<T>.bits; }
    uint32_t GetLength() const { return place.bytes; }
    void SetSize(uint32_t count) { place.bytes = bytesOf(count); }
    void SetShapeInfo(const ShapeInfo& shape) { device::shapeOf(place) = shape; }
    ShapeInfo GetShapeInfo() const { return device::shapeOf(place); }
    void SetBufferLen(uint32_t bytes) { place.bytes = bytes; }
    uint64_t GetPhyAddr(uint32_t offset = 0) const
    {
        return reinterpret_cast<uint64_t>(device::exposeLocal(place, bytesOf(offset), 0));
    }
    template <class U>
    void SetAddrWithOffset(const LocalTensor<U>& other, uint32_t offset)
    {
        place = other[offset].place;
    }

    device::Operand operand(int64_t blockStride = 1, int64_t repeatStride = 8,
                            int64_t wideStride = 0) const
    {
        return {place, device::elementOf<T>, blockStride, repeatStride, nullptr, wideStride};
    }

    device::Local place;

private:
    static int64_t bytesOf(int64_t count) { return count * device::elementOf<T>.bits / 8; }
};

enum class CacheMode : uint8_t { CACHE_MODE_DISABLE, CACHE_MODE_NORMAL, CACHE_MODE_PERSISTENT };
enum class CacheRwMode : uint8_t { READ = 1, WRITE, RW };

template <class T>
class GlobalTensor
{
public:
    using PrimType = T;
    using Value = std::remove_cv_t<T>;

    /// The size is only remembered. Kernels often give a wrong one, so the case sets the bounds.
    void SetGlobalBuffer(const T* address, uint64_t count = 0)
    {
        place = device::locate(address);
        m_count = count;
    }

    Value GetValue(uint64_t index) const
    {
        Value value;
        device::readGlobal(place, bytesOf(index), &value, sizeof value);
        return value;
    }
    void SetValue(uint64_t index, Value value) const
    {
        device::writeGlobal(place, bytesOf(index), &value, sizeof value);
    }
    T& operator()(uint64_t index) const
    {
        GetValue(index);
        return *GetPhyAddr(index);
    }
    GlobalTensor operator[](uint64_t offset) const
    {
        GlobalTensor moved = *this;
        moved.place.address += bytesOf(offset);
        moved.m_count -= offset;
        return moved;
    }

    template <class U>
    GlobalTensor<U> ReinterpretCast() const
    {
        GlobalTensor<U> other;
        other.SetGlobalBuffer(nullptr, m_count * sizeof(T) / sizeof(U));
        other.place = place;
        return other;
    }
    T* GetPhyAddr(uint64_t offset = 0) const
    {
        return reinterpret_cast<T*>(place.address + bytesOf(offset));
    }
    uint64_t GetSize() const { return m_count; }
    template <CacheRwMode = CacheRwMode::RW>
    void SetL2CacheHint(CacheMode /*mode*/)
    {
    }

    device::Global place;

private:
    static int64_t bytesOf(uint64_t count)
    {
        return static_cast<int64_t>(device::elementOf<T>.bits < 8 ? count / 2 : count * sizeof(T));
    }

    uint64_t m_count = 0;
};

/// One tensor of a dynamic input or output.
template <class T>
class TensorDesc
{
public:
    void SetShapeAddr(uint64_t* room) { m_shape = room; }
    uint64_t GetDim() const { return m_rank; }
    uint64_t GetIndex() const { return m_index; }
    uint64_t GetShape(uint32_t axis) const { return m_shape[axis]; }
    T* GetDataPtr() const { return m_data; }

private:
    friend class ListTensorDesc;

    uint64_t* m_shape = nullptr;
    uint64_t m_rank = 0;
    uint64_t m_index = 0;
    T* m_data = nullptr;
};

/// The words of a list: the byte offset of its pointers; for each tensor its rank, with the
/// number of tensors in the upper half, and its extents, at least one; then the pointers.
class ListTensorDesc
{
public:
    ListTensorDesc() = default;
    ListTensorDesc(const void* list, uint32_t /*length*/ = 0, uint32_t /*shapeSize*/ = 0)
        : m_words(static_cast<const uint64_t*>(list))
    {
    }

    void Init(const void* list, uint32_t /*length*/ = 0, uint32_t /*shapeSize*/ = 0)
    {
        m_words = static_cast<const uint64_t*>(list);
    }
    uint32_t GetSize() const { return m_words[1] >> 32U; }
    template <class T>
    T* GetDataPtr(uint32_t index) const
    {
        return reinterpret_cast<T* const*>(m_words + m_words[0] / 8)[index];
    }
    template <class T>
    void GetDesc(TensorDesc<T>& tensor, uint32_t index) const
    {
        const uint64_t* entry = m_words + 1;
        for (uint32_t passed = 0; passed < index; ++passed)
            entry += 1 + (rankAt(entry) == 0 ? 1 : rankAt(entry));
        tensor.m_rank = rankAt(entry);
        tensor.m_index = index;
        tensor.m_data = GetDataPtr<T>(index);
        for (uint64_t axis = 0; tensor.m_shape != nullptr && axis < tensor.m_rank; ++axis)
            tensor.m_shape[axis] = entry[1 + axis];
    }

private:
    static uint32_t rankAt(const uint64_t* entry) { return static_cast<uint32_t>(*entry); }

    const uint64_t* m_words = nullptr;
};

} // namespace AscendC
