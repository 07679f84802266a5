#include "runner/kernel/launch.h"

#include "core/text.h"
#include "runner/kernel/tensor_file.h"

#include <algorithm>

namespace opwright::runner {
namespace {

using device::Role;

/// For each output whose shape the kernel computes: its rank, and room for eight extents.
constexpr std::int64_t computedShapeBytes = 9 * sizeof(std::uint64_t);

/// A complex number counts as two elements.
device::Element elementOf(Dtype dtype)
{
    using Kind = device::Element::Kind;
    const auto bits = static_cast<std::uint16_t>(dtypeBits(dtype));
    switch (dtype) {
    case Dtype::Float16:
    case Dtype::Float32:
    case Dtype::Float64: return {Kind::Float, bits};
    case Dtype::Complex32:
    case Dtype::Complex64:
    case Dtype::Complex128: return {Kind::Float, static_cast<std::uint16_t>(bits / 2)};
    case Dtype::BFloat16: return {Kind::BFloat, bits};
    case Dtype::Int4:
    case Dtype::Int8:
    case Dtype::Int16:
    case Dtype::Int32:
    case Dtype::Int64: return {Kind::Signed, bits};
    default: return {Kind::Unsigned, std::max<std::uint16_t>(bits, 8)};
    }
}

/// Two units in the last place for the short floats, which each instruction rounds to.
double toleranceOf(device::Element element)
{
    if (!element.isReal())
        return 0;
    if (element.bits == 16)
        return element.kind == device::Element::Kind::BFloat ? 0x1p-6 : 0x1p-9;
    return element.bits == 32 ? 1e-4 : 1e-9;
}

/// See `ListTensorDesc`. The runtime appends the pointers.
std::string listHeader(const std::vector<Tensor>& tensors)
{
    std::vector<std::uint64_t> words{0};
    for (const Tensor& tensor : tensors) {
        words.push_back(tensor.shape.size() | (tensors.size() << 32U));
        words.insert(words.end(), tensor.shape.begin(), tensor.shape.end());
        if (tensor.shape.empty())
            words.push_back(UINT32_MAX);
    }
    words.resize(std::max<std::size_t>(words.size(), 2));
    words.front() = words.size() * sizeof(std::uint64_t);
    return {reinterpret_cast<const char*>(words.data()), words.front()};
}

class LaunchMaker
{
public:
    LaunchMaker(const Definition& definition, bool usesFiles)
        : m_definition(definition)
        , m_usesFiles(usesFiles)
    {
    }

    Result<Launch> make(const std::vector<BoundPort>& ports, const Plan& plan) &&
    {
        std::vector<std::vector<std::int32_t>> members;
        members.reserve(ports.size());
        for (const BoundPort& port : ports)
            members.push_back(addTensors(port));
        const std::uint64_t asked = plan.workspaces.empty() ? 0 : plan.workspaces.front();
        const std::int32_t workspace =
            add("workspace", Role::Workspace,
                static_cast<std::int64_t>(std::min<std::uint64_t>(asked, maxTracedBytes)));
        std::vector<std::int32_t>& arguments = m_launch.job.arguments;
        for (std::size_t index = 0; index < ports.size(); ++index)
            arguments.push_back(argumentFor(ports[index], members[index]));
        if (const auto computed = std::ssize(m_definition.computedOutputs); computed > 0)
            arguments.push_back(add("shapes", Role::Workspace, computed * computedShapeBytes));
        arguments.push_back(workspace);
        arguments.push_back(add("tiling", Role::Tiling, std::ssize(plan.tilingData)));
        m_launch.job.regions.back().content = plan.tilingData;
        return m_state.map([&] { return std::move(m_launch); });
    }

private:
    std::int32_t add(std::string name, Role role, std::int64_t bytes, const Tensor& tensor = {})
    {
        device::RegionSpec& region = m_launch.job.regions.emplace_back();
        region.facts.role = role;
        region.facts.bytes = bytes;
        region.facts.element = elementOf(role <= Role::Output ? tensor.dtype : Dtype::UInt8);
        m_launch.allocations.push_back({std::move(name), tensor});
        return static_cast<std::int32_t>(m_launch.allocations.size() - 1);
    }

    std::int32_t argumentFor(const BoundPort& port, const std::vector<std::int32_t>& members)
    {
        if (!port.isList)
            return members.empty() ? device::none : members.front();
        const std::string header = listHeader(port.tensors);
        const std::int32_t list =
            add(port.name, Role::List, std::ssize(header) + 8 * std::ssize(members));
        m_launch.job.regions.back().content = header;
        m_launch.job.regions.back().members = members;
        return list;
    }

    std::vector<std::int32_t> addTensors(const BoundPort& port)
    {
        std::vector<std::int32_t> members;
        for (const Tensor& tensor : port.tensors) {
            const std::string name =
                port.isList ? formatted("{}[{}]", port.name, members.size()) : port.name;
            members.push_back(port.isOutput ? addOutput(name, port, tensor)
                                            : addInput(name, tensor));
        }
        return members;
    }

