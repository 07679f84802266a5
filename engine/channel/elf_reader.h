#pragma once

#include "core/result.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace opwright::channel {

struct ElfSection
{
    std::string_view name;
    std::string_view bytes;
};

/// Views into the bytes it was read from.
struct ElfFile
{
    std::uint16_t machine = 0;
    std::uint32_t flags = 0;
    /// Those that have bytes in the file.
    std::vector<ElfSection> sections;
};

bool isElf(std::string_view bytes);
/// Reads 64-bit little-endian ELF, and refuses a file that is cut short or contradicts itself.
Result<ElfFile> readElf(std::string_view bytes);

} // namespace opwright::channel
