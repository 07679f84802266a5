#include "tiling/request.h"

#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace opwright::tiling {

namespace {

std::size_t tensorCount(const Request& request)
{
    return request.inputs.size() + request.outputs.size();
}

/// Which axis of `other` lines up with `axis` of `lead`.
std::optional<std::size_t> alignedAxis(const Shape& lead, std::size_t axis, const Shape& other)
{
    const std::size_t shared = std::min(lead.size(), other.size());
    const auto length = static_cast<std::ptrdiff_t>(shared);
    const bool sameStart = std::equal(lead.begin(), lead.begin() + length, other.begin());
    const bool sameEnd = std::equal(lead.rbegin(), lead.rbegin() + length, other.rbegin());
    if (sameStart && !sameEnd)
        return axis < shared ? std::optional(axis) : std::nullopt;
    const std::size_t fromEnd = lead.size() - axis;
    return fromEnd <= shared ? std::optional(other.size() - fromEnd) : std::nullopt;
}

bool sameNumber(double left, double right)
{
    return left == right || (std::isnan(left) && std::isnan(right));
}

} // namespace

bool Attribute::operator==(const Attribute& other) const
{
    if (name != other.name || value.index() != other.value.index())
        return false;
    if (const auto* number = std::get_if<double>(&value))
        return sameNumber(*number, std::get<double>(other.value));
    if (const auto* list = std::get_if<std::vector<double>>(&value))
        return std::ranges::equal(*list, std::get<std::vector<double>>(other.value), sameNumber);
    return value == other.value;
}

Result<> setCores(Soc& soc, std::int64_t cores)
{
    if (cores < 1 || cores > maxCores)
        return usageError(
            Message::tr("the core count must be 1 to {}, not {}", withThousands(maxCores), cores));
    soc.cores = static_cast<std::uint32_t>(cores);
    return {};
}

Result<> setUbBytes(Soc& soc, std::int64_t bytes)
{
    if (bytes < 1 || bytes > maxUbBytes)
        return usageError(
            Message::tr("the UB must have 1 to {} bytes, not {}", sizeText(maxUbBytes), bytes));
    soc.ubBytes = static_cast<std::uint64_t>(bytes);
    return {};
}

bool isSameChip(Soc left, const Soc& right)
{
    left.cores = right.cores;
    left.ubBytes = right.ubBytes;
    return left == right;
}

Soc presetOf(const Soc& soc)
{
    const auto preset =
        std::ranges::find_if(knownSocs(), [&](const Soc& known) { return isSameChip(known, soc); });
    return preset == knownSocs().end() ? soc : *preset;
}

void setLeadDtype(Request& request, Dtype dtype)
{
    if (request.inputs.empty())
        return;
    const Dtype former = request.inputs.front().dtype;
    for (std::size_t index = 0; index < tensorCount(request); ++index) {
        Tensor& tensor = tensorAt(request, index);
        if (index == 0 || (tensor.dtype == former && !tensor.constBytes))
            tensor.dtype = dtype;
    }
}

void setLeadShape(Request& request, const Shape& shape)
{
    if (request.inputs.empty())
        return;
    const Request former = request;
    const Shape& formerShape = former.inputs.front().shape;
    if (formerShape.size() == shape.size()) {
        for (std::size_t axis = 0; axis < shape.size(); ++axis) {
            for (const TensorAxis& place : linkedAxes(former, axis))
                tensorAt(request, place.tensor).shape[place.axis] = shape[axis];
        }
    }
    for (std::size_t index = 0; index < tensorCount(request); ++index) {
        const Tensor& tensor = tensorAt(former, index);
        if (index == 0 || (tensor.shape == formerShape && !tensor.constBytes))
            tensorAt(request, index).shape = shape;
    }
}

std::vector<TensorAxis> linkedAxes(const Request& request, std::size_t axis)
{
    if (request.inputs.empty() || axis >= request.inputs.front().shape.size())
        return {};
    const Shape& lead = request.inputs.front().shape;
    std::vector<TensorAxis> places{{0, axis}};
    for (std::size_t index = 1; index < tensorCount(request); ++index) {
        const Tensor& tensor = tensorAt(request, index);
        const std::optional<std::size_t> aligned = alignedAxis(lead, axis, tensor.shape);
        if (!tensor.constBytes && aligned && tensor.shape[*aligned] == lead[axis])
            places.push_back({index, *aligned});
    }
    return places;
}

} // namespace opwright::tiling
