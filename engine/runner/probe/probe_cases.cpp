#include "runner/probe/probe_cases.h"

#include "runner/child/case_list.h"
#include "runner/constants.h"
#include "runner/guess/values.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace opwright::runner {
namespace {

constexpr std::int64_t copyBlockBytes = 32;
constexpr std::int64_t twoTo31 = std::int64_t{1} << 31U;

std::set<std::int64_t> edgeExtents(const Request& request)
{
    const std::int64_t block =
        copyBlockBytes * 8 / std::max(dtypeBits(request.inputs.front().dtype), 1U);
    const std::int64_t cores = request.soc.cores;
    std::set<std::int64_t> extents{0, 1};
    for (const std::int64_t edge :
         {block, 2 * block, cores, 2 * cores, cores * block, 1024 * cores * block, twoTo31})
        extents.insert({edge - 1, edge, edge + 1});
    return extents;
}

/// Gives `shape` to every tensor but the constants.
Request withUniformShape(Request request, const Shape& shape)
{
    for (std::vector<Tensor>* tensors : {&request.inputs, &request.outputs}) {
        for (Tensor& tensor : *tensors) {
            if (!tensor.constBytes) {
                tensor.shape = shape;
                tensor.originShape.reset();
            }
        }
    }
    return request;
}

/// As `setLeadShape`. An extent that the first input has on one axis only is also followed in
/// tensors that leave out axes between others, as [batch, width] does beside [batch, rows, width].
Request withLeadShape(const Request& start, const Shape& shape)
{
    Request request = start;
    setLeadShape(request, shape);
    const Shape& lead = start.inputs.front().shape;
    for (std::size_t index = 1; index < start.inputs.size() + start.outputs.size(); ++index) {
        const Tensor& usual = tensorAt(start, index);
        for (std::size_t axis = 0;
             axis < usual.shape.size() && !usual.constBytes && !usual.originShape; ++axis) {
            const std::int64_t extent = usual.shape[axis];
            if (extent > 1 && std::ranges::count(lead, extent) == 1
                && std::ranges::count(usual.shape, extent) == 1)
                tensorAt(request, index).shape[axis] =
                    shape[std::ranges::find(lead, extent) - lead.begin()];
        }
    }
    return request;
}

/// A constant that cannot hold the value stays as it is.
Tensor withLastValue(const Tensor& constant, std::int64_t value)
{
    std::string text = constantText(constant);
    text.erase(text.find_last_of(' ') + 1);
    return withConstant(constant, text + std::to_string(value)).value_or(constant);
}

/// `base` with `count` tensors for one port, each like its first.
Request withInstances(Request base, const Definition& definition, std::size_t port,
                      std::uint32_t count)
{
    std::vector<std::uint32_t> counts = tensorsPerInput(base, definition.inputs);
    const auto first = base.inputs.begin()
        + std::accumulate(counts.begin(), counts.begin() + static_cast<std::ptrdiff_t>(port),
                          std::ptrdiff_t{0});
    Tensor like = counts[port] > 0 ? *first : base.inputs.front();
    if (const Port& declared = definition.inputs[port];
        counts[port] == 0 && !declared.dtypes.empty()) {
        const std::vector<Dtype>& leads = definition.inputs.front().dtypes;
        const auto column =
            static_cast<std::size_t>(std::ranges::find(leads, like.dtype) - leads.begin());
        like.dtype = declared.dtypes[column % declared.dtypes.size()];
        if (std::ranges::count(definition.constants, declared.name) > 0)
            like = likelyConstants(like, like.shape).front();
    }
    base.inputs.insert(base.inputs.erase(first, first + counts[port]), count, like);
    counts[port] = count;
    base.irInstances = std::move(counts);
    return base;
}

/// Lists of tensors go in step, as an operator's inputs and its results do in a foreach.
Request withListsOf(std::uint32_t count, Request request, const Definition& definition)
{
    const auto isList = [](const Port& port) { return port.presence == Port::Presence::Dynamic; };
    const std::size_t given = tensorsPerInput(request, definition.inputs).size();
    for (std::size_t port = 0; port < std::min(given, definition.inputs.size()); ++port) {
        if (isList(definition.inputs[port]))
            request = withInstances(std::move(request), definition, port, count);
    }
    request = withListLength(std::move(request), definition);
    // A case cannot say how its outputs are shared between two lists.
    const auto list = std::ranges::find_if(definition.outputs, isList);
    if (std::ranges::count_if(definition.outputs, isList) != 1
        || request.outputs.size() < definition.outputs.size())
        return request;
    const auto first = request.outputs.begin() + (list - definition.outputs.begin());
    const Tensor like = std::move(*first);
    const auto length = std::ssize(request.outputs) - std::ssize(definition.outputs) + 1;
    request.outputs.insert(request.outputs.erase(first, first + length), count, like);
    return request;
}

void addPresences(const Request& base, const Definition& definition, std::vector<Request>& all)
{
    const std::vector<std::uint32_t> counts = tensorsPerInput(base, definition.inputs);
    Request bare = base;
    bool hasLists = false;
    for (std::size_t port = 0; port < std::min(counts.size(), definition.inputs.size()); ++port) {
        const Port::Presence presence = definition.inputs[port].presence;
        if (presence == Port::Presence::Dynamic) {
            hasLists = true;
        } else if (presence == Port::Presence::Optional && port > 0) {
            all.push_back(withInstances(base, definition, port, counts[port] == 0 ? 1 : 0));
            bare = withInstances(bare, definition, port, 0);
        }
    }
    if (hasLists) {
        for (const std::uint32_t count : {2, 3, 8})
            all.push_back(withListsOf(count, base, definition));
    }
    all.push_back(std::move(bare));
}

void addAttributes(const Request& base, const Definition& definition,
                   std::span<const std::string> words, std::vector<Request>& all)
{
    for (std::size_t index = 0; index < base.attributes.size(); ++index) {
        if (index == listLengthAttribute(base, definition))
            continue;
        std::vector<AttributeValue> values =
            likelyValues(base.attributes[index].value, base.inputs.front().shape.size(), words);
        if (index < definition.attributes.size())
            values.push_back(definition.attributes[index].value);
        for (AttributeValue& value : values)
            all.emplace_back(base).attributes[index].value = std::move(value);
    }
}

} // namespace

