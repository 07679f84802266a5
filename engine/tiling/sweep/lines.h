#pragma once

#include "tiling/function.h"

namespace opwright::tiling {

inline constexpr std::size_t maxSweepLines = 64;

/// What differs from one line of a chart to the next.
struct Lines
{
    enum class By : std::uint8_t { Nothing, Dtype, Ub, Soc };

    By by = By::Nothing;
    /// As users type them. Empty means every dtype, or a few usual sizes or chips.
    std::vector<std::string> values;

    bool operator==(const Lines&) const = default;
};

/// `none`, `dtype`, `ub` or `soc`, and then optionally `=A,B,…`.
Result<Lines> parseLines(std::string_view text);
/// The values of `A, B, …`.
std::vector<std::string> lineValuesIn(std::string_view list);
std::string linesText(const Lines& lines);

struct Line
{
    std::string label;
    Request request;
};

Result<std::vector<Line>> resolveLines(const Description& description, const Request& base,
                                       const Lines& lines);

} // namespace opwright::tiling
