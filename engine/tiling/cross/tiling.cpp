#include "tiling/cross/tiling.h"

#include "core/text.h"
#include "tiling/cross/kernel.h"

#include <algorithm>
#include <utility>

namespace opwright::tiling::cross {

namespace {

constexpr std::int64_t systemWorkspace = std::int64_t{16} << 20U;
constexpr std::int64_t usualBlockBytes = 32;

// The calculation tells a listener each line, as a function that makes the `Step`. With this
// listener nothing of that is left in the compiled code.
constexpr auto silence = [](const auto&) {};

template <class... Numbers>
std::string working(std::string_view pattern, Numbers... numbers)
{
    const auto fill = [&](const auto&... texts) {
        return formattedFrom(pattern, fmt::make_format_args(texts...));
    };
    return fill(withThousands(static_cast<std::uint64_t>(numbers))...);
}

std::string productText(std::span<const std::int64_t> factors)
{
    std::vector<std::string> texts(factors.size());
    std::ranges::transform(factors, texts.begin(), withThousands);
    return joined(texts, " × ");
}

/// How many equal buffers the host divides the UB into.
std::int64_t budgetedBuffers(const Tiling& tiling)
{
    if (tiling.grouped())
        return 6;
    if (tiling.dtype == Dtype::Float16)
        return 30;
    return tiling.elementBytes == 1 ? 18 : 19;
}

std::int64_t tileThatUbAllows(const Tiling& tiling, std::int64_t blockBytes, const auto& tell)
{
    const std::int64_t blocks = tiling.ub / blockBytes;
    tell([&] {
        return Step{Message::tr("Whole blocks in the UB"),
                    working("⌊{} ÷ {}⌋", tiling.ub, blockBytes), blocks};
    });
    const std::int64_t buffers = budgetedBuffers(tiling);
    const std::int64_t each = std::max<std::int64_t>(blocks / buffers, 1);
    tell([&] {
        return Step{Message::tr("Blocks for each of the {} buffers that the host budgets", buffers),
                    working("max(1, ⌊{} ÷ {}⌋)", blocks, buffers), each};
    });
    const std::int64_t slotBytes = bufferSlotBytes(tiling);
    const std::int64_t allowed = std::max<std::int64_t>(each * blockBytes / slotBytes, 1);
    tell([&] {
        return Step{Message::tr("Vectors that the UB allows in a tile"),
                    working("max(1, ⌊{} × {} ÷ {}⌋)", each, blockBytes, slotBytes), allowed,
                    Limiter::Ub};
    });
    return allowed;
}

void chooseTile(Tiling& tiling, std::int64_t blockBytes, const auto& tell)
{
    const std::int64_t allowed = tileThatUbAllows(tiling, blockBytes, tell);
    tiling.tileDataNum = allowed;
    tiling.limiter = Limiter::Ub;
    const auto bound = [&](std::int64_t most, Limiter limiter) {
        if (most < tiling.tileDataNum) {
            tiling.tileDataNum = most;
            tiling.limiter = limiter;
        }
    };

    const std::int64_t length = tiling.rowLength();
    bound(length, tiling.grouped() ? Limiter::VectorCount : Limiter::RowLength);
    tell([&] {
        if (tiling.grouped())
            return Step{Message::tr("Vectors in the tensor"), "loopTimes", length,
                        Limiter::VectorCount};
        return Step{Message::tr("Length of a row"), "intervalNum", length, Limiter::RowLength};
    });

    std::int64_t cap = 0;
    if (tiling.grouped() && tiling.dtype == Dtype::Float16) {
        const std::int64_t sharers = std::min(tiling.cores, length);
        cap = ceilDiv(length, sharers);
        bound(cap, Limiter::PerCoreCap);
        tell([&] {
            return Step{Message::tr("Vectors for each core, a cap that only float16 has"),
                        working("⌈{} ÷ {}⌉", length, sharers), cap, Limiter::PerCoreCap};
        });
    }
    tell([&] {
        return Step{Message::tr("tileDataNum: vectors in a tile"),
                    working(cap > 0 ? "min({}, {}, {})" : "min({}, {})", allowed, length, cap),
                    tiling.tileDataNum};
    });
}

void dealTiles(Tiling& tiling, const auto& tell)
{
    tiling.tilesPerRow = ceilDiv(tiling.rowLength(), tiling.tileDataNum);
    tiling.tiles = tiling.rows() * tiling.tilesPerRow;
    tell([&] {
        return Step{Message::tr("Tiles"),
                    working(tiling.grouped() ? "⌈{1} ÷ {2}⌉" : "{0} × ⌈{1} ÷ {2}⌉", tiling.rows(),
                            tiling.rowLength(), tiling.tileDataNum),
                    tiling.tiles};
    });
    tiling.blockDim = std::clamp<std::int64_t>(tiling.tiles, 1, tiling.cores);
    tell([&] {
        return Step{Message::tr("Block dim: cores to launch"),
                    working("max(1, min({}, {}))", tiling.cores, tiling.tiles), tiling.blockDim};
    });
    const Buffers taken = buffersOf(tiling);
    tiling.ubBytes = taken.total();
    tell([&] {
        return Step{Message::tr("Bytes of UB that the kernel takes"),
                    working(taken.scratch > 0 ? "{} × {} + {} × {}" : "{} × {}",
                            taken.queues * queueDepth, taken.queueBytes, taken.scratch,
                            taken.scratchBytes),
                    tiling.ubBytes};
    });
}

void foldShape(Tiling& tiling, std::span<const std::int64_t> inner, const auto& tell)
{
    tiling.intervalNum = 1;
    for (const std::int64_t extent : inner)
        tiling.intervalNum *= extent;
    tell([&] {
        const std::string product = inner.empty() ? "1" : productText(inner);
        return Step{
            tiling.grouped()
                ? Message::tr("intervalNum: components are neighbours, so group mode")
                : Message::tr("intervalNum: components lie this far apart, so strided mode"),
            product, tiling.intervalNum};
    });
    tiling.loopTimes = tiling.elements / tiling.intervalNum / components;
    tell([&] {
        return Step{Message::tr("loopTimes: groups of three components"),
                    working("⌊{} ÷ {} ÷ 3⌋", tiling.elements, tiling.intervalNum),
                    tiling.loopTimes};
    });
}

Result<Tiling> calculate(const Case& input, const auto& tell)
{
    static constexpr std::array<std::int64_t, 1> scalar{1};
    const std::span<const std::int64_t> shape = input.shape.empty() ? scalar : input.shape;
    const auto* const keyed = std::ranges::find(dtypes, input.dtype);
    if (keyed == dtypes.end())
        return inputError(Message::tr(
            "Cross does not take {}; it takes float32, float16, int32, int16, int8 and uint8",
            dtypeName(input.dtype)));
    const std::int64_t rank = std::ssize(shape);
    if (input.dim < -rank || input.dim >= rank)
        return inputError(Message::tr("dim {} is not an axis of {}; it must be {} to {}", input.dim,
                                      shapeText(input.shape), -rank, rank - 1));
    const std::optional<std::int64_t> elements = elementCount(shape);
    if (!elements)
        return inputError(Message::tr("the element count of the shape {} does not fit in 63 bits",
                                      shapeText(shape)));

    const auto axis = static_cast<std::size_t>(input.dim < 0 ? input.dim + rank : input.dim);
    Tiling tiling{.elements = *elements,
                  .axisExtent = shape[axis],
                  .dtype = input.dtype,
                  .elementBytes = dtypeBits(input.dtype) / 8,
                  .ub = input.ub,
                  .cores = input.cores};
    tell([&] { return Step{Message::tr("Elements"), productText(shape), tiling.elements}; });
    if (tiling.elements == 0)
        return tiling;

    foldShape(tiling, shape.subspan(axis + 1), tell);
    if (tiling.rowLength() == 0)
        return inputError(Message::tr("{} holds no vector of 3 along dim {}, and the vendor's "
                                      "tiling function would divide by zero",
                                      shapeText(input.shape), input.dim));
    chooseTile(tiling, input.ubBlockBytes > 0 ? input.ubBlockBytes : usualBlockBytes, tell);
    dealTiles(tiling, tell);
    tiling.tilingKey = keyed - dtypes.begin();
    tell([&] {
        return Step{Message::tr("Tiling key: which kernel variant runs"),
                    std::string(dtypeName(input.dtype)), tiling.tilingKey};
    });
    tiling.workspace = systemWorkspace;
    return tiling;
}

} // namespace

Result<Tiling> tile(const Case& input)
{
    return calculate(input, silence);
}

Result<Tiling> tile(const Case& input, std::vector<Step>& steps)
{
    return calculate(input, [&](const auto& makeStep) { steps.push_back(makeStep()); });
}

Tiling retiled(Tiling tiling, std::int64_t tileDataNum)
{
    tiling.tileDataNum = tileDataNum;
    tiling.limiter = Limiter::Nothing;
    dealTiles(tiling, silence);
    return tiling;
}

std::string_view limiterName(Limiter limiter)
{
    constexpr std::array names{"none", "ub", "row-length", "vector-count", "per-core-cap"};
    return names[static_cast<std::size_t>(limiter)];
}

Message limiterText(Limiter limiter)
{
    switch (limiter) {
    case Limiter::Ub: return Message::tr("The UB limits the tile.");
    case Limiter::RowLength: return Message::tr("The row length limits the tile.");
    case Limiter::VectorCount: return Message::tr("The vector count limits the tile.");
    case Limiter::PerCoreCap: return Message::tr("The per-core cap limits the tile.");
    case Limiter::Nothing: break;
    }
    return Message::tr("An empty tensor has no tiles.");
}

std::string tilingData(const Tiling& tiling)
{
    // The struct has seven more fields, which the host leaves at zero.
    const std::array<std::int64_t, fieldNames.size()> fields{
        0, 0, 0, 0, tiling.tileDataNum, 0, 0, 0, tiling.intervalNum, tiling.loopTimes};
    return {reinterpret_cast<const char*>(fields.data()), sizeof fields};
}

} // namespace opwright::tiling::cross
