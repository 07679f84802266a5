#include "inference.h"

#include "heap.h"

#include <cstdio>

namespace standin {
namespace {

bool refuse(const char* reason)
{
    if (logThreshold <= LogLevel::Error)
        std::printf("error: %s\n", reason);
    return false;
}

bool refuseOutput(size_t index, const char* reason)
{
    return refuse(("output " + std::to_string(index) + ": " + reason).c_str());
}

bool anyAsks(const Node& node, bool wire::TensorHeader::* flag)
{
    return std::any_of(node.outputHeaders.begin(), node.outputHeaders.end(),
                       [&](const wire::TensorHeader& header) { return header.*flag; });
}

/// The inference that the vendor's build writes for `Follow`.
bool followInputs(const std::vector<size_t>& leaders, const gert::ComputeNodeInfo& node,
                  std::vector<gert::Shape>& shapes)
{
    for (size_t port = 0; port < std::min(leaders.size(), node.outputInstances.size()); ++port) {
        const gert::AnchorInstanceInfo& outputs = node.outputInstances[port];
        for (size_t index = 0; index < outputs.count; ++index) {
            const gert::Tensor* leader = node.tensorOfPort(leaders[port], index);
            if (leader == nullptr)
                return false;
            shapes[outputs.start + index] = leader->GetOriginShape();
        }
    }
    return true;
}

/// An output in place is its input, so inference often leaves its shape unset.
void fillInPlace(const std::map<size_t, size_t>& inputs, const gert::ComputeNodeInfo& node,
                 std::vector<gert::Shape>& shapes)
{
    for (const auto& [port, input] : inputs) {
        if (port >= node.outputInstances.size())
            return;
        const gert::AnchorInstanceInfo& outputs = node.outputInstances[port];
        for (size_t index = 0; index < outputs.count; ++index) {
            const gert::Tensor* same = node.tensorOfPort(input, index);
            if (gert::Shape& shape = shapes[outputs.start + index];
                same != nullptr && shape.IsScalar())
                shape = same->GetOriginShape();
        }
    }
}

bool isKnown(const gert::Shape& shape)
{
    return std::none_of(&shape[0], &shape[0] + shape.GetDimNum(),
                        [](int64_t extent) { return extent < 0; });
}

} // namespace

bool Inference::run(const Implementation& implementation, Node& node)
{
    m_writer.clear();
    const bool dtypes = anyAsks(node, &wire::TensorHeader::infersDtype);
    const bool shapes = anyAsks(node, &wire::TensorHeader::infersShape);
    if ((dtypes && !inferDtypes(implementation, node))
        || (shapes && !inferShapes(implementation, node)))
        return false;
    for (size_t index = 0; (dtypes || shapes) && index < node.info.outputs.size(); ++index) {
        const gert::Tensor& output = node.info.outputs[index];
        const bool guessed =
            node.outputHeaders[index].infersShape && !node.inferOnly && !isKnown(m_shapes[index]);
        m_writer.value(wire::InferredOutput{static_cast<uint16_t>(output.dtype), guessed});
        m_writer.list(&output.GetStorageShape()[0], output.GetStorageShape().GetDimNum());
    }
    return true;
}

bool Inference::inferDtypes(const Implementation& implementation, Node& node)
{
    if (implementation.inferDtype == nullptr)
        return true;
    std::vector<gert::Tensor>& outputs = node.info.outputs;
    m_dtypes.clear();
    for (const gert::Tensor& output : outputs)
        m_dtypes.push_back(output.dtype);
    {
        gert::InferDataTypeContext context(node.info, m_dtypes.data());
        const heap::Use use(heap::Use::Owner::Operator);
        if (implementation.inferDtype(&context) != ge::GRAPH_SUCCESS)
            return refuse("dtype inference refuses the case");
    }
    for (size_t index = 0; index < outputs.size(); ++index) {
        if (!node.outputHeaders[index].infersDtype)
            continue;
        if (ge::GetSizeByDataType(m_dtypes[index]) < 0)
            return refuseOutput(index, "dtype inference gives it no dtype");
        outputs[index].dtype = m_dtypes[index];
    }
    return true;
}

bool Inference::inferShapes(const Implementation& implementation, Node& node)
{
    std::vector<gert::Tensor>& outputs = node.info.outputs;
    // Made anew, since assigning a shape leaves the extents past its rank.
    m_shapes.clear();
    m_shapes.resize(outputs.size());
    {
        gert::InferShapeContext context(node.info, m_shapes.data());
        const heap::Use use(heap::Use::Owner::Operator);
        if (implementation.inferShape != nullptr
                ? implementation.inferShape(&context) != ge::GRAPH_SUCCESS
                : !followInputs(implementation.followedShapes, node.info, m_shapes))
            return refuse("shape inference refuses the case");
    }
    if (!node.inferOnly)
        fillInPlace(implementation.inputsInPlace, node.info, m_shapes);
    for (size_t index = 0; index < outputs.size(); ++index) {
        const gert::Shape& shape = m_shapes[index];
        gert::StorageShape& place = outputs[index].shape;
        if (!node.outputHeaders[index].infersShape)
            continue;
        if (shape.GetDimNum() > gert::Shape::kMaxDimNum)
            return refuseOutput(index, "shape inference gives it more than 25 axes");
        if (!node.inferOnly && !isKnown(shape)) {
            // Tiling gets only known shapes. A guess that came with the case stands in.
            if (place.GetStorageShape().IsScalar())
                return refuseOutput(index, "shape inference leaves its shape unknown; give it one");
            continue;
        }
        const std::string_view extents(reinterpret_cast<const char*>(&shape[0]),
                                       shape.GetDimNum() * sizeof(int64_t));
        loadShape(extents, place.MutableStorageShape());
        if (!node.outputHeaders[index].hasOriginShape)
            loadShape(extents, place.MutableOriginShape());
    }
    return true;
}

} // namespace standin
