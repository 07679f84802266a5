#pragma once

#include "core/message.h"
#include "cpp/token.h"

#include <optional>
#include <unordered_set>
#include <vector>

namespace opwright::cpp {

/// Why something cannot be known.
struct Cause
{
    /// The macro or include at fault.
    std::string name;
    Message message;
};

/// A stretch of source that the real build may read otherwise than the scanner did.
struct Doubt
{
    enum class Kind : std::uint8_t {
        Conditional, ///< From `#if` to `#endif`.
        File,        ///< One that such a conditional includes.
        MacroUse,    ///< Of a macro that may have another body.
        Include,     ///< One that was not found.
    };

    Kind kind = Kind::Conditional;
    Cause cause;
    const Source* file = nullptr;
    Range range;
    /// The conditional or file that it lies in, as an index of the unit's doubts.
    std::optional<std::size_t> outer;
    /// The text of the branches that were left out and may be live, without its directives.
    std::vector<Tokens> skipped;
    /// The names in those branches and in the conditions.
    std::unordered_set<std::string_view> mentioned;
    /// One of those branches includes a file that could define anything.
    bool skipsInclude = false;
    /// The macro that is used.
    std::string_view macro;
    /// How many of the unit's tokens come before that use, or before the include.
    std::size_t position = 0;

    bool contains(const Token& token) const
    {
        return token.file == file && range.contains(token.begin);
    }
};

/// The conditional, from `innermost` outwards, whose other branches may define `name` too.
const Doubt* rivalOf(std::string_view name, std::span<const Doubt> doubts,
                     std::optional<std::size_t> innermost);

} // namespace opwright::cpp
