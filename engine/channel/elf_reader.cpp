#include "channel/elf_reader.h"

#include "channel/little_endian.h"

#include <elf.h>

namespace opwright::channel {
namespace {

/// Names may share their ends, as `.text.f` does with `.rela.text.f`, but not without bound.
constexpr std::size_t maxNameSharing = 4;

struct SectionTable
{
    std::vector<Elf64_Shdr> headers;
    std::size_t namesIndex = 0;
};

Result<SectionTable> readSectionTable(std::string_view bytes, const Elf64_Ehdr& header)
{
    if (header.e_shoff == 0)
        return inputError(Message::tr("the object has no section table"));
    if (header.e_shentsize != sizeof(Elf64_Shdr))
        return inputError(
            Message::tr("the object is damaged: its section headers have {} bytes instead of {}",
                        header.e_shentsize, sizeof(Elf64_Shdr)));

    // Numbers too large for the file's header are kept in the first section header.
    const Elf64_Shdr first = load<Elf64_Shdr>(bytes, header.e_shoff).value_or(Elf64_Shdr{});
    const std::uint64_t count = header.e_shnum != 0 ? header.e_shnum : first.sh_size;
    if (header.e_shoff > bytes.size()
        || count > (bytes.size() - header.e_shoff) / sizeof(Elf64_Shdr))
        return inputError(
            Message::tr("the object is truncated: its section table ends after the file does"));

    SectionTable table;
    table.namesIndex = header.e_shstrndx == SHN_XINDEX ? first.sh_link : header.e_shstrndx;
    if (table.namesIndex == SHN_UNDEF || table.namesIndex >= count)
        return inputError(Message::tr("the object is damaged: it has no table of section names"));
    for (std::uint64_t index = 0; index < count; ++index)
        table.headers.push_back(
            *load<Elf64_Shdr>(bytes, header.e_shoff + index * sizeof(Elf64_Shdr)));
    return table;
}

Result<std::string_view> contentsOf(std::string_view bytes, const SectionTable& table,
                                    std::size_t index)
{
    const Elf64_Shdr& section = table.headers[index];
    if (section.sh_offset > bytes.size() || section.sh_size > bytes.size() - section.sh_offset)
        return inputError(
            Message::tr("the object is truncated: section {} ends after the file does", index));
    return bytes.substr(section.sh_offset, section.sh_size);
}

Result<std::vector<ElfSection>> readSections(std::string_view bytes, const SectionTable& table)
{
    const Result<std::string_view> names = contentsOf(bytes, table, table.namesIndex);
    if (!names)
        return Failure(names.error());

    std::vector<ElfSection> sections;
    std::size_t contentBytes = 0;
    std::size_t nameBytes = 0;
    for (std::size_t index = 0; index < table.headers.size(); ++index) {
        const Elf64_Shdr& header = table.headers[index];
        if (header.sh_type == SHT_NULL || header.sh_type == SHT_NOBITS)
            continue;
        const Result<std::string_view> contents = contentsOf(bytes, table, index);
        if (!contents)
            return Failure(contents.error());
        const std::size_t nameEnd = names->find('\0', header.sh_name);
        if (nameEnd == std::string_view::npos)
            return inputError(Message::tr(
                "the object is damaged: the name of section {} lies outside the table of names",
                index));
        sections.push_back({names->substr(header.sh_name, nameEnd - header.sh_name), *contents});

        // This is also what keeps the work of every later step linear in the file's size.
        contentBytes += contents->size();
        nameBytes += sections.back().name.size();
        if (contentBytes > bytes.size() || nameBytes > bytes.size() * maxNameSharing)
            return inputError(Message::tr("the object is damaged: its sections overlap"));
    }
    return sections;
}

} // namespace

bool isElf(std::string_view bytes)
{
    return bytes.starts_with(ELFMAG);
}

Result<ElfFile> readElf(std::string_view bytes)
{
    if (!isElf(bytes))
        return inputError(Message::tr("the file is not an ELF object"));
    if (bytes.size() > EI_DATA && (bytes[EI_CLASS] != ELFCLASS64 || bytes[EI_DATA] != ELFDATA2LSB))
        return inputError(Message::tr(
            "the object is for another machine: Ascend objects are 64-bit and little-endian"));
    const std::optional<Elf64_Ehdr> header = load<Elf64_Ehdr>(bytes);
    if (!header)
        return inputError(Message::tr("the object is truncated: it ends within its ELF header"));

    return readSectionTable(bytes, *header)
        .and_then([&](const SectionTable& table) { return readSections(bytes, table); })
        .map([&](std::vector<ElfSection> sections) {
            return ElfFile{header->e_machine, header->e_flags, std::move(sections)};
        });
}

} // namespace opwright::channel