    static std::int64_t sizeOf(const Tensor& tensor)
    {
        return std::min(bytesOf(tensor.shape, tensor.dtype).value_or(INT64_MAX),
                        maxTracedBytes + 1);
    }

    std::int32_t addInput(const std::string& name, const Tensor& tensor)
    {
        const std::int32_t index = add(name, Role::Input, sizeOf(tensor), tensor);
        device::RegionSpec& region = m_launch.job.regions.back();
        region.facts.isMadeUp = !tensor.constBytes && region.facts.bytes > 0;
        region.content = tensor.constBytes.value_or("");
        if (m_usesFiles && !tensor.file.empty()) {
            region.facts.isMadeUp = false;
            region.facts.fileOffset = inspect(tensor.file, tensor, false).offset;
            region.file = tensor.file;
        }
        return index;
    }

    /// An output with the name of an input is that input.
    std::int32_t addOutput(const std::string& name, const BoundPort& port, const Tensor& tensor)
    {
        std::vector<Allocation>& all = m_launch.allocations;
        const auto index =
            static_cast<std::size_t>(std::ranges::find(all, name, &Allocation::name) - all.begin());
        const bool inPlace = index < all.size();
        if (!inPlace)
            add(name, Role::Output, sizeOf(tensor), tensor);
        Tensor& kept = all[index].tensor;
        kept.file = m_usesFiles ? tensor.file : "";
        device::RegionSpec& region = m_launch.job.regions[index];
        region.facts.role = Role::Output;
        region.facts.mayStayUnwritten = inPlace
            || std::ranges::count(m_definition.initialisedOutputs, port.name) > 0
            || std::ranges::count(m_definition.computedOutputs, port.name) > 0;
        region.resultFile = kept.file;
        if (m_usesFiles && !tensor.expectFile.empty()) {
            const TensorFile expected = inspect(tensor.expectFile, kept, true);
            region.expectedFile = tensor.expectFile;
            region.facts.expectedOffset = expected.offset;
            region.facts.expectedElement = elementOf(expected.dtype);
            region.facts.tolerance = toleranceOf(region.facts.element);
        }
        return static_cast<std::int32_t>(index);
    }

    TensorFile inspect(const std::string& path, const Tensor& tensor, bool anyNumbers)
    {
        const Result<TensorFile> file = inspectTensorFile(path, tensor, anyNumbers);
        if (!file && m_state)
            m_state = Failure(file.error());
        return file.value_or(TensorFile());
    }

    const Definition& m_definition;
    bool m_usesFiles;
    Launch m_launch;
    Result<> m_state;
};

Result<> settleValues(Launch& launch)
{
    bool expects = false;
    for (const device::RegionSpec& region : launch.job.regions) {
        expects = expects || !region.expectedFile.empty();
        launch.job.facts.computesValues |=
            expects || !region.file.empty() || !region.resultFile.empty();
    }
    for (std::size_t index = 0; expects && index < launch.allocations.size(); ++index) {
        if (launch.job.regions[index].facts.isMadeUp)
            return inputError(Message::tr("the case has an expectFile, but its input {} has no "
                                          "values; give it a file",
                                          launch.allocations[index].name));
    }
    if (launch.job.facts.computesValues && launch.tensorBytes() > device::maxValueBytes)
        return inputError(Message::tr("values are computed for at most {} bytes of tensors; "
                                      "trace a larger case without them",
                                      withThousands(device::maxValueBytes)));
    return {};
}

} // namespace

std::int64_t Launch::tensorBytes() const
{
    std::int64_t bytes = 0;
    for (const device::RegionSpec& region : job.regions)
        bytes += region.facts.role <= Role::Output ? region.facts.bytes : 0;
    return bytes;
}

bool Launch::makesUpData() const
{
    return std::ranges::any_of(
        job.regions, [](const device::RegionSpec& region) { return region.facts.isMadeUp; });
}

Result<Launch> launchOf(const std::vector<BoundPort>& ports, const Soc& soc, const Plan& plan,
                        const Definition& definition, const TraceOptions& options)
{
    Result<Launch> launch = LaunchMaker(definition, options.usesFiles).make(ports, plan);
    if (!launch)
        return launch;
    device::Job::Facts& facts = launch->job.facts;
    facts.computesValues = options.computesValues;
    facts.keepsRanges = options.listsTiles || options.listsShares;
    facts.joinsTiles = options.listsShares;
    facts.followsPipes = options.followsPipes;
    facts.architecture = static_cast<std::int32_t>(soc.familyFacts().npuArch);
    facts.blockDim = static_cast<std::int32_t>(plan.blockDim.value_or(1));
    facts.cores = static_cast<std::int32_t>(soc.cores);
    facts.ubBytes = static_cast<std::int64_t>(soc.physicalUbBytes());
    facts.systemWorkspaceBytes = soc.familyFacts().libraryWorkspaceBytes;
    facts.maxSteps = options.maxSteps;
    facts.maxSeconds = std::clamp(static_cast<double>(options.maxSteps) / 1e6, 2.0, 3600.0);
    return settleValues(*launch).map([&] { return std::move(*launch); });
}

} // namespace opwright::runner
