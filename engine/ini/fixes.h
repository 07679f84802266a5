#pragma once

#include "core/diagnostic.h"
#include "ini/config.h"

namespace opwright::ini {

/// One fix can uncover the next, but never for more rounds than this.
inline constexpr int maxFixRounds = 50;

enum class FixLevel : std::uint8_t { None, Safe, All };

struct Fixed
{
    /// The text after the fixes, as it was read.
    File file;
    std::size_t applied = 0;
    /// What is left.
    Diagnostics diagnostics;
};

/// How many findings `FixLevel::Safe` has a fix for.
std::size_t countSafeFixes(const Diagnostics& diagnostics);

/// Checks, applies the fixes of `level` and checks again, until none is left to apply.
/// `FixLevel::Safe` never leaves more errors than it found.
Result<Fixed> checkAndFix(Source source, Dialect dialect, const Config& config, FixLevel level);

} // namespace opwright::ini
