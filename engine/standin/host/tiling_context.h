#pragma once

#include "context.h"
#include "hooks.h"

#include <cstring>
#include <typeinfo>

namespace gert {

/// The buffer for the tiling data.
struct TilingData
{
    void* data = nullptr;
    size_t capacity = 0;
    size_t size = 0;

    void* GetData() { return data; }
    const void* GetData() const { return data; }
    size_t GetCapacity() const { return capacity; }
    size_t GetDataSize() const { return size; }
    void SetDataSize(size_t bytes) { size = bytes; }

    /// The start of `bytes` more; null where they do not fit.
    void* Expand(size_t bytes)
    {
        if (size > capacity || bytes > capacity - size)
            return nullptr;
        return static_cast<char*>(data) + std::exchange(size, size + bytes);
    }
    template <class T>
    ge::graphStatus Append(const T* values, size_t count)
    {
        size_t bytes = 0;
        if (__builtin_mul_overflow(count, sizeof(T), &bytes))
            return ge::GRAPH_MUL_OVERFLOW;
        void* place = Expand(bytes);
        if (place == nullptr)
            return ge::GRAPH_ADD_OVERFLOW;
        std::memcpy(place, values, bytes);
        return ge::GRAPH_SUCCESS;
    }
    template <class T>
    ge::graphStatus Append(const T& value)
    {
        return Append(&value, 1) == ge::GRAPH_SUCCESS ? ge::GRAPH_SUCCESS : ge::GRAPH_FAILED;
    }
    template <class T>
    TilingData& operator<<(const T& value)
    {
        Append(value);
        return *this;
    }
};

struct Dim3
{
    Dim3(uint32_t first, uint32_t second = 1, uint32_t third = 1)
        : x(first)
        , y(second)
        , z(third)
    {
    }

    uint32_t x, y, z;
};

class TilingContext : public ExtendedKernelContext
{
public:
    /// What the function has set so far.
    struct Answer
    {
        /// The most that any of the vendor's runtimes has room for.
        static constexpr size_t maxWorkspaces = 64;

        bool hasBlockDim = false;
        uint32_t blockDim = 0;
        uint32_t scheduleMode = 0;
        uint32_t localMemory = 0;
        uint32_t aicpuBlocks = 0;
        int32_t condition = 0;
        bool atomic = false;
        Dim3 simtGrid{0, 0, 0};
        Dim3 simtBlock{0, 0, 0};
        uint64_t tilingKey = 0;
        size_t workspaceCount = 0;
        size_t workspaces[maxWorkspaces] = {};
        TilingData tiling;
    };

    TilingContext(const ComputeNodeInfo& node, Answer& answer)
        : ExtendedKernelContext(node)
        , m_answer(&answer)
    {
    }

    /// As on a device, this one has no bound: past the inputs come the outputs, then other data.
    const Tensor* GetInputTensor(size_t index) const;
    const StorageShape* GetInputShape(size_t index) const
    {
        return shapeOf(m_node->GetInputTdInfo(index));
    }
    const StorageShape* GetDynamicInputShape(size_t port, size_t index) const
    {
        return shapeOf(GetDynamicInputTensor(port, index));
    }
    const StorageShape* GetOptionalInputShape(size_t port) const
    {
        return GetDynamicInputShape(port, 0);
    }
    const StorageShape* GetRequiredInputShape(size_t port) const
    {
        return GetDynamicInputShape(port, 0);
    }
    const StorageShape* GetOutputShape(size_t index) const
    {
        return shapeOf(m_node->GetOutputTdInfo(index));
    }

    // A case holds dense tensors only.
#define STANDIN_NO_VIEW(Kind)                                                                      \
    bool Kind##IsView(size_t /*index*/, size_t /*within*/ = 0) const { return false; }             \
    const Stride* Get##Kind##Stride(size_t /*index*/, size_t /*within*/ = 0) const                 \
    {                                                                                              \
        return nullptr;                                                                            \
    }                                                                                              \
    int64_t Get##Kind##Offset(size_t /*index*/, size_t /*within*/ = 0) const { return -1; }
    STANDIN_NO_VIEW(Input)
    STANDIN_NO_VIEW(OptionalInput)
    STANDIN_NO_VIEW(RequiredInput)
    STANDIN_NO_VIEW(DynamicInput)
    STANDIN_NO_VIEW(Output)
#undef STANDIN_NO_VIEW

