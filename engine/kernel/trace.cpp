#include "kernel/trace.h"

#include <cmath>

namespace opwright::kernel {

namespace {

/// The first number of `range` for which `holds` is true, or its end. It stays true from there on.
std::uint64_t firstThat(Run range, const auto& holds)
{
    while (range.count > 0) {
        const std::uint64_t half = range.count / 2;
        if (holds(range.first + half))
            range.count = half;
        else
            range = {range.first + half + 1, range.count - half - 1};
    }
    return range.first;
}

} // namespace

std::uint64_t Tiles::elementsIn(Run tiles) const
{
    return elementsBefore(tiles.end()) - elementsBefore(tiles.first);
}

std::uint32_t Tiles::coreOf(std::uint64_t tile, std::uint32_t cores) const
{
    return static_cast<std::uint32_t>(firstThat({0, cores}, [&](std::uint64_t core) {
        return ofCore(static_cast<std::uint32_t>(core)).end() > tile;
    }));
}

std::optional<std::uint64_t> Tiles::firstTailIn(Run tiles) const
{
    const std::uint64_t full = fullElements();
    if (full == 0)
        return std::nullopt;
    const std::uint64_t tail = firstThat(tiles, [&](std::uint64_t last) {
        const Run upTo{tiles.first, last - tiles.first + 1};
        return elementsIn(upTo) / full < upTo.count;
    });
    return tail < tiles.end() ? std::optional(tail) : std::nullopt;
}

std::uint64_t Tiles::holding(std::uint64_t element) const
{
    return firstThat({0, count() - 1},
                     [&](std::uint64_t tile) { return elementsBefore(tile + 1) > element; });
}

double Trace::ubUse() const
{
    if (!hasBuffers() || ubLimit == 0)
        return NAN;
    return 100.0 * static_cast<double>(ubBytes) / static_cast<double>(ubLimit);
}

double Trace::coverage() const
{
    double all = 0;
    double written = 0;
    for (const Tensor& tensor : tensors) {
        if (tensor.role != Tensor::Role::Output)
            continue;
        if (!tensor.written)
            return NAN;
        all += static_cast<double>(tensor.bytes);
        written += static_cast<double>(*tensor.written);
    }
    if (!ran)
        return NAN;
    return written == all ? 100 : 100 * written / all;
}

} // namespace opwright::kernel
