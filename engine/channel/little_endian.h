#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

namespace opwright::channel {

/// The `T` stored at `offset`, if `bytes` hold all of it.
template <class T>
std::optional<T> load(std::string_view bytes, std::uint64_t offset = 0)
{
    static_assert(std::endian::native == std::endian::little);
    if (offset > bytes.size() || bytes.size() - offset < sizeof(T))
        return std::nullopt;
    T value{};
    std::memcpy(&value, bytes.data() + offset, sizeof(T));
    return value;
}

} // namespace opwright::channel
