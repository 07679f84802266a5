#include "../../runtime/global_access.h"

namespace standin::device {
namespace {

using Axes = std::array<CopyAxis, maxCopyAxes>;

/// Checks and records the reads, as few runs of rows as the strides allow.
void readAxes(Core& core, const Global& source, int64_t size, Axes axes)
{
    // The order of the reads does not matter, and an axis with no stride reads nothing new.
    for (CopyAxis& axis : axes)
        axis = axis.sourceStride == 0 || axis.count == 1 ? CopyAxis{1, INT64_MAX / 16} : axis;
    std::sort(axes.begin(), axes.end(), [](const CopyAxis& left, const CopyAxis& right) {
        return left.sourceStride < right.sourceStride;
    });
    size_t next = 0;
    int64_t run = 1;
    for (; next < axes.size() && axes[next].sourceStride > 0 && axes[next].sourceStride <= run;
         ++next)
        run += (axes[next].count - 1) * axes[next].sourceStride;
    const CopyAxis rows = next < axes.size() ? axes[next++] : CopyAxis();
    int64_t rounds = 1;
    for (size_t axis = next; axis < axes.size(); ++axis)
        rounds *= axes[axis].count;
    for (int64_t round = 0; round < rounds; ++round) {
        int64_t offset = 0;
        int64_t rest = round;
        for (size_t axis = next; axis < axes.size(); rest /= axes[axis++].count)
            offset += rest % axes[axis].count * axes[axis].sourceStride;
        const GlobalAccess access(
            core, {source.address + offset * size, source.region}, {rows.count, run * size},
            rows.count == 1 ? 0 : (rows.sourceStride - run) * size, Access::Read);
        machine->spend(1);
    }
}

struct AxisCopy
{
    /// `from` is an offset in the region. `pads` says that an outer axis is in its padding.
    void fill(int axis, uint8_t* to, int64_t from, bool pads) const
    {
        if (axis < 0 && pads && padding != nullptr)
            std::memcpy(to, padding, size);
        else if (axis < 0 && from >= 0 && from + size <= region.paddedBytes())
            std::memcpy(to, region.data() + from, size);
        if (axis < 0)
            return;
        const CopyAxis& own = axes[axis];
        for (int64_t place = 0; place < own.left + own.count + own.right; ++place) {
            const int64_t index = std::clamp<int64_t>(place - own.left, 0, own.count - 1);
            fill(axis - 1, to + place * own.targetStride * size,
                 from + index * own.sourceStride * size, pads || index != place - own.left);
        }
    }

    const Axes& axes;
    const Region& region;
    int64_t size;
    const void* padding;
};

} // namespace

void copyAxes(const Local& target, const Global& source, int64_t size, const CopyAxis* given,
              const void* padding)
{
    Core& core = enter(Pipe::CopyIn);
    Axes axes;
    std::copy_n(given, maxCopyAxes, axes.begin());
    int64_t extent = 1;
    double elements = 1;
    for (const CopyAxis& axis : axes) {
        if (axis.count == 0)
            return;
        extent += (axis.left + axis.count + axis.right - 1) * axis.targetStride;
        elements *= static_cast<double>(axis.left + axis.count + axis.right);
    }
    noteTile(core, target, {1, size}, false);
    readAxes(core, source, size, axes);
    uint8_t* data = core.touch(target, extent * size, Access::Write, 1, size);
    if (data == nullptr || static_cast<size_t>(source.region) >= machine->regions.size())
        return;
    if (const Region& region = machine->regions[source.region]; region.holdsValues()) {
        machine->spend(static_cast<int64_t>(std::min(elements / 64, 1e12)));
        AxisCopy{axes, region, size, padding}.fill(maxCopyAxes - 1, data,
                                                   source.address - region.data(), false);
    }
}

} // namespace standin::device
