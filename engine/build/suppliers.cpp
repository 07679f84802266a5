#include "build/suppliers.h"

#include "core/files.h"
#include "core/text.h"
#include "tree/names.h"
#include "tree/tree.h"

#include <algorithm>
#include <filesystem>

namespace opwright::build {
namespace {

/// The parts of a symbol's qualified name, without template arguments and parameters.
std::vector<std::string> nameOf(std::string_view symbol)
{
    for (const std::string_view lead : {"vtable for ", "typeinfo for ", "VTT for "}) {
        if (symbol.starts_with(lead))
            return nameOf(formatted("{}::", symbol.substr(lead.size())));
    }
    std::vector<std::string> parts(1);
    int depth = 0;
    for (const char c : symbol.substr(0, symbol.find("operator"))) {
        depth += (c == '<' || c == '[' ? 1 : 0) - (c == '>' || c == ']' ? 1 : 0);
        if (depth == 0 && c == '(')
            break;
        if (depth == 0 && c == ' ')
            parts.assign(1, {}); // A template's return type.
        else if (depth == 0 && c == ':' && !parts.back().empty())
            parts.emplace_back();
        else if (depth == 0 && (isNameCharacter(c) || c == '~'))
            parts.back() += c;
    }
    return parts;
}

/// Whether `name` stands in `text` as the name of a function with a body, or of a variable with a
/// value. A name that ends with `::` stands for any member.
bool defines(std::string_view text, std::string_view name)
{
    for (std::size_t at = text.find(name); at != text.npos; at = text.find(name, at + 1)) {
        const std::size_t end = at + name.size();
        const std::size_t lineStart = text.rfind('\n', at) + 1;
        const std::string_view before = text.substr(lineStart, at - lineStart);
        if ((!before.empty() && isNameCharacter(before.back())) || end == text.size()
            || (!name.ends_with(':') && isNameCharacter(text[end]))
            || before.find_first_of("(=.!/") != before.npos
            || containsAny(before, {"return ", "->", "static ", "extern "}))
            continue;
        const std::size_t mark = text.find_first_of(";{", end);
        const std::string_view between = trimmed(text.substr(end, mark - end));
        if (mark != text.npos
            && (text[mark] == '{' || (!trimmed(before).empty() && !between.starts_with('('))
                || between.ends_with("default")))
            return true;
    }
    return false;
}

/// 0 if the source does not seem to define the symbol; more, the better it fits.
int fit(std::string_view text, const std::vector<std::string>& name)
{
    const bool qualified = name.size() > 1;
    if (qualified && defines(text, formatted("{}::{}", name[name.size() - 2], name.back())))
        return 3;
    if (name.back().empty() || !defines(text, name.back()))
        return 0;
    return !qualified || containsAny(text, {name[name.size() - 2]}) ? 2 : 1;
}

bool isSupplierName(std::string_view name)
{
    return endsWithAny(name, {".cpp", ".cc"});
}

} // namespace

Suppliers::Suppliers(std::vector<std::string> places, Progress progress)
    : m_places(std::move(places))
    , m_progress(std::move(progress))
{
}

std::vector<std::string> Suppliers::sourcesFor(const std::set<std::string>& symbols,
                                               const std::set<std::string>& headers,
                                               const std::set<std::string>& tried)
{
    if (m_places.empty())
        return {};
    std::vector<std::string> siblings;
    for (const std::string& header : headers) {
        const std::string sibling = std::filesystem::path(header).replace_extension(".cpp");
        if (!containsAny(sibling, {"/op_kernel/"}) && isRegularFile(sibling))
            siblings.push_back(sibling);
    }
    std::vector<std::string> candidates = siblings;
    std::ranges::copy(listed(), std::back_inserter(candidates));
    std::erase_if(candidates, [&](const std::string& path) { return tried.contains(path); });

    std::set<std::string> chosen;
    for (const std::string& symbol : symbols) {
        const std::vector<std::string> name = nameOf(symbol);
        const auto fitOf = [&](const std::string& path) { return fit(textOf(path), name); };
        if (const auto best = std::ranges::max_element(candidates, {}, fitOf);
            best != candidates.end() && fitOf(*best) > 0)
            chosen.insert(*best);
    }
    // A macro may write the definition, and then no text shows it.
    if (chosen.empty())
        std::ranges::copy_if(siblings, std::inserter(chosen, chosen.end()),
                             [&](const std::string& path) { return !tried.contains(path); });
    return {chosen.begin(), chosen.end()};
}

const std::vector<std::string>& Suppliers::listed()
{
    if (m_listed)
        return *m_listed;
    m_listed.emplace();
    for (const std::string& place : m_places) {
        if (isRegularFile(place)) {
            m_listed->push_back(place);
            continue;
        }
        for (const std::string& path : tree::walk(place, m_progress).filesNamed(isSupplierName)) {
            const std::string_view inner = std::string_view(path).substr(place.size());
            if (!tree::isTestPath(inner) && !containsAny(inner, {"/op_api/", "/op_kernel"}))
                m_listed->push_back(path);
        }
    }
    return *m_listed;
}

const std::string& Suppliers::textOf(const std::string& path)
{
    const auto [entry, isNew] = m_texts.try_emplace(path);
    if (isNew)
        entry->second = readFile(path).value_or("");
    return entry->second;
}

} // namespace opwright::build