    int32_t GetDeterministic() const { return m_node->deterministic; }
    int32_t GetDeterministicLevel() const { return m_node->deterministic; }

    template <class T = void>
    const T* GetCompileInfo() const
    {
        return static_cast<const T*>(m_node->compileInfo);
    }

    ge::graphStatus SetBlockDim(uint32_t blocks)
    {
        m_answer->hasBlockDim = true;
        return set(m_answer->blockDim, blocks);
    }
    uint32_t GetBlockDim() const { return m_answer->blockDim; }
    ge::graphStatus SetSimdNumBlocks(uint32_t blocks) { return SetBlockDim(blocks); }
    uint32_t GetSimdNumBlocks() const { return GetBlockDim(); }
    ge::graphStatus SetTilingKey(uint64_t key) { return set(m_answer->tilingKey, key); }
    uint64_t GetTilingKey() const { return m_answer->tilingKey; }
    ge::graphStatus SetScheduleMode(uint32_t mode) { return set(m_answer->scheduleMode, mode); }
    uint32_t GetScheduleMode() const { return m_answer->scheduleMode; }
    ge::graphStatus SetLocalMemorySize(uint32_t bytes) { return set(m_answer->localMemory, bytes); }
    uint32_t GetLocalMemorySize() const { return m_answer->localMemory; }
    ge::graphStatus SetDynUBufSize(uint32_t bytes) { return SetLocalMemorySize(bytes); }
    uint32_t GetDynUBufSize() const { return GetLocalMemorySize(); }
    ge::graphStatus SetNeedAtomic(bool atomic) { return set(m_answer->atomic, atomic); }
    bool NeedAtomic() const { return m_answer->atomic; }
    ge::graphStatus SetTilingCond(int32_t value) { return set(m_answer->condition, value); }
    int32_t GetTilingCond() const { return m_answer->condition; }
    ge::graphStatus SetAicpuBlockDim(uint32_t blocks) { return set(m_answer->aicpuBlocks, blocks); }
    uint32_t GetAicpuBlockDim() const { return m_answer->aicpuBlocks; }
    ge::graphStatus SetAicpuNumBlocks(uint32_t blocks) { return SetAicpuBlockDim(blocks); }
    uint32_t GetAicpuNumBlocks() const { return GetAicpuBlockDim(); }
    ge::graphStatus SetSimtGridDim(const Dim3& size) { return set(m_answer->simtGrid, size); }
    const Dim3* GetSimtGridDim() const { return &m_answer->simtGrid; }
    ge::graphStatus SetSimtBlockDim(const Dim3& size) { return set(m_answer->simtBlock, size); }
    const Dim3* GetSimtBlockDim() const { return &m_answer->simtBlock; }

    size_t* GetWorkspaceSizes(size_t count)
    {
        if (count > Answer::maxWorkspaces)
            return nullptr;
        m_answer->workspaceCount = count;
        return m_answer->workspaces;
    }
    size_t GetWorkspaceNum() const { return m_answer->workspaceCount; }

    TilingData* GetRawTilingData() { return &m_answer->tiling; }
    template <class T>
    T* GetTilingData()
    {
        standin::noteTilingStruct(typeid(T).name());
        if (sizeof(T) > m_answer->tiling.capacity)
            return nullptr;
        m_answer->tiling.size = sizeof(T);
        return static_cast<T*>(m_answer->tiling.data);
    }

private:
    static const StorageShape* shapeOf(const Tensor* tensor)
    {
        return tensor != nullptr ? &tensor->shape : nullptr;
    }
    template <class T>
    static ge::graphStatus set(T& place, T value)
    {
        place = value;
        return ge::GRAPH_SUCCESS;
    }

    Answer* m_answer;
};

} // namespace gert
