#pragma once

#include "types.h"

namespace gert {

/// A list attribute. It owns nothing.
struct ContinuousVector
{
    size_t size = 0;
    const void* data = nullptr;

    size_t GetSize() const { return size; }
    size_t GetCapacity() const { return size; }
    const void* GetData() const { return data; }
};

template <class T>
struct TypedContinuousVector : ContinuousVector
{
    const T* GetData() const { return static_cast<const T*>(data); }
};

struct ContinuousVectorVector : ContinuousVector
{
    const ContinuousVector* Get(size_t index) const
    {
        return index < size ? static_cast<const ContinuousVector*>(data) + index : nullptr;
    }
};

/// As on a device, attributes are found by position and nothing checks their type.
struct RuntimeAttrs
{
    std::vector<const void*> values;

    size_t GetAttrNum() const { return values.size(); }
    template <class T>
    const T* GetAttrPointer(size_t index) const
    {
        return index < values.size() ? static_cast<const T*>(values[index]) : nullptr;
    }
    const int64_t* GetInt(size_t index) const { return GetAttrPointer<int64_t>(index); }
    const float* GetFloat(size_t index) const { return GetAttrPointer<float>(index); }
    const bool* GetBool(size_t index) const { return GetAttrPointer<bool>(index); }
    const char* GetStr(size_t index) const { return GetAttrPointer<char>(index); }
    const TypedContinuousVector<int64_t>* GetListInt(size_t index) const
    {
        return GetAttrPointer<TypedContinuousVector<int64_t>>(index);
    }
    const TypedContinuousVector<float>* GetListFloat(size_t index) const
    {
        return GetAttrPointer<TypedContinuousVector<float>>(index);
    }
    const ContinuousVectorVector* GetListListInt(size_t index) const
    {
        return GetAttrPointer<ContinuousVectorVector>(index);
    }
    const ContinuousVectorVector* GetListListFloat(size_t index) const
    {
        return GetListListInt(index);
    }
};

} // namespace gert
