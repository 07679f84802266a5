#pragma once

#include "types.h"

#include <algorithm>
#include <initializer_list>
#include <limits>
#include <utility>

namespace gert {

struct Shape
{
    static constexpr size_t kMaxDimNum = 25;
    static constexpr int64_t kInvalidDimValue = std::numeric_limits<int64_t>::min();

    Shape() = default;
    Shape(const std::initializer_list<int64_t>& extents)
    {
        if (extents.size() <= kMaxDimNum)
            m_rank = static_cast<size_t>(std::copy(extents.begin(), extents.end(), m_extents)
                                         - m_extents);
    }
    Shape(const Shape& other) = default;
    /// As on a device, the extents past the new rank stay what they were.
    Shape& operator=(const Shape& other)
    {
        if (this != &other) {
            m_rank = other.m_rank;
            __builtin_memcpy(m_extents, other.m_extents,
                             (m_rank < kMaxDimNum ? m_rank : kMaxDimNum) * sizeof(int64_t));
        }
        return *this;
    }

    size_t GetDimNum() const { return m_rank; }
    void SetDimNum(size_t rank) { m_rank = rank; }
    bool IsScalar() const { return m_rank == 0; }
    void SetScalar() { m_rank = 0; }

    /// As on a device, an axis past the rank is no error.
    int64_t GetDim(size_t axis) const
    {
        return axis < kMaxDimNum ? m_extents[axis] : kInvalidDimValue;
    }
    void SetDim(size_t axis, int64_t extent)
    {
        if (axis >= kMaxDimNum)
            return;
        m_extents[axis] = extent;
        m_rank = std::max(m_rank, axis);
    }
    Shape& AppendDim(int64_t extent)
    {
        if (m_rank < kMaxDimNum)
            m_extents[m_rank++] = extent;
        return *this;
    }
    const int64_t& operator[](size_t axis) const { return m_extents[axis]; }
    int64_t& operator[](size_t axis) { return m_extents[axis]; }

    int64_t GetShapeSize() const
    {
        int64_t count = 1;
        for (size_t axis = 0; axis < m_rank; ++axis) {
            if (__builtin_mul_overflow(count, m_extents[axis], &count))
                return kInvalidDimValue;
        }
        return count;
    }

    bool operator==(const Shape& other) const
    {
        return std::equal(m_extents, m_extents + m_rank, other.m_extents,
                          other.m_extents + other.m_rank);
    }
    bool operator!=(const Shape& other) const { return !(*this == other); }

private:
    size_t m_rank = 0;
    int64_t m_extents[kMaxDimNum] = {};
};

/// The steps between the elements of a view, for each axis.
struct Stride : private Shape
{
    using Shape::GetDimNum;
    using Shape::kMaxDimNum;
    using Shape::SetDimNum;
    using Shape::Shape;
    using Shape::operator[];

    int64_t GetStride(size_t axis) const { return GetDim(axis); }
    void SetStride(size_t axis, int64_t step) { SetDim(axis, step); }
    Stride& AppendStride(int64_t step)
    {
        AppendDim(step);
        return *this;
    }
    bool operator==(const Stride& other) const { return Shape::operator==(other); }
    bool operator!=(const Stride& other) const { return !(*this == other); }
};

/// The shape that the user's model has, and the one in memory.
struct StorageShape
{
    StorageShape() = default;
    StorageShape(const std::initializer_list<int64_t>& origin,
                 const std::initializer_list<int64_t>& storage)
        : m_origin(origin)
        , m_storage(storage)
    {
    }

    const Shape& GetOriginShape() const { return m_origin; }
    const Shape& GetStorageShape() const { return m_storage; }
    const Shape& GetShape() const { return m_origin; }
    Shape& MutableShape() { return m_origin; }
    Shape& MutableOriginShape() { return m_origin; }
    Shape& MutableStorageShape() { return m_storage; }

