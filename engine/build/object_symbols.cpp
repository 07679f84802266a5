#include "build/object_symbols.h"

#include "core/files.h"

#include <cxxabi.h>
#include <elf.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace opwright::build {
namespace {

/// Zeros past the end.
template <class T>
T recordAt(std::string_view bytes, std::size_t offset)
{
    T record{};
    if (offset <= bytes.size() && sizeof record <= bytes.size() - offset)
        std::memcpy(&record, bytes.data() + offset, sizeof record);
    return record;
}

std::string_view contentOf(std::string_view bytes, const Elf64_Shdr& section)
{
    return bytes.substr(std::min<std::size_t>(section.sh_offset, bytes.size()), section.sh_size);
}

bool isOwnCppName(std::string_view symbol)
{
    if (!symbol.starts_with("_Z"))
        return false;
    // Past the marks for a table, a nested name and a const method come a name's length, or `S`
    // for the standard library, or the code of an operator.
    symbol.remove_prefix(std::min(symbol.find_first_not_of("_ZTVINK"), symbol.size()));
    return !symbol.empty() && symbol[0] >= '1' && symbol[0] <= '9'
        && !symbol.starts_with("10__cxxabiv1") && !symbol.starts_with("9__gnu_cxx");
}

} // namespace

void ObjectSymbols::add(const std::string& object)
{
    const std::string bytes = readFile(object).value_or("");
    if (!bytes.starts_with(ELFMAG "\x02"))
        return;
    const auto header = recordAt<Elf64_Ehdr>(bytes, 0);
    const auto sectionAt = [&](std::size_t index) {
        return recordAt<Elf64_Shdr>(bytes, header.e_shoff + index * sizeof(Elf64_Shdr));
    };
    for (std::size_t index = 0; index < header.e_shnum; ++index) {
        const Elf64_Shdr table = sectionAt(index);
        if (table.sh_type != SHT_SYMTAB)
            continue;
        const std::string_view symbols = contentOf(bytes, table);
        const std::string_view names = contentOf(bytes, sectionAt(table.sh_link));
        // The local symbols come first.
        for (std::size_t at = table.sh_info * sizeof(Elf64_Sym); at < symbols.size();
             at += sizeof(Elf64_Sym)) {
            const auto symbol = recordAt<Elf64_Sym>(symbols, at);
            std::string_view name =
                names.substr(std::min<std::size_t>(symbol.st_name, names.size()));
            name = name.substr(0, name.find('\0'));
            if (!isOwnCppName(name))
                continue;
            if (symbol.st_shndx != SHN_UNDEF)
                m_defined.emplace(name);
            else if (ELF64_ST_BIND(symbol.st_info) == STB_GLOBAL)
                m_needed.emplace(name);
        }
    }
}

std::set<std::string> ObjectSymbols::undefined() const
{
    std::set<std::string> symbols;
    for (const std::string& name : m_needed) {
        if (m_defined.contains(name))
            continue;
        const std::unique_ptr<char, decltype(&std::free)> text(
            abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), &std::free);
        if (text)
            symbols.emplace(text.get());
    }
    return symbols;
}

} // namespace opwright::build