Request Growth::at(std::int64_t extent) const
{
    if (attribute || constant) {
        Request request = start;
        if (attribute)
            request.attributes[*attribute].value = extent;
        else
            request.inputs[*constant] = withLastValue(request.inputs[*constant], extent);
        return request;
    }
    Shape shape = start.inputs.front().shape;
    shape[axis] = extent;
    if (uniform)
        return withUniformShape(start, shape);
    return withLeadShape(start, shape);
}

std::int64_t Growth::others() const
{
    if (attribute || constant)
        return 1;
    Shape shape = start.inputs.front().shape;
    shape[axis] = 1;
    return std::max<std::int64_t>(elementCount(shape).value_or(twoTo31), 1);
}

std::vector<Growth> growthsOf(const Request& base, bool anyRank,
                              std::optional<std::size_t> fixedAxis)
{
    std::vector<Growth> growths;
    const auto add = [&](const Request& start, bool uniform) {
        for (std::size_t axis = 0; axis < start.inputs.front().shape.size(); ++axis) {
            if (Growth growth{start, axis, uniform}; axis != fixedAxis && growth.others() < twoTo31)
                growths.push_back(std::move(growth));
        }
    };
    if (base.inputs.empty() || base.inputs.front().constBytes)
        return growths;
    for (const std::size_t rank :
         anyRank ? std::vector<std::size_t>{1, 2, 4} : std::vector<std::size_t>())
        add(withUniformShape(base, Shape(rank, 1)), true);
    // Each axis keeps its own extent in the start, so that the axes that follow it can be told.
    const Shape& usual = base.inputs.front().shape;
    for (std::size_t axis = 0; axis < usual.size(); ++axis) {
        if (axis == fixedAxis)
            continue;
        Shape thin(usual.size(), 1);
        if (fixedAxis)
            thin[*fixedAxis] = usual[*fixedAxis];
        thin[axis] = usual[axis];
        growths.push_back({withLeadShape(base, thin), axis});
    }
    if (usual.size() > 1)
        add(base, false);
    return growths;
}

