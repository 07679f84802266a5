#pragma once

#include "attributes.h"
#include "hooks.h"
#include "platform.h"
#include "tensor.h"

#include <cstring>
#include <typeinfo>

namespace gert {

/// Which tensors belong to one declared input.
struct AnchorInstanceInfo
{
    size_t start = 0;
    size_t count = 0;

    size_t GetInstanceStart() const { return start; }
    size_t GetInstanceNum() const { return count; }
};

/// The case: all that a tiling function is told about its node.
struct ComputeNodeInfo
{
    std::string type;
    std::vector<Tensor> inputs;
    std::vector<Tensor> outputs;
    std::vector<AnchorInstanceInfo> instances;
    RuntimeAttrs attributes;
    fe::PlatFormInfos* platform = nullptr;
    void* compileInfo = nullptr;
    int32_t deterministic = 0;

    size_t GetInputsNum() const { return inputs.size(); }
    size_t GetOutputsNum() const { return outputs.size(); }
    size_t GetIrInputsNum() const { return instances.size(); }
    const AnchorInstanceInfo* GetInputInstanceInfo(size_t port) const
    {
        return port < instances.size() ? &instances[port] : nullptr;
    }
};

class ExtendedKernelContext
{
public:
    explicit ExtendedKernelContext(const ComputeNodeInfo& node)
        : m_node(&node)
    {
    }

    const char* GetNodeType() const { return m_node->type.c_str(); }
    const char* GetNodeName() const { return GetNodeType(); }
    const ComputeNodeInfo* GetComputeNodeInfo() const { return m_node; }
    size_t GetComputeNodeInputNum() const { return m_node->inputs.size(); }
    size_t GetComputeNodeOutputNum() const { return m_node->outputs.size(); }
    const RuntimeAttrs* GetAttrs() const { return &m_node->attributes; }
    fe::PlatFormInfos* GetPlatformInfo() const { return m_node->platform; }
    const AnchorInstanceInfo* GetIrInputInstanceInfo(size_t port) const
    {
        return m_node->GetInputInstanceInfo(port);
    }

    const Tensor* GetInputTensor(size_t index) const
    {
        return index < m_node->inputs.size() ? &m_node->inputs[index] : nullptr;
    }
    const Tensor* GetDynamicInputTensor(size_t port, size_t index) const
    {
        const AnchorInstanceInfo* tensors = GetIrInputInstanceInfo(port);
        return tensors != nullptr && index < tensors->count ? GetInputTensor(tensors->start + index)
                                                            : nullptr;
    }
    const Tensor* GetOptionalInputTensor(size_t port) const
    {
        return GetDynamicInputTensor(port, 0);
    }
    const Tensor* GetRequiredInputTensor(size_t port) const
    {
        return GetDynamicInputTensor(port, 0);
    }

    using Desc = CompileTimeTensorDesc;
    const Desc* GetInputDesc(size_t index) const { return GetInputTensor(index); }
    const Desc* GetDynamicInputDesc(size_t port, size_t index) const
    {
        return GetDynamicInputTensor(port, index);
    }
    const Desc* GetOptionalInputDesc(size_t port) const { return GetDynamicInputDesc(port, 0); }
    const Desc* GetRequiredInputDesc(size_t port) const { return GetDynamicInputDesc(port, 0); }
    const Desc* GetOutputDesc(size_t index) const { return output(index); }

protected:
    const Tensor* output(size_t index) const
    {
        return index < m_node->outputs.size() ? &m_node->outputs[index] : nullptr;
    }

    const ComputeNodeInfo* m_node;
};

class TilingParseContext : public ExtendedKernelContext
{
public:
    using ExtendedKernelContext::ExtendedKernelContext;

    /// An Ascend C operator is compiled without such information.
    const char* GetCompiledJson() const { return "{}"; }
    template <class T>
    T* GetCompiledInfo()
    {
        return static_cast<T*>(m_node->compileInfo);
    }
};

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

    template <class T>
    ge::graphStatus Append(const T* values, size_t count)
    {
        if (size > capacity || count > (capacity - size) / sizeof(T))
            return ge::GRAPH_FAILED;
        std::memcpy(static_cast<char*>(data) + size, values, count * sizeof(T));
        size += count * sizeof(T);
        return ge::GRAPH_SUCCESS;
    }
    template <class T>
    ge::graphStatus Append(const T& value)
    {
        return Append(&value, 1);
    }
};

class TilingContext : public ExtendedKernelContext
{
public:
    /// What the function has set so far.
    struct Answer
    {
        static constexpr size_t maxWorkspaces = 16;

        bool hasBlockDim = false;
        uint32_t blockDim = 0;
        uint32_t scheduleMode = 0;
        uint32_t localMemory = 0;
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

    const StorageShape* GetInputShape(size_t index) const { return shapeOf(GetInputTensor(index)); }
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
    const StorageShape* GetOutputShape(size_t index) const { return shapeOf(output(index)); }
    /// A case holds dense tensors only.
    bool InputIsView(size_t /*index*/) const { return false; }
    bool DynamicInputIsView(size_t /*port*/, size_t /*index*/) const { return false; }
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
    ge::graphStatus SetTilingKey(uint64_t key) { return set(m_answer->tilingKey, key); }
    uint64_t GetTilingKey() const { return m_answer->tilingKey; }
    ge::graphStatus SetScheduleMode(uint32_t mode) { return set(m_answer->scheduleMode, mode); }
    uint32_t GetScheduleMode() const { return m_answer->scheduleMode; }
    ge::graphStatus SetLocalMemorySize(uint32_t bytes) { return set(m_answer->localMemory, bytes); }
    uint32_t GetLocalMemorySize() const { return m_answer->localMemory; }
    ge::graphStatus SetDynUBufSize(uint32_t bytes) { return SetLocalMemorySize(bytes); }
    ge::graphStatus SetNeedAtomic(bool /*atomic*/) { return ge::GRAPH_SUCCESS; }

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
