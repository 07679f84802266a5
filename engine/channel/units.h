#pragma once

#include "core/message.h"

#include <cstdint>
#include <string_view>

namespace opwright::channel {

/// The values are the vendor's `CODE_MIX`, `CODE_CUBE` and `CODE_VEC`.
enum class Channel : std::uint8_t { Mix = 0, Cube = 1, Vec = 2 };

/// "mix", "cube" or "vec".
std::string_view channelName(Channel channel);
/// As in "VEC (2)".
std::string channelLabel(Channel channel);

/// Which of a core's two computing units something uses.
struct Units
{
    bool cube = false;
    bool vector = false;

    bool any() const { return cube || vector; }
    /// Code that uses neither unit runs on a vector core.
    Channel channel() const;
    /// As in "cube and vector".
    Message description() const;

    Units& operator|=(Units other)
    {
        cube = cube || other.cube;
        vector = vector || other.vector;
        return *this;
    }
    bool operator==(const Units&) const = default;
};

inline constexpr Units cubeUnit{.cube = true, .vector = false};
inline constexpr Units vectorUnit{.cube = false, .vector = true};
inline constexpr Units bothUnits{.cube = true, .vector = true};

} // namespace opwright::channel