std::vector<Growth> valueGrowthsOf(const Request& base)
{
    std::vector<Growth> growths;
    for (std::size_t index = 0; index < base.attributes.size(); ++index) {
        if (std::holds_alternative<std::int64_t>(base.attributes[index].value))
            growths.push_back({.start = base, .attribute = index});
    }
    for (std::size_t index = 0; index < base.inputs.size(); ++index) {
        const Tensor& input = base.inputs[index];
        if (input.constBytes && (input.dtype == Dtype::Int32 || input.dtype == Dtype::Int64))
            growths.push_back({.start = base, .constant = index});
    }
    return growths;
}

std::vector<Request> edgeCases(const Request& base, std::span<const Growth> growths)
{
    std::vector<Request> all{base};
    if (growths.empty())
        return all;
    all.push_back(withUniformShape(base, {}));
    setLeadShape(all.emplace_back(base), {});
    const std::set<std::int64_t> extents = edgeExtents(base);
    for (const Growth& growth : growths) {
        for (const std::int64_t extent : extents)
            all.push_back(
                growth.at(extent < twoTo31 - 1 ? extent : ceilDiv(extent, growth.others())));
    }
    return all;
}

std::vector<Request> fewEdgeCases(const Request& base)
{
    std::vector<Request> all{base};
    for (const Growth& growth : growthsOf(base, false)) {
        for (const std::int64_t extent : {0, 1, 33, 100'003})
            all.push_back(growth.at(extent));
    }
    return all;
}

std::vector<Request> withOtherInputsVaried(const Request& base)
{
    std::vector<Request> all;
    for (std::size_t index = 1; index < base.inputs.size(); ++index) {
        const Shape& usual = base.inputs[index].shape;
        if (base.inputs[index].constBytes || base.inputs[index].originShape)
            continue;
        // As if broadcast, so the outputs stay: this input, and then the first.
        for (const std::size_t narrowed : {index, std::size_t{0}}) {
            if (narrowed == 0 && usual != base.inputs.front().shape)
                continue;
            for (const Shape& shape : {Shape(), Shape{1}, Shape(usual.size(), 1)})
                all.emplace_back(base).inputs[narrowed].shape = shape;
            for (std::size_t axis = 0; axis < usual.size(); ++axis)
                all.emplace_back(base).inputs[narrowed].shape[axis] = 1;
        }
        // As if it were indices, so the outputs that are like it follow.
        for (std::size_t axis = 0; axis < usual.size(); ++axis) {
            for (const std::int64_t extent :
                 {std::int64_t{0}, std::int64_t{33}, 2 * usual[axis] + 1}) {
                Request& request = all.emplace_back(base);
                request.inputs[index].shape[axis] = extent;
                for (Tensor& output : request.outputs) {
                    if (output.shape == usual)
                        output.shape[axis] = extent;
                }
            }
        }
    }
    return all;
}

std::vector<Request> withSettingsVaried(const Request& base, const Definition& definition,
                                        std::span<const std::string> words)
{
    if (base.inputs.empty())
        return {};
    std::vector<Request> tried{base};
    addAttributes(base, definition, words, tried);
    addPresences(base, definition, tried);
    for (std::size_t index = 0; index < base.inputs.size(); ++index) {
        if (!base.inputs[index].constBytes)
            continue;
        for (const char* number : {"0", "1", "2", "-1"})
            tried.emplace_back(base).inputs[index] = filledConstant(base.inputs[index], number);
    }
    std::vector<Request> all;
    for (Request& request : tried) {
        for (const bool deterministic : {base.deterministic, !base.deterministic}) {
            request.deterministic = deterministic;
            if (request != base && std::ranges::count(all, request) == 0)
                all.push_back(request);
        }
    }
    return all;
}

} // namespace opwright::runner
