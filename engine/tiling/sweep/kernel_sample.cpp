#include "tiling/sweep/kernel_sample.h"

#include <algorithm>
#include <utility>

namespace opwright::tiling {

namespace {

std::vector<std::int64_t> stridesFor(std::span<const Axis> axes, std::int64_t most)
{
    std::vector<std::int64_t> strides(axes.size(), 1);
    const auto samples = [&](std::size_t axis) {
        return axis < axes.size() ? ceilDiv(axes[axis].count(), strides[axis]) : 1;
    };
    while (samples(0) * samples(1) > std::max<std::int64_t>(most, 1))
        strides[samples(0) >= samples(1) ? 0 : 1] += 2;
    return strides;
}

/// Copies what the kernel found in case `from` of `traced` to case `to` of `sweep`.
void takeSample(Sweep& sweep, std::size_t to, const Sweep& traced, std::size_t from)
{
    for (std::size_t line = 0; line < sweep.series.size(); ++line) {
        Series& series = sweep.series[line];
        const Series& sample = traced.series[line];
        for (std::size_t measure = 0; measure < sweep.measures.size(); ++measure)
            series.setValue(measure, to, sample.value(measure, from));
        sweep.kernelHazards |= sample.hazards[from] & ~series.hazards[to] & ~noPlanBit;
        series.hazards[to] |= sample.hazards[from];
    }
}

} // namespace

Result<Sweep> withKernelSample(Sweep sweep, std::int64_t most, const Progress& progress)
{
    const std::vector<std::int64_t> strides = stridesFor(sweep.spec.axes, most);
    SweepSpec spec = sweep.spec;
    spec.depth = SweepSpec::Depth::QuickKernel;
    for (std::size_t axis = 0; axis < strides.size(); ++axis)
        spec.axes[axis].step *= strides[axis];
    return runSweep(sweep.function, spec, progress).map([&](const Sweep& traced) {
        const std::int64_t width = sweep.spec.axes.front().count();
        const std::int64_t columns = spec.axes.front().count();
        for (std::int64_t sample = 0; std::cmp_less(sample, traced.size()); ++sample) {
            const std::int64_t index =
                sample / columns * strides.back() * width + sample % columns * strides.front();
            takeSample(sweep, static_cast<std::size_t>(index), traced,
                       static_cast<std::size_t>(sample));
        }
        sweep.kernelStrides = strides;
        return std::move(sweep);
    });
}

bool isSampled(const Sweep& sweep)
{
    return std::ranges::any_of(sweep.kernelStrides, [](std::int64_t stride) { return stride > 1; });
}

std::size_t kernelCases(const Sweep& sweep)
{
    std::int64_t cases = sweep.kernelStrides.empty() ? 0 : 1;
    for (std::size_t axis = 0; axis < sweep.kernelStrides.size(); ++axis)
        cases *= ceilDiv(sweep.spec.axes[axis].count(), sweep.kernelStrides[axis]);
    return static_cast<std::size_t>(cases);
}

std::size_t nearestSample(const Sweep& sweep, std::size_t index)
{
    const auto nearest = [&](std::size_t axis, std::int64_t place) {
        const std::int64_t stride = sweep.kernelStrides[axis];
        return std::min(place + stride / 2, sweep.spec.axes[axis].count() - 1) / stride * stride;
    };
    const std::int64_t width = sweep.spec.axes.front().count();
    const auto number = static_cast<std::int64_t>(index);
    const std::int64_t row = sweep.spec.axes.size() == 2 ? nearest(1, number / width) : 0;
    return static_cast<std::size_t>(row * width + nearest(0, number % width));
}

} // namespace opwright::tiling
