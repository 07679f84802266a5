#pragma once

#include "tiling/sweep/plot.h"

namespace opwright::tiling {

/// A sweep over two axes, reduced to at most one cell for each pixel.
struct Grid
{
    struct Cell
    {
        /// Of its cases, the value farthest from the middle of `bounds`, so that neither a peak
        /// nor a dip is lost. NaN where none has a value.
        double value = 0;
        HazardMask hazards = 0;
    };

    std::size_t columns = 0;
    std::size_t rows = 0;
    /// Row by row, from the lowest values of both axes.
    std::vector<Cell> cells;
    Bounds bounds;
};

/// Of the first line and measure.
Grid gridOf(const Plot& plot, std::size_t maxColumns, std::size_t maxRows);

} // namespace opwright::tiling
