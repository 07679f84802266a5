#include "layout/source/declarator.h"

#include "layout/source/tiling_macros.h"

#include <algorithm>
#include <array>

namespace opwright::layout {
namespace {

void readAttributeList(Tokens list, Attributes& attributes)
{
    for (const Tokens entry : cpp::splitAtCommas(list)) {
        cpp::Cursor cursor(entry);
        if (cursor.peek(1).is("::"))
            cursor.moveTo(2);
        const Token& word = cursor.next();
        std::string_view name = word.text;
        if (name.size() > 4 && name.starts_with("__"))
            name = name.substr(2, name.size() - 4);
        if (name == "aligned" && cursor.peek().is("("))
            attributes.alignments.push_back(cursor.group());
        else if (name == "packed")
            attributes.packed = true;
        else if (name == "aligned" || name == "no_unique_address" || name == "mode"
                 || name.find("vector") != std::string_view::npos)
            attributes.unsupported = &word;
    }
}

/// Words that no declarator runs into, so that a stray macro before them does no harm.
bool beginsDeclaration(const Token& token)
{
    return token.is("namespace") || token.is("using") || token.is("typedef") || token.is("struct")
        || token.is("class") || token.is("enum") || token.is("template") || token.is(beginMacro)
        || isFieldMacro(token);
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

void readInitialiser(cpp::Cursor& cursor, Declarator& declarator)
{
    declarator.bitField = cursor.peek().is(":");
    const bool assigned = cursor.accept("=") || cursor.accept(":");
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
    if ((cursor.peek().is("[") && cursor.peek(1).is("[")) || cursor.accept("__attribute__"))
        readAttributeList(cpp::Cursor(cursor.group()).group(), attributes);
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

bool isSpecifier(const Token& token)
{
    constexpr std::array<std::string_view, 13> words{
        "__inline__", "const",    "constexpr", "static",   "inline",       "volatile",  "mutable",
        "extern",     "typename", "explicit",  "register", "thread_local", "__restrict"};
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
        readAttributes(words, declarator.attributes);
    }
    readHead(cursor, declarator, shared != nullptr);
    const Tokens head = cursor.since(start);
    if (readPointerInBrackets(cursor, declarator) && shared == nullptr)
        declarator.type = head;
    while (cursor.peek().is("[") && !cursor.peek(1).is("["))
        declarator.lengths.push_back(cursor.group());
    readAttributes(cursor, declarator.attributes);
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
