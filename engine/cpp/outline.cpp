#include "cpp/outline.h"

#include "cpp/cursor.h"
#include "cpp/expression.h"

#include <algorithm>
#include <unordered_set>

namespace opwright::cpp {
namespace {

bool isNamedLikeMacro(const Token& token)
{
    return token.isIdentifier() && token.text.size() > 3
        && std::ranges::none_of(token.text, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool takesParentheses(const Token& token)
{
    return token.text.starts_with("__") || token.is("alignas") || token.is("decltype")
        || token.is("noexcept");
}

class OutlineReader
{
public:
    explicit OutlineReader(std::vector<Declared>& declared)
        : m_declared(declared)
    {
    }

    /// The braces of namespaces are passed over, so that they need not balance.
    void readScope(Tokens tokens, std::string_view owner)
    {
        const Descent descent(m_depth);
        for (Cursor cursor(tokens); !descent.tooDeep() && !cursor.atEnd();) {
            if (!skipPreamble(cursor, owner))
                readDeclaration(cursor, owner);
        }
    }

private:
    static bool skipPreamble(Cursor& cursor, std::string_view owner)
    {
        const Token& first = cursor.peek();
        if (first.is("namespace") || (first.is("using") && cursor.peek(1).is("namespace"))) {
            while (!cursor.atEnd() && !cursor.peek().is("{") && !cursor.peek().is(";"))
                cursor.next();
            cursor.next();
        } else if (first.is("template")) {
            cursor.next();
            cursor.angleGroup();
        } else if (isNamedLikeMacro(first) && !first.is(owner) && cursor.peek(1).is("(")) {
            cursor.next();
            cursor.group();
        } else if (first.is("extern") && cursor.peek(2).is("{")) {
            cursor.moveTo(cursor.position() + 3);
        } else if (first.is("{")) {
            cursor.group();
        } else if (first.is("public") || first.is("private") || first.is("protected")
                   || first.is(":") || first.is(";") || first.is("}")) {
            cursor.next();
        } else {
            return false;
        }
        return true;
    }

    void readDeclaration(Cursor& cursor, std::string_view owner)
    {
        const std::size_t start = cursor.position();
        if (cursor.peek().is("using") && cursor.peek(2).is("=")) {
            const Tokens alias = upToSemicolon(cursor, start);
            m_declared.push_back(
                {Declared::Kind::Alias, &alias[1], owner, {}, {}, alias.subspan(3)});
            return;
        }
        if (readType(cursor, owner))
            return;
        cursor.moveTo(start);
        if (readFunction(cursor, owner))
            return;
        cursor.moveTo(start);
        addVariables(upToSemicolon(cursor, start), owner);
    }

    static Tokens upToSemicolon(Cursor& cursor, std::size_t start)
    {
        while (!cursor.atEnd() && !cursor.peek().is(";") && !cursor.peek().is("}"))
            cursor.skip();
        return cursor.since(start);
    }

    bool readType(Cursor& cursor, std::string_view owner)
    {
        cursor.accept("typedef");
        const bool isEnum = cursor.accept("enum");
        if (!cursor.accept("class") && !cursor.accept("struct") && !cursor.accept("union")
            && !isEnum)
            return false;
        const Token* name = nullptr;
        while (cursor.peek().isIdentifier() || cursor.peek().is("::")) {
            const Token& word = cursor.next();
            if (takesParentheses(word))
                cursor.group();
            else if (!word.is("final"))
                name = &word;
            cursor.angleGroup();
        }
        const bool hasBases = cursor.accept(":");
        const std::size_t start = cursor.position();
        while (hasBases && !cursor.atEnd() && !cursor.peek().is("{") && !cursor.peek().is(";"))
            cursor.skip();
        if (!cursor.peek().is("{"))
            return false;
        const Tokens bases = cursor.since(start);
        const Tokens body = cursor.group();
        if (name == nullptr && cursor.peek().isIdentifier())
            name = &cursor.next();
        if (isEnum) {
            addEnumerators(body, name != nullptr ? name->text : owner);
        } else if (name != nullptr) {
            m_declared.push_back({Declared::Kind::Class, name, owner, bases, {}, body});
            readScope(body, name->text);
        }
        return true;
    }

    void addEnumerators(Tokens list, std::string_view owner)
    {
        Declared enumerator{.kind = Declared::Kind::Enumerator, .owner = owner};
        for (const Tokens item : splitAtCommas(list)) {
            if (item.empty())
                continue;
            enumerator.name = item.data();
            if (item.size() > 2) {
                enumerator.body = item.subspan(2);
                enumerator.step = 0;
            }
            m_declared.push_back(enumerator);
            ++enumerator.step;
        }
    }

    /// At a name: whether it begins a function's name and parameters, which it then notes.
    static bool readSignature(Cursor& cursor, std::size_t start, Declared& function)
    {
        const Tokens head = cursor.since(start);
        const Token& word = cursor.next();
        if (word.is("operator")) {
            do
                cursor.skip();
            while (!cursor.atEnd() && !cursor.peek().is("(") && !cursor.peek().is(";"));
        }
        cursor.angleGroup();
        if (cursor.accept("::") && function.name == nullptr)
            function.owner = word.text;
        if (!cursor.peek().is("(") || takesParentheses(word))
            return false;
        const bool qualified = !head.empty() && (head.back().is("::") || head.back().is("~"));
        function.name = &word;
        function.head = head;
        function.parameters = cursor.group();
        return qualified;
    }

    bool readFunction(Cursor& cursor, std::string_view owner)
    {
        const std::size_t start = cursor.position();
        Declared function{.kind = Declared::Kind::Function};
        bool qualified = false;
        while (!cursor.atEnd() && !cursor.peek().is("{") && !cursor.peek().is(":")) {
            if (cursor.peek().is(";") || cursor.peek().is("=") || cursor.peek().is("}"))
                return false;
            if (cursor.peek().isIdentifier())
                qualified = readSignature(cursor, start, function) || qualified;
            else
                cursor.skip();
        }
        if (function.name == nullptr)
            return false;
        if (cursor.accept(":"))
            function.initialisers = readInitialisers(cursor);
        if (!qualified || function.owner.empty())
            function.owner = owner;
        function.body = cursor.group();
        m_declared.push_back(function);
        return true;
    }

    static Tokens readInitialisers(Cursor& cursor)
    {
        const std::size_t start = cursor.position();
        for (bool afterGroup = false; !cursor.atEnd() && !cursor.peek().is(";"); cursor.skip()) {
            if (afterGroup && cursor.peek().is("{"))
                break;
            afterGroup = cursor.peek().is("(") || cursor.peek().is("{");
        }
        return cursor.since(start);
    }

    void addVariables(Tokens statement, std::string_view owner)
    {
        Tokens head;
        for (const Tokens piece : splitAtCommas(statement, true)) {
            Cursor cursor(piece);
            std::size_t name = piece.size();
            while (cursor.peek().isIdentifier() || cursor.peek().is("::") || cursor.peek().is("*")
                   || cursor.peek().is("&")) {
                name = cursor.position();
                if (takesParentheses(cursor.next()))
                    cursor.group();
                cursor.angleGroup();
            }
            if (name == piece.size() || !piece[name].isIdentifier())
                return;
            if (head.empty())
                head = piece.first(name);
            if (head.empty())
                return;
            if (head.front().is("typedef"))
                m_declared.push_back(
                    {Declared::Kind::Alias, &piece[name], owner, {}, {}, head.subspan(1)});
            else if (!head.front().is("using"))
                m_declared.push_back({Declared::Kind::Variable,
                                      &piece[name],
                                      owner,
                                      head,
                                      {},
                                      piece.subspan(name + 1)});
        }
    }

    std::vector<Declared>& m_declared;
    int m_depth = 0;
};

/// Follows names from some code to all that it may use.
class OutlineWalk
{
public:
    explicit OutlineWalk(const Outline& outline)
        : m_outline(outline)
    {
        for (const Declared& declared : outline.all()) {
            if (declared.kind == Declared::Kind::Class)
                m_members[declared.name->text];
        }
        for (const Declared& declared : outline.all()) {
            if (const auto owner = m_members.find(declared.owner); owner != m_members.end())
                owner->second.push_back(&declared);
        }
    }

    std::vector<const Declared*> from(Tokens start) &&
    {
        meet(start);
        // The list grows while it is read.
        for (std::size_t next = 0; next != m_reached.size();) {
            const Declared& declared = *m_reached[next++];
            meet(declared.head);
            meet(declared.parameters);
            meet(declared.initialisers);
            if (declared.kind != Declared::Kind::Class)
                meet(declared.body);
        }
        return std::move(m_reached);
    }

private:
    void meet(Tokens tokens)
    {
        for (const Token& token : tokens) {
            if (!token.isIdentifier() || !m_names.insert(token.text).second)
                continue;
            for (const Declared* declared : m_outline.named(token.text))
                consider(*declared);
            if (const auto members = m_members.find(token.text); members != m_members.end()) {
                for (const Declared* member : members->second)
                    consider(*member);
            }
        }
    }

    void consider(const Declared& declared)
    {
        const bool isMember = m_members.contains(declared.owner);
        const bool isNamed =
            m_names.contains(declared.name->text) || (isMember && declared.name->is("operator"));
        if (isNamed && (!isMember || m_names.contains(declared.owner))
            && m_seen.insert(&declared).second)
            m_reached.push_back(&declared);
    }

    const Outline& m_outline;
    std::unordered_map<std::string_view, std::vector<const Declared*>> m_members;
    std::unordered_set<std::string_view> m_names;
    std::unordered_set<const Declared*> m_seen;
    std::vector<const Declared*> m_reached;
};

} // namespace

Outline::Outline(Tokens tokens)
{
    OutlineReader(m_declared).readScope(tokens, {});
    for (std::size_t index = 0; index < m_declared.size(); ++index)
        m_byName[m_declared[index].name->text].push_back(index);
}

std::vector<const Declared*> Outline::named(std::string_view name) const
{
    std::vector<const Declared*> found;
    if (const auto places = m_byName.find(name); places != m_byName.end()) {
        for (const std::size_t index : places->second)
            found.push_back(&m_declared[index]);
    }
    return found;
}

std::vector<const Declared*> Outline::named(std::string_view name, Declared::Kind kind) const
{
    std::vector<const Declared*> found = named(name);
    std::erase_if(found, [&](const Declared* declared) { return declared->kind != kind; });
    return found;
}

std::vector<const Declared*> Outline::reachedFrom(Tokens start) const
{
    return OutlineWalk(*this).from(start);
}

} // namespace opwright::cpp
