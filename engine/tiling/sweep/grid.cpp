#include "tiling/sweep/grid.h"

namespace opwright::tiling {

namespace {

double mostStriking(const Bounds& cell, const Bounds& all)
{
    if (cell.empty())
        return std::numeric_limits<double>::quiet_NaN();
    return cell.low + cell.high >= all.low + all.high ? cell.high : cell.low;
}

} // namespace

Grid gridOf(const Plot& plot, std::size_t maxColumns, std::size_t maxRows)
{
    const ValueEnvelope& values = plot.values(0, 0);
    const auto width = static_cast<std::size_t>(plot.sweep().spec.axes.front().count());
    const std::size_t height = plot.sweep().size() / width;
    Grid grid{.columns = std::min(width, maxColumns),
              .rows = std::min(height, maxRows),
              .bounds = values.over(0, width * height)};
    grid.cells.reserve(grid.columns * grid.rows);
    for (std::size_t row = 0; row < grid.rows; ++row) {
        for (std::size_t column = 0; column < grid.columns; ++column) {
            const std::size_t left = column * width / grid.columns;
            const std::size_t right = (column + 1) * width / grid.columns;
            Bounds bounds;
            HazardMask hazards = 0;
            for (std::size_t y = row * height / grid.rows; y < (row + 1) * height / grid.rows;
                 ++y) {
                bounds |= values.over(y * width + left, y * width + right);
                hazards |= plot.hazards(0).over(y * width + left, y * width + right);
            }
            grid.cells.push_back({mostStriking(bounds, grid.bounds), hazards});
        }
    }
    return grid;
}

} // namespace opwright::tiling
