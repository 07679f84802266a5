#include "runner/probe/probe_cases.h"

#include <algorithm>
#include <set>

namespace opwright::runner {
namespace {

constexpr std::int64_t copyBlockBytes = 32;
constexpr std::int64_t twoTo31 = std::int64_t{1} << 31U;
/// What is left of a huge extent once it has wrapped.
constexpr std::int64_t wrapRemainder = 4096;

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
            if (!tensor.constBytes)
                tensor = {.shape = shape, .dtype = tensor.dtype, .format = tensor.format};
        }
    }
    return request;
}

Request withLeadShape(Request request, const Shape& shape)
{
    setLeadShape(request, shape);
    return request;
}

class CaseMaker
{
public:
    void addAround(const Request& base)
    {
        const Shape& usual = base.inputs.front().shape;
        add(base);
        add(withUniformShape(base, {}));
        add(withLeadShape(base, {}));
        // Any rank at all, with all tensors alike; then the operator's own arrangement.
        for (const std::size_t rank : {1, 2, 4})
            addAlongAxes(Shape(rank, 1),
                         [&](const Shape& shape) { return withUniformShape(base, shape); });
        for (const Shape& start : {Shape(usual.size(), 1), usual})
            addAlongAxes(start, [&](const Shape& shape) { return withLeadShape(base, shape); });
    }

    ProbeCases cases;

private:
    std::size_t add(Request request)
    {
        cases.requests.push_back(std::move(request));
        return cases.requests.size() - 1;
    }

    void addAlongAxes(const Shape& start, const std::function<Request(const Shape&)>& make)
    {
        const std::set<std::int64_t> extents = edgeExtents(make(start));
        for (std::size_t axis = 0; axis < start.size(); ++axis) {
            const auto withExtent = [&](std::int64_t extent) {
                Shape shape = start;
                shape[axis] = extent;
                return shape;
            };
            const std::int64_t others =
                std::max<std::int64_t>(elementCount(withExtent(1)).value_or(twoTo31), 1);
            if (others >= twoTo31)
                continue;
            for (const std::int64_t extent : extents)
                add(make(withExtent(extent < twoTo31 - 1 ? extent : ceilDiv(extent, others))));
            const std::size_t small = add(make(withExtent(wrapRemainder)));
            const std::size_t control = add(make(withExtent(2 * wrapRemainder)));
            // The count of elements wraps at 2^32, and that of their bytes earlier.
            for (const std::int64_t elements : {2 * twoTo31, twoTo31}) {
                if (elements % others == 0)
                    cases.wrapTests.push_back(
                        {small, control, add(make(withExtent(wrapRemainder + elements / others)))});
            }
        }
    }
};

} // namespace

ProbeCases probeCases(const Description& description, const Request& base, bool everyDtype)
{
    if (base.inputs.empty())
        return {.requests = {base}};
    std::vector<Dtype> dtypes = leadDtypes(description);
    if (dtypes.empty() || !everyDtype)
        dtypes = {base.inputs.front().dtype};
    CaseMaker maker;
    for (const Dtype dtype : dtypes)
        maker.addAround(withDtype(description, base, dtype));
    return std::move(maker.cases);
}

} // namespace opwright::runner
