#include "harness.h"

namespace standin {
namespace {

template <class T>
gert::ContinuousVector listIn(std::string_view bytes)
{
    return {bytes.size() / sizeof(T), bytes.data()};
}

void loadInstances(wire::Reader& reader, std::vector<gert::AnchorInstanceInfo>& instances)
{
    instances.clear();
    size_t start = 0;
    for (const uint32_t count : reader.list<uint32_t>()) {
        instances.push_back({start, count});
        start += count;
    }
}

} // namespace

void loadShape(std::string_view extents, gert::Shape& shape)
{
    constexpr size_t most = gert::Shape::kMaxDimNum;
    const size_t rank = std::min(extents.size() / sizeof(int64_t), most);
    // Operators read past the rank, and must find there nothing of an earlier case. One loop for
    // both jobs keeps the compiler from using string instructions, which are slow for a few bytes.
    for (size_t axis = 0; axis < std::max(rank, std::min(shape.GetDimNum(), most)); ++axis) {
        int64_t extent = 0;
        if (axis < rank)
            std::memcpy(&extent, extents.data() + axis * sizeof extent, sizeof extent);
        shape[axis] = extent;
    }
    shape.SetDimNum(rank);
}

void Node::load(const Case& source)
{
    if (std::exchange(m_setting, source.setting).data() != source.setting.data())
        loadSetting();
    wire::Reader reader(source.tensors);
    loadTensors(reader, info.inputs);
    loadTensors(reader, info.outputs);
}

void Node::loadTensors(wire::Reader& reader, std::vector<gert::Tensor>& tensors)
{
    const bool areOutputs = &tensors == &info.outputs;
    tensors.resize(reader.count());
    if (areOutputs)
        outputHeaders.resize(tensors.size());
    else
        m_constants.resize(tensors.size());
    for (size_t index = 0; index < tensors.size(); ++index) {
        gert::Tensor& tensor = tensors[index];
        const auto header = reader.value<wire::TensorHeader>();
        tensor.dtype = static_cast<ge::DataType>(header.dtype);
        tensor.format = static_cast<ge::Format>(header.format);
        tensor.originFormat = static_cast<ge::Format>(header.originFormat);
        const std::string_view extents = reader.text();
        loadShape(extents, tensor.shape.MutableStorageShape());
        loadShape(header.hasOriginShape ? reader.text() : extents,
                  tensor.shape.MutableOriginShape());
        const std::string_view constant = header.constant ? reader.text() : std::string_view();
        tensor.data = nullptr;
        if (areOutputs)
            outputHeaders[index] = header;
        else if (header.constant)
            tensor.data = m_constants[index].assign(constant).append(wire::slackBytes, '\0').data();
    }
}

void Node::loadSetting()
{
    wire::Reader reader(m_setting);
    fe::PlatFormInfos& chip = currentChip();
    info.type = reader.text();
    chip.name = reader.text();
    chip.shortName = reader.text();
    chip.coreTypes = reader.text();
    chip.figures = reader.value<wire::Chip>();
    info.platform = &chip;
    const auto setting = reader.value<wire::Setting>();
    tilingCap = setting.tilingCap;
    info.deterministic = static_cast<int32_t>(setting.deterministic);
    inferOnly = setting.inferOnly != 0;
    compileInfo = reader.text();

    loadInstances(reader, info.instances);
    loadInstances(reader, info.outputInstances);
    m_lists.clear();
    m_rows.clear();
    info.attributes.values.resize(reader.count());
    for (const void*& value : info.attributes.values)
        value = loadAttribute(reader);

    // The case may give the first of the private attributes, too.
    const Implementation& implementation = implementationOf(info.type.c_str());
    const auto& defaults = implementation.privateAttributes;
    for (size_t index = info.attributes.values.size() - implementation.declaredAttributes;
         index < defaults.size(); ++index)
        info.attributes.values.push_back(defaults[index].second);
}

const void* Node::loadAttribute(wire::Reader& reader)
{
    const auto kind = reader.value<wire::AttributeKind>();
    const std::string_view content = reader.text();
    if (kind >= wire::AttributeKind::ListInt)
        reader.text();
    switch (kind) {
    case wire::AttributeKind::ListInt: return &m_lists.emplace_back(listIn<int64_t>(content));
    case wire::AttributeKind::ListFloat: return &m_lists.emplace_back(listIn<float>(content));
    case wire::AttributeKind::ListBool: return &m_lists.emplace_back(listIn<bool>(content));
    case wire::AttributeKind::ListListInt: {
        std::vector<gert::ContinuousVector>& rows = m_rows.emplace_back();
        for (wire::Reader rest(content); !rest.atEnd();)
            rows.push_back(listIn<int64_t>(rest.text()));
        return &m_lists.emplace_back(gert::ContinuousVector{rows.size(), rows.data()});
    }
    default: return content.data();
    }
}

} // namespace standin
