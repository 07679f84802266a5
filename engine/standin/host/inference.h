#pragma once

#include "context.h"

namespace gert {

/// Works on origin shapes.
class InferShapeContext : public ExtendedKernelContext
{
public:
    /// `outputs` has a shape for each output of the node.
    InferShapeContext(const ComputeNodeInfo& node, Shape* outputs)
        : ExtendedKernelContext(node)
        , m_outputs(outputs)
    {
    }

    const Shape* GetInputShape(size_t index) const { return shapeOf(GetInputTensor(index)); }
    const Shape* GetOptionalInputShape(size_t port) const { return GetDynamicInputShape(port, 0); }
    const Shape* GetRequiredInputShape(size_t port) const { return GetDynamicInputShape(port, 0); }
    const Shape* GetDynamicInputShape(size_t port, size_t index) const
    {
        return shapeOf(GetDynamicInputTensor(port, index));
    }
    Shape* GetOutputShape(size_t index)
    {
        return index < GetComputeNodeOutputNum() ? m_outputs + index : nullptr;
    }

private:
    static const Shape* shapeOf(const Tensor* tensor)
    {
        return tensor != nullptr ? &tensor->GetOriginShape() : nullptr;
    }

    Shape* m_outputs;
};

class InferDataTypeContext : public ExtendedKernelContext
{
public:
    /// `outputs` has a dtype for each output of the node.
    InferDataTypeContext(const ComputeNodeInfo& node, ge::DataType* outputs)
        : ExtendedKernelContext(node)
        , m_outputs(outputs)
    {
    }

    ge::DataType GetInputDataType(size_t index) const { return dtypeOf(GetInputTensor(index)); }
    ge::DataType GetOptionalInputDataType(size_t port) const
    {
        return GetDynamicInputDataType(port, 0);
    }
    ge::DataType GetRequiredInputDataType(size_t port) const
    {
        return GetDynamicInputDataType(port, 0);
    }
    ge::DataType GetDynamicInputDataType(size_t port, size_t index) const
    {
        return dtypeOf(GetDynamicInputTensor(port, index));
    }
    ge::DataType GetOutputDataType(size_t index) const
    {
        return index < GetComputeNodeOutputNum() ? m_outputs[index] : ge::DT_UNDEFINED;
    }
    ge::graphStatus SetOutputDataType(size_t index, ge::DataType dtype)
    {
        if (index >= GetComputeNodeOutputNum())
            return ge::GRAPH_FAILED;
        m_outputs[index] = dtype;
        return ge::GRAPH_SUCCESS;
    }

private:
    static ge::DataType dtypeOf(const Tensor* tensor)
    {
        return tensor != nullptr ? tensor->dtype : ge::DT_UNDEFINED;
    }

    ge::DataType* m_outputs;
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

using TensorRange = Range<Tensor>;

/// Only graph compilation infers ranges. Such a function must compile, and is never called.
class InferShapeRangeContext : public ExtendedKernelContext
{
public:
#define STANDIN_NO_RANGE(Kind)                                                                     \
    const Range<Shape>* Get##Kind##ShapeRange(size_t /*index*/, size_t /*within*/ = 0) const       \
    {                                                                                              \
        return nullptr;                                                                            \
    }                                                                                              \
    const TensorRange* Get##Kind##TensorRange(size_t /*index*/, size_t /*within*/ = 0) const       \
    {                                                                                              \
        return nullptr;                                                                            \
    }
    STANDIN_NO_RANGE(Input)
    STANDIN_NO_RANGE(OptionalInput)
    STANDIN_NO_RANGE(RequiredInput)
    STANDIN_NO_RANGE(DynamicInput)
#undef STANDIN_NO_RANGE
    Range<Shape>* GetOutputShapeRange(size_t /*index*/) { return nullptr; }
};

} // namespace gert
