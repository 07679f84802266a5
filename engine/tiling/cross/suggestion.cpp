#include "tiling/cross/suggestion.h"

#include "core/text.h"
#include "tiling/cross/kernel.h"

namespace opwright::tiling::cross {

namespace {

/// 0 where not even one vector fits.
std::int64_t largestFittingTile(const Tiling& tiling)
{
    std::int64_t fitting = 0;
    std::int64_t tooLarge = std::min(tiling.rowLength(), tiling.ub) + 1;
    while (tooLarge - fitting > 1) {
        const std::int64_t middle = fitting + (tooLarge - fitting) / 2;
        (retiled(tiling, middle).fits() ? fitting : tooLarge) = middle;
    }
    return fitting;
}

/// What neither this tiling nor one with smaller tiles can beat: perfectly even shares.
double leastPossibleWork(const Tiling& tiling)
{
    return static_cast<double>(ceilDiv(tiling.vectors(), tiling.cores))
        + tileStartCost * static_cast<double>(ceilDiv(tiling.tiles, tiling.cores));
}

} // namespace

double modelledWork(const Tiling& tiling)
{
    return static_cast<double>(busiestCoreVectors(tiling))
        + tileStartCost * static_cast<double>(tilesOfCore(tiling, 0).count);
}

std::optional<Tiling> suggest(const Tiling& vendor)
{
    if (vendor.elements == 0)
        return vendor;
    const std::int64_t largest = largestFittingTile(vendor);
    const std::int64_t copyLength = copyBytes / vendor.elementBytes;
    const std::int64_t unit = vendor.grouped() || largest < copyLength ? 1 : copyLength;
    const std::int64_t row = vendor.rowLength();

    std::optional<Tiling> best = vendor.fits() ? std::optional(vendor) : std::nullopt;
    for (std::int64_t size = largest == row ? row : largest / unit * unit; size > 0;) {
        // Of all sizes that cut a row into equally many tiles, the smallest is the most even.
        const std::int64_t even = ceilDiv(ceilDiv(row, ceilDiv(row, size)), unit) * unit;
        const Tiling candidate = retiled(vendor, std::min(even, size));
        if (best && leastPossibleWork(candidate) >= modelledWork(*best))
            break;
        if (!best || modelledWork(candidate) < modelledWork(*best))
            best = candidate;
        size = (candidate.tileDataNum - 1) / unit * unit;
    }
    return best;
}

Message suggestionText(const Tiling& vendor, const std::optional<Tiling>& suggested)
{
    if (!suggested)
        return Message::tr("No tile fits: even one vector takes {} bytes of UB.",
                           withThousands(retiled(vendor, 1).ubBytes));
    if (*suggested == vendor)
        return Message::tr("The model finds no better tile size than the vendor's.");
    return Message::tr("A tile of {} vectors fits the UB and gives the busiest core {} vectors, "
                       "compared with {} now.",
                       withThousands(suggested->tileDataNum),
                       withThousands(busiestCoreVectors(*suggested)),
                       withThousands(busiestCoreVectors(vendor)));
}

} // namespace opwright::tiling::cross