    bool operator==(const StorageShape& other) const
    {
        return m_origin == other.m_origin && m_storage == other.m_storage;
    }
    bool operator!=(const StorageShape& other) const { return !(*this == other); }

private:
    Shape m_origin;
    Shape m_storage;
};

/// The axes that a storage format adds. A case has none.
struct ExpandDimsType
{
};

struct StorageFormat
{
    StorageFormat() = default;
    StorageFormat(ge::Format origin, ge::Format storage, const ExpandDimsType& /*added*/)
        : format(storage)
        , originFormat(origin)
    {
    }

    ge::Format format = ge::FORMAT_ND;
    ge::Format originFormat = ge::FORMAT_ND;

    ge::Format GetOriginFormat() const { return originFormat; }
    ge::Format GetStorageFormat() const { return format; }
    void SetOriginFormat(ge::Format value) { originFormat = value; }
    void SetStorageFormat(ge::Format value) { format = value; }
};

struct CompileTimeTensorDesc : StorageFormat
{
    ge::DataType dtype = ge::DT_FLOAT;

    ge::DataType GetDataType() const { return dtype; }
    void SetDataType(ge::DataType value) { dtype = value; }
    bool IsExist() const { return true; }
    const StorageFormat& GetFormat() const { return *this; }
};

enum TensorPlacement { kOnDeviceHbm, kOnHost, kFollowing, kOnDeviceP2p, kTensorPlacementEnd };

struct TensorPlacementUtils
{
    static bool IsOnHost(TensorPlacement place) { return place == kOnHost || place == kFollowing; }
    static bool IsOnDevice(TensorPlacement place) { return !IsOnHost(place); }
};

struct TensorData
{
    void* address = nullptr;

    void* GetAddr() const { return address; }
};

struct Tensor : CompileTimeTensorDesc
{
    Tensor() = default;
    Tensor(const StorageShape& extents, const StorageFormat& formats, ge::DataType type)
        : Tensor(extents, formats, kOnDeviceHbm, type, nullptr)
    {
    }
    Tensor(const StorageShape& extents, const StorageFormat& formats, TensorPlacement /*place*/,
           ge::DataType type, void* values)
        : CompileTimeTensorDesc{formats, type}
        , shape(extents)
        , data(values)
    {
    }

    StorageShape shape;
    /// Null unless the case makes this input a constant.
    const void* data = nullptr;

    const StorageShape& GetShape() const { return shape; }
    const Shape& GetOriginShape() const { return shape.GetOriginShape(); }
    const Shape& GetStorageShape() const { return shape.GetStorageShape(); }
    Shape& MutableOriginShape() { return shape.MutableOriginShape(); }
    Shape& MutableStorageShape() { return shape.MutableStorageShape(); }
    TensorPlacement GetPlacement() const { return data != nullptr ? kOnHost : kOnDeviceHbm; }
    int64_t GetShapeSize() const { return GetStorageShape().GetShapeSize(); }
    size_t GetSize() const
    {
        return static_cast<size_t>(ge::GetSizeInBytes(GetShapeSize(), dtype));
    }
    const void* GetAddr() const { return data; }
    TensorData GetTensorData() const { return {const_cast<void*>(data)}; }
    template <class T>
    const T* GetData() const
    {
        return static_cast<const T*>(data);
    }
    template <class T>
    T* GetData()
    {
        return static_cast<T*>(const_cast<void*>(data));
    }
};

} // namespace gert

namespace ge {

class Shape
{
public:
    Shape() = default;
    explicit Shape(const std::vector<int64_t>& extents)
        : m_extents(extents)
    {
    }

    /// 0 for an unknown rank.
    size_t GetDimNum() const;
    int64_t GetDim(size_t axis) const { return axis < m_extents.size() ? m_extents[axis] : 0; }
    graphStatus SetDim(size_t axis, int64_t extent);
    std::vector<int64_t> GetDims() const { return m_extents; }
    /// 0 for a scalar or a count that overflows, and -1 where an extent is unknown.
    int64_t GetShapeSize() const;

private:
    std::vector<int64_t> m_extents;
};

} // namespace ge
