#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace opwright::test {

/// Each value as `width` little-endian bytes.
std::string littleEndian(const std::vector<std::uint64_t>& values, int width = 4);

/// An ELF object, written field by field as the format's specification lays it out.
struct KernelObject
{
    std::vector<std::pair<std::string, std::string>> sections;
    std::uint16_t machine = 0x1029;
    std::uint32_t flags = 0x930000;

    /// The header, the sections' contents, their names, and last the section table.
    std::string bytes() const;
};

} // namespace opwright::test
