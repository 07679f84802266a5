#include "stub/kernel_entry.h"

#include "core/format.h"
#include "core/text.h"
#include "cpp/cursor.h"

#include <algorithm>
#include <map>

namespace opwright::stub {
namespace {

bool endsDeclaration(const cpp::Token& token)
{
    return token.is(";") || token.is("{") || token.is("}");
}

bool isCompilerKeyword(const cpp::Token& token)
{
    return token.text.starts_with("__") && token.text.ends_with("__");
}

/// What the tokens before a function's name have said of it.
struct Specifiers
{
    bool global = false;
    bool returnsVoid = false;
    bool isTemplate = false;
    std::string coreAttribute;

    void note(const cpp::Token& token, cpp::Cursor& cursor)
    {
        if (token.is("__global__")) {
            global = true;
        } else if (token.is("void")) {
            returnsVoid = true;
        } else if (token.is("__vector__") || token.is("__cube__")) {
            coreAttribute = token.text;
        } else if (token.is("__mix__")) {
            coreAttribute = formatted("__mix__({})", cpp::spelling(cursor.group()));
            std::erase(coreAttribute, ' ');
        } else if (isCompilerKeyword(token) && cursor.peek().is("(")) {
            cursor.group();
        }
    }
};

std::vector<std::string> parametersIn(cpp::Tokens list)
{
    std::vector<std::string> parameters;
    for (const cpp::Tokens parameter : cpp::splitAtCommas(list, true)) {
        if (std::string text = cpp::spelling(parameter); !text.empty() && text != "void")
            parameters.push_back(std::move(text));
    }
    return parameters;
}

/// At `(`: what lies up to its partner. Two branches of an `#if` may each open the same list,
/// so this gives up where a signature begins again.
std::optional<cpp::Tokens> readParameterList(cpp::Cursor& cursor)
{
    if (!cursor.accept("("))
        return std::nullopt;
    const std::size_t start = cursor.position();
    for (std::size_t depth = 1; !cursor.atEnd(); cursor.next()) {
        const cpp::Token& token = cursor.peek();
        if (token.is(";") || token.is("template") || token.is("__global__"))
            break;
        if (token.is("(")) {
            ++depth;
        } else if (token.is(")") && --depth == 0) {
            const cpp::Tokens list = cursor.since(start);
            cursor.next();
            return list;
        }
    }
    return std::nullopt;
}

/// Reads on from `name`, and gives the entry if a parameter list follows that is its own.
std::optional<KernelEntry> entryNamed(const cpp::Token& name, const Specifiers& specifiers,
                                      cpp::Cursor& cursor)
{
    cursor.angleGroup();
    const std::optional<cpp::Tokens> list = readParameterList(cursor);
    if (!list)
        return std::nullopt;
    // As in `void LAUNCH_BOUND(512) kernel(…)`, with a macro of the absent SDK.
    if (cursor.peek().isIdentifier() && !isCompilerKeyword(cursor.peek()) && cursor.peek(1).is("("))
        return std::nullopt;
    return KernelEntry{.name = std::string(name.text),
                       .parameters = parametersIn(*list),
                       .isTemplate = specifiers.isTemplate,
                       .isDefinition = !cursor.peek().is(";"),
                       .coreAttribute = specifiers.coreAttribute,
                       .source = name.source(),
                       .range = name.range()};
}

std::vector<KernelEntry> withoutRepeats(std::vector<KernelEntry> entries)
{
    std::vector<KernelEntry> distinct;
    std::map<std::pair<std::string, std::size_t>, std::size_t> places;
    for (KernelEntry& entry : entries) {
        const auto [place, isNew] =
            places.try_emplace({entry.name, entry.parameters.size()}, distinct.size());
        if (isNew)
            distinct.push_back(std::move(entry));
        else if (entry.isDefinition && !distinct[place->second].isDefinition)
            distinct[place->second] = std::move(entry);
    }
    return distinct;
}

} // namespace

bool KernelEntry::takesTiling() const
{
    const auto mentions = [&](std::size_t fromEnd, std::string_view word) {
        return parameters.size() >= fromEnd
            && lowered(parameters[parameters.size() - fromEnd]).find(word) != std::string::npos;
    };
    // An operator's kernel ends with its workspace and its tiling data, whatever it calls them.
    return mentions(1, "tiling") || (mentions(2, "workspace") && !mentions(1, "workspace"));
}

std::vector<KernelEntry> findEntries(cpp::Tokens tokens)
{
    std::vector<KernelEntry> entries;
    Specifiers specifiers;
    for (cpp::Cursor cursor(tokens); !cursor.atEnd();) {
        const cpp::Token& token = cursor.next();
        if (endsDeclaration(token)) {
            specifiers = {};
        } else if (token.is("template")) {
            specifiers = {.isTemplate = true};
            cursor.angleGroup();
        } else if (!token.isIdentifier()) {
            continue;
        } else if (!specifiers.global || !specifiers.returnsVoid || isCompilerKeyword(token)) {
            specifiers.note(token, cursor);
        } else if (std::optional<KernelEntry> entry = entryNamed(token, specifiers, cursor)) {
            entries.push_back(std::move(*entry));
            specifiers = {};
        }
    }
    return withoutRepeats(std::move(entries));
}

} // namespace opwright::stub
