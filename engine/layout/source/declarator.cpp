#include "layout/source/declarator.h"

#include "layout/source/builtin_types.h"
#include "layout/source/tiling_macros.h"

#include <algorithm>
#include <array>

namespace opwright::layout {
namespace {

bool isHarmlessAttribute(std::string_view name)
{
    constexpr std::array<std::string_view, 14> names{"deprecated",      "unused",
                                                     "maybe_unused",    "used",
                                                     "nodiscard",       "visibility",
                                                     "warn_unused",     "may_alias",
                                                     "abi_tag",         "annotate",
                                                     "nonstring",       "gcc_struct",
                                                     "designated_init", "warn_unused_result"};
    return std::ranges::find(names, name) != names.end();
}

/// In `[[…]]`, the compiler's own attributes count only after `gnu::`.
void readAttributeList(Tokens list, bool gnuForm, Attributes& attributes)
{
    for (const Tokens entry : cpp::splitAtCommas(list)) {
        cpp::Cursor cursor(entry);
        const bool scoped = cursor.peek(1).is("::");
        const bool gnu = gnuForm || (scoped && (entry[0].is("gnu") || entry[0].is("__gnu__")));
        cursor.moveTo(scoped ? 2 : 0);
        if (cursor.atEnd())
            continue;
        const Token& word = cursor.next();
        std::string_view name = word.text;
        if (name.size() > 4 && name.starts_with("__"))
            name = name.substr(2, name.size() - 4);
        if (gnu && name == "aligned" && cursor.peek().is("("))
            attributes.alignments.push_back(cursor.group());
        else if (gnu && name == "packed")
            attributes.packed = true;
        else if (!isHarmlessAttribute(name))
            attributes.unsupported = &word;
    }
}

/// Words that no declarator runs into, so that a stray macro before them does no harm.
bool beginsDeclaration(const Token& token)
{
    return token.is("namespace") || token.is("using") || token.is("typedef") || token.is("struct")
        || token.is("class") || token.is("union") || token.is("enum") || token.is("template")
        || token.is(beginMacro) || isFieldMacro(token);
}

/// A keyword after which an expression goes on.
bool awaitsOperand(const Token& token)
{
    constexpr std::array<std::string_view, 8> words{"and", "or",     "not",      "xor",
                                                    "new", "sizeof", "typename", "template"};
    return std::ranges::find(words, token.text) != words.end();
}

/// A line begins with a word that cannot go on with the initialiser before it.
bool atNextDeclaration(const cpp::Cursor& cursor)
{
    const Token& first = cursor.peek();
    if (!first.startsLine || !first.isIdentifier() || awaitsOperand(first))
        return false;
    const Token& before = cursor.since(0).back();
    const bool afterOperand = before.kind == cpp::TokenKind::Punctuator
        ? before.is("}") || before.is("]")
        : !awaitsOperand(before);
    const Token& second = cursor.peek(1);
    return afterOperand || (before.is(")") && second.isIdentifier() && !awaitsOperand(second));
}

/// Reads a declarator's type, stars and name.
void readHead(cpp::Cursor& cursor, Declarator& declarator, bool hasType)
{
    const std::size_t start = cursor.position();
    std::size_t nameAt = start;
    for (;;) {
        const Token& token = cursor.peek();
        if (readAttribute(cursor, declarator.attributes))
            continue;
        if (token.is("operator") || (cursor.position() > start && beginsDeclaration(token)))
            break;
        if (token.is("*") || token.is("&") || token.is("&&")) {
            declarator.pointer = true;
            declarator.name = nullptr;
        } else if (hasType && declarator.name != nullptr && token.isIdentifier()
                   && !isSpecifier(token)) {
            // Of two names, one is a macro that was never defined.
            const bool second = looksLikeMacro(token) && !looksLikeMacro(*declarator.name);
            declarator.attributes.unsupported = second ? &token : declarator.name;
            declarator.name = second ? declarator.name : &token;
        } else if (token.isIdentifier() && !isSpecifier(token)) {
            declarator.name = &token;
            nameAt = cursor.position();
        } else if (!token.isIdentifier() && !token.is("::") && !token.is("~") && !token.is("...")) {
            break;
        }
        cursor.next();
        if (token.is("decltype"))
            cursor.group();
        else if (token.isIdentifier())
            cursor.angleGroup();
    }
    if (!hasType)
        declarator.type = cursor.since(start).first(nameAt - start);
}

/// Reads `(*name)(…)` or `(*name)[…]`.
bool readPointerInBrackets(cpp::Cursor& cursor, Declarator& declarator)
{
    if (!cursor.peek().is("(") || !cursor.peek(1).is("*") || !cursor.peek(2).isIdentifier())
        return false;
    cpp::Cursor inside(cursor.group(), 1);
    declarator.name = &inside.next();
    declarator.pointer = true;
    while (inside.peek().is("["))
        declarator.lengths.push_back(inside.group());
    while (cursor.peek().is("(") || cursor.peek().is("["))
        cursor.group();
    return true;
}

/// `head` is what stands before the colon, and `hasType` says that none of it is the type.
void readBitWidth(cpp::Cursor& cursor, Declarator& declarator, Tokens head, bool hasType)
{
    const Tokens type = declarator.type;
    declarator.bitField = true;
    declarator.unnamed = declarator.name == nullptr
        || (!hasType
            && (isTypeWord(declarator.name->text) || std::ranges::all_of(type, isSpecifier)
                || type.back().is("::")));
    if (declarator.unnamed) {
        declarator.name = nullptr;
        declarator.type = hasType ? type : head;
    }
    const std::size_t start = cursor.position();
    const auto endsWidth = [](const Token& token) {
        return token.is(";") || token.is(",") || token.is("=") || token.is("{") || token.is("}")
            || token.is("__attribute__");
    };
    while (!cursor.atEnd() && !endsWidth(cursor.peek()) && !atNextDeclaration(cursor))
        cursor.skip();
    declarator.bitWidth = cursor.since(start);
    readAttributes(cursor, declarator.attributes);
}

void readInitialiser(cpp::Cursor& cursor, Declarator& declarator)
{
    const bool assigned = cursor.accept("=");
    declarator.initialised = assigned || cursor.peek().is("{");
    if (cursor.peek().is("{")) {
        declarator.initialiser = cursor.group();
        return;
    }
    const std::size_t start = cursor.position();
    bool maybeInTemplate = false;
    while (assigned && !cursor.atEnd() && !cursor.peek().is(";") && !cursor.peek().is("}")) {
        const bool nextDeclarator = cursor.peek(2).is("=") && cursor.peek(1).isIdentifier();
        if ((cursor.peek().is(",") && (!maybeInTemplate || nextDeclarator))
            || atNextDeclaration(cursor))
            break;
        if (cursor.peek().is("<") || cursor.peek().is(">") || cursor.peek().is(">>"))
            maybeInTemplate = cursor.peek().is("<");
        cursor.skip();
    }
    declarator.initialiser = cursor.since(start);
}

} // namespace

bool readAttribute(cpp::Cursor& cursor, Attributes& attributes)
{
    const bool gnuForm = cursor.accept("__attribute__") || cursor.accept("__attribute");
    if (gnuForm || (cursor.peek().is("[") && cursor.peek(1).is("[")))
        readAttributeList(cpp::Cursor(cursor.group()).group(), gnuForm, attributes);
    else if (cursor.peek().is("[") && cursor.peek(1).is("aicore")) // What `__aicore__` stands for.
        cursor.group();
    else if (cursor.accept("alignas") || cursor.accept("_Alignas"))
        attributes.alignments.push_back(cursor.group());
    else
        return false;
    return true;
}

void readAttributes(cpp::Cursor& cursor, Attributes& attributes)
{
    while (readAttribute(cursor, attributes)) {
    }
}

bool looksLikeMacro(const Token& name)
{
    return name.text.size() > 2
        && std::ranges::none_of(name.text, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool isSpecifier(const Token& token)
{
    constexpr std::array<std::string_view, 14> words{
        "__extension__", "__inline__", "const",        "constexpr", "static",
        "inline",        "volatile",   "mutable",      "extern",    "typename",
        "explicit",      "register",   "thread_local", "__restrict"};
    return std::ranges::find(words, token.text) != words.end();
}

Declarator readDeclarator(cpp::Cursor& cursor, const Declarator* shared)
{
    Declarator declarator;
    const std::size_t start = cursor.position();
    if (shared != nullptr) {
        declarator.type = shared->type;
        declarator.definedType = shared->definedType;
        cpp::Cursor words(shared->definedType == nullptr ? shared->type : Tokens());
        while (!words.atEnd() && !words.peek().is("*")) {
            if (!readAttribute(words, declarator.attributes))
                words.next();
        }
    }
    readHead(cursor, declarator, shared != nullptr);
    const Tokens head = cursor.since(start);
    if (readPointerInBrackets(cursor, declarator) && shared == nullptr)
        declarator.type = head;
    while (cursor.peek().is("[") && !cursor.peek(1).is("["))
        declarator.lengths.push_back(cursor.group());
    readAttributes(cursor, declarator.attributes);
    if (cursor.accept(":"))
        readBitWidth(cursor, declarator, head, shared != nullptr);
    readInitialiser(cursor, declarator);
    return declarator;
}

Declarator typeDeclarator(Tokens tokens)
{
    Declarator declarator;
    cpp::Cursor cursor(tokens);
    while (!cursor.atEnd() && !cursor.peek().is("[")) {
        const Token& token = cursor.peek();
        if (readAttribute(cursor, declarator.attributes))
            continue;
        const bool function = token.is("(") && cursor.peek(1).is("*");
        declarator.pointer = declarator.pointer || function || token.is("*") || token.is("&");
        cursor.skip();
        if (token.isIdentifier())
            cursor.angleGroup();
    }
    declarator.type = cursor.since(0);
    while (cursor.peek().is("["))
        declarator.lengths.push_back(cursor.group());
    return declarator;
}

void skipDeclaration(cpp::Cursor& cursor)
{
    while (!cursor.atEnd() && !cursor.accept(";") && !cursor.peek().is("}")
           && !cursor.peek().is(beginMacro) && !isFieldMacro(cursor.peek())) {
        const bool block = cursor.peek().is("{");
        cursor.skip();
        // In `T() : a{1}, b{2} {}` only the last block ends the definition.
        if (block && !cursor.peek().is(",") && !cursor.peek().is("{"))
            return;
    }
}

} // namespace opwright::layout
