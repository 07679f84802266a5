#pragma once

#include "context.h"

// A one-file operator keeps its shape inference beside its tiling function. It must compile, but
// is never called: a case names its outputs itself.

namespace ge {
class Operator;
}

namespace gert {

class InferShapeContext : public ExtendedKernelContext
{
public:
    const Shape* GetInputShape(size_t /*index*/) const { return nullptr; }
    const Shape* GetOptionalInputShape(size_t /*port*/) const { return nullptr; }
    const Shape* GetRequiredInputShape(size_t /*port*/) const { return nullptr; }
    const Shape* GetDynamicInputShape(size_t /*port*/, size_t /*index*/) const { return nullptr; }
    Shape* GetOutputShape(size_t /*index*/) { return nullptr; }
};

template <class T>
class Range
{
public:
    Range(T* low = nullptr)
        : Range(low, low)
    {
    }
    Range(T* low, T* high)
        : m_low(low)
        , m_high(high)
    {
    }

    T* GetMin() const { return m_low; }
    T* GetMax() const { return m_high; }
    void SetMin(T* low) { m_low = low; }
    void SetMax(T* high) { m_high = high; }

private:
    T* m_low;
    T* m_high;
};

class InferShapeRangeContext : public ExtendedKernelContext
{
public:
    const Range<Shape>* GetInputShapeRange(size_t /*index*/) const { return nullptr; }
    const Range<Shape>* GetOptionalInputShapeRange(size_t /*port*/) const { return nullptr; }
    const Range<Shape>* GetRequiredInputShapeRange(size_t /*port*/) const { return nullptr; }
    const Range<Shape>* GetDynamicInputShapeRange(size_t /*port*/, size_t /*index*/) const
    {
        return nullptr;
    }
    Range<Shape>* GetOutputShapeRange(size_t /*index*/) { return nullptr; }
};

class InferDataTypeContext : public ExtendedKernelContext
{
public:
    ge::DataType GetInputDataType(size_t /*index*/) const { return ge::DT_UNDEFINED; }
    ge::DataType GetOptionalInputDataType(size_t /*port*/) const { return ge::DT_UNDEFINED; }
    ge::DataType GetRequiredInputDataType(size_t /*port*/) const { return ge::DT_UNDEFINED; }
    ge::DataType GetDynamicInputDataType(size_t /*port*/, size_t /*index*/) const
    {
        return ge::DT_UNDEFINED;
    }
    ge::DataType GetOutputDataType(size_t /*index*/) const { return ge::DT_UNDEFINED; }
    ge::graphStatus SetOutputDataType(size_t /*index*/, ge::DataType /*dtype*/)
    {
        return ge::GRAPH_FAILED;
    }
};

} // namespace gert
