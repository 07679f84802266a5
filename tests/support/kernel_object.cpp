#include "tests/support/kernel_object.h"

namespace opwright::test {

std::string littleEndian(const std::vector<std::uint64_t>& values, int width)
{
    std::string bytes;
    for (std::uint64_t value : values) {
        for (int index = 0; index < width; ++index, value >>= 8U)
            bytes += static_cast<char>(value & 0xFFU);
    }
    return bytes;
}

std::string KernelObject::bytes() const
{
    constexpr std::uint64_t headerSize = 64;
    std::string body;
    std::string names(1, '\0');
    std::string table(headerSize, '\0');
    const auto add = [&](std::uint64_t name, std::uint64_t type, const std::string& contents) {
        table += littleEndian({name, type})
            + littleEndian({0, 0, headerSize + body.size(), contents.size(), 0, 1, 0}, 8);
        body += contents;
    };
    for (const auto& [name, contents] : sections) {
        add(names.size(), 1, contents);
        names += name + '\0';
    }
    add(0, 3, names);
    return "\177ELF\2\1\1" + std::string(9, '\0') + littleEndian({2, machine}, 2)
        + littleEndian({1}) + littleEndian({0, 0, headerSize + body.size()}, 8)
        + littleEndian({flags})
        + littleEndian({headerSize, 0, 0, headerSize, sections.size() + 2, sections.size() + 1}, 2)
        + body + table;
}

} // namespace opwright::test
