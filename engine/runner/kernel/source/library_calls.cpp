#include "runner/kernel/source/library_calls.h"

#include "core/embedded.h"
#include "core/files.h"
#include "core/text.h"
#include "tree/names.h"
#include "tree/tree.h"

#include <algorithm>
#include <set>

namespace opwright::runner {
namespace {

constexpr std::string_view devkitName = "asc-devkit";

const std::map<std::string_view, std::string_view>& headersByCall()
{
    static const std::map<std::string_view, std::string_view> headers = [] {
        std::map<std::string_view, std::string_view> all;
        for (const auto& row : embeddedTable("standin/kernel/library_calls.tsv")) {
            for (const std::string_view call : wordsOf(row.at(1), " "))
                all.emplace(call, row.at(0));
        }
        return all;
    }();
    return headers;
}

const build::LibrarySpec* libraryNamed(std::string_view name,
                                       std::span<const build::LibrarySpec> libraries)
{
    const auto found = std::ranges::find(libraries, name, &build::LibrarySpec::name);
    return found == libraries.end() ? nullptr : &*found;
}

/// Kernels have members, classes and variables of their own by the library's names. The name is
/// the third of the four tokens.
bool isUseOfLibrary(cpp::Tokens around)
{
    const cpp::Token& before = around[1];
    if (before.is(".") || before.is("->") || before.is("void") || before.is("class")
        || before.is("struct") || (before.is("::") && around[0].is("Simt")))
        return false;
    return around[3].is("(") || around[3].is("<")
        || containsAny(around[2].text, {"Config", "Type", "Info"});
}

std::set<std::string_view> headersNeededBy(cpp::Tokens tokens)
{
    std::set<std::string_view> headers;
    for (std::size_t index = 2; index + 1 < tokens.size(); ++index) {
        const auto found = headersByCall().find(tokens[index].text);
        if (found != headersByCall().end() && isUseOfLibrary(tokens.subspan(index - 2, 4)))
            headers.insert(found->second);
    }
    return headers;
}

/// The library includes the basic API by relative paths. With its guards defined, the stand-ins
/// take its place.
std::string guardsOfBasicApi(const std::string& checkout)
{
    std::string text;
    for (const char* part : {"/include/basic_api", "/impl/basic_api", "/include/utils/std"}) {
        for (const std::string& path : tree::walk(checkout + part).filesNamed(tree::isHeaderName)) {
            if (containsAny(path.substr(checkout.size()), {"/dav_", "_struct_norm_sort.h"}))
                continue;
            const std::string header = readFile(path).value_or("");
            constexpr std::string_view directive = "\n#ifndef ";
            if (const std::size_t at = header.find(directive); at != header.npos) {
                const std::size_t name = at + directive.size();
                text += formatted("#define {}\n",
                                  header.substr(name, header.find_first_of(" \r\n", name) - name));
            }
        }
    }
    return text;
}

} // namespace

std::string libraryPreamble(const cpp::Unit& kernel, std::span<const build::LibrarySpec> libraries)
{
    const build::LibrarySpec* devkit = libraryNamed(devkitName, libraries);
    if (devkit == nullptr)
        return {};
    const std::set<std::string_view> headers = headersNeededBy(kernel.tokens);
    if (headers.empty() && std::ranges::none_of(kernel.files, [&](const cpp::SharedFile& file) {
            return file->source()->path().starts_with(devkit->folder + "/include/");
        }))
        return {};
    std::string text = "#include <standin/kernel/library.h>\n" + guardsOfBasicApi(devkit->folder)
        + "#include <impl/basic_api/utils/kernel_utils_struct_norm_sort.h>\n";
    for (const std::string_view header : headers)
        text += formatted("#include <include/adv_api/{}>\n", header);
    return text;
}

std::string_view libraryFor(std::string_view error, std::span<const build::LibrarySpec> libraries)
{
    const std::vector<std::string_view> words = wordsOf(error, " ':<(");
    std::string_view name;
    if (containsAny(error, {"atvoss/"}))
        name = "opbase";
    else if (containsAny(error, {"adv_api/"}) || std::ranges::any_of(words, [](auto word) {
                 return headersByCall().contains(word);
             }))
        name = devkitName;
    return libraryNamed(name, libraries) == nullptr ? name : std::string_view();
}

} // namespace opwright::runner
