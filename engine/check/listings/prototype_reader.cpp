#include "check/listings/readers.h"
#include "cpp/cursor.h"
#include "cpp/lexer.h"
#include "tree/definition/type_names.h"

namespace opwright::check {
namespace {

tree::Word tokenWord(const cpp::Token& token)
{
    return {std::string(token.text), tree::placeOf(token)};
}

/// Of `x, TensorType({DT_INT8, …})`. None for a set that has a name, such as `TensorType::ALL()`.
std::vector<std::string> dtypesSpeltOut(cpp::Tokens arguments)
{
    std::vector<std::string> dtypes;
    for (const cpp::Token& token : arguments.subspan(1)) {
        if (std::optional<std::string> word = tree::iniWordOf(token.text))
            dtypes.push_back(std::move(*word));
        else if (token.kind != cpp::TokenKind::Punctuator && !token.is("TensorType")
                 && !token.is("ge"))
            return {};
    }
    return dtypes;
}

/// Takes one link of the chain, such as `INPUT(x, …)`. False for one that is not known.
bool addLink(ListedEntry& entry, const cpp::Token& link, cpp::Tokens arguments)
{
    const std::string_view kind = link.text;
    if (arguments.empty())
        return false;
    if (kind == "ATTR" || kind == "REQUIRED_ATTR") {
        if (arguments.size() < 3)
            return false;
        entry.attributes.push_back(
            {tokenWord(arguments[0]),
             {usualAttributeType(arguments[2].text), tree::placeOf(arguments[2])},
             kind != "ATTR"});
        return true;
    }
    if (!kind.ends_with("INPUT") && !kind.ends_with("OUTPUT"))
        return kind == "DATATYPE" || kind.ends_with("GRAPH");
    ListedPort port{tokenWord(arguments[0]), {"required", tree::placeOf(link)}};
    port.allowedDtypes = dtypesSpeltOut(arguments);
    if (kind.starts_with("OPTIONAL_") || kind.starts_with("DYNAMIC_"))
        port.paramType.text = kind.starts_with("OPTIONAL_") ? "optional" : "dynamic";
    entry.side(kind.ends_with("OUTPUT")).push_back(std::move(port));
    return true;
}

/// From after `REG_OP(…)`. Nothing unless it reaches the end of the chain.
std::optional<ListedEntry> readChain(cpp::Cursor& cursor)
{
    ListedEntry entry;
    while (cursor.accept(".")) {
        const cpp::Token& link = cursor.next();
        if (link.is("OP_END_FACTORY_REG"))
            return entry;
        if (!addLink(entry, link, cursor.group()))
            break;
    }
    return std::nullopt;
}

} // namespace

std::vector<Listing> readPrototypes(const Source& source)
{
    std::vector<Listing> listings;
    const std::vector<cpp::Token> tokens = cpp::lex(source->bytes(), &source);
    for (cpp::Cursor cursor(tokens); !cursor.atEnd();) {
        if (!cursor.next().is("REG_OP"))
            continue;
        const cpp::Tokens type = cursor.group();
        std::optional<ListedEntry> entry = readChain(cursor);
        if (!entry || type.size() != 1)
            continue;
        entry->name = tokenWord(type[0]);
        listings.push_back(
            {.kind = Listing::Kind::Prototype, .opType = entry->name, .entries = {*entry}});
    }
    return listings;
}

} // namespace opwright::check
