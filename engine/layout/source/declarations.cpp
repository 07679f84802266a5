#include "layout/source/declarations.h"

#include "core/text.h"
#include "cpp/expression.h"
#include "cpp/rules/cpp_limit.h"
#include "layout/source/declarator.h"
#include "layout/source/tiling_macros.h"
#include "layout/source/type_definition.h"

#include <algorithm>

namespace opwright::layout {
namespace {

bool hasWord(Tokens tokens, std::string_view word)
{
    return std::ranges::any_of(tokens, [&](const Token& token) { return token.is(word); });
}

/// Tells the struct that `declarator` defines of a word after its brace that may be an attribute.
void noteTrailingWord(const Declarator& declarator, const Token& next, bool declaresVariable)
{
    Symbol& defined = *declarator.definedType;
    const Token*& unsupported = defined.declarator.attributes.unsupported;
    const Token* name = declarator.name;
    if (declarator.attributes.unsupported != nullptr)
        unsupported = declarator.attributes.unsupported;
    if (name == nullptr || declarator.pointer || declarator.initialised
        || !declarator.lengths.empty())
        return;
    const bool alone = declaresVariable && next.is(";");
    if (next.is("(")
        || (alone && looksLikeMacro(*name) && containsAny(name->text, {"PACKED", "ALIGN"})))
        unsupported = name;
    else if (alone)
        defined.trailingName = name;
}

class DeclarationReader
{
public:
    DeclarationReader(Tokens tokens, SymbolTable& table, Scope& scope, Body* body)
        : m_cursor(tokens)
        , m_table(table)
        , m_open{&scope}
        , m_body(body)
    {
    }

    void readFile()
    {
        while (!m_cursor.atEnd() && m_open.size() <= cpp::maxNesting) {
            m_start = m_cursor.position();
            if (!readScopeEdge())
                readDeclaration();
        }
        if (m_open.size() > cpp::maxNesting) {
            const Token& last = m_cursor.since(0).back();
            m_table.diagnostics.push_back(rules::cppLimit.finding(
                Message::tr("namespaces are nested deeper than the limit of {}", cpp::maxNesting),
                last.source(), last.range()));
        }
    }

    void readMembers(bool macroForm)
    {
        while (!m_cursor.atEnd()) {
            m_start = m_cursor.position();
            if (std::optional<Declarator> field = readMacroField(m_cursor)) {
                m_body->fields.push_back(std::move(*field));
            } else if (!readAccess()) {
                const std::size_t fields = m_body->fields.size();
                readDeclaration();
                // An ordinary member among the macros stays on the host.
                if (macroForm && m_body->fields.size() > fields
                    && (m_body->fields.back().name || m_body->fields.back().unnamed))
                    m_body->fields.resize(fields);
                if (m_body->fields.size() == fields)
                    m_body->otherMembers.push_back(m_cursor.since(m_start));
            }
        }
    }

private:
    Scope& scope() { return *m_open.back(); }

    Symbol& add(Symbol symbol)
    {
        Symbol& added = m_table.add(scope(), std::move(symbol));
        if (m_body == nullptr && added.kind != Symbol::Kind::Constant
            && added.kind != Symbol::Kind::Function && added.kind != Symbol::Kind::Import)
            m_table.types.push_back(&added);
        return added;
    }

    bool readScopeEdge()
    {
        if (m_cursor.accept("}")) {
            m_open.resize(std::max<std::size_t>(m_open.size() - 1, 1));
        } else if (m_cursor.peek().is("extern")
                   && m_cursor.peek(1).kind == cpp::TokenKind::String) {
            m_cursor.moveTo(m_start + 2);
            if (m_cursor.accept("{"))
                m_open.push_back(&scope());
        } else if (m_cursor.peek(m_cursor.peek().is("inline") ? 1 : 0).is("namespace")) {
            readNamespace();
        } else if (m_cursor.peek().is(beginMacro)) {
            add(readMacroStruct(m_cursor));
        } else {
            return false;
        }
        return true;
    }

    void readNamespace()
    {
        const bool isInline = m_cursor.accept("inline");
        m_cursor.next();
        if (m_cursor.peek(1).is("=")) {
            const Declarator alias = readDeclarator(m_cursor);
            add({.kind = Symbol::Kind::Import,
                 .declarator = {.name = alias.name, .type = alias.initialiser}});
            return;
        }
        Scope* inner = &scope();
        for (int level = 0; m_cursor.peek().isIdentifier() && level < 8; ++level) {
            inner = &namespaceIn(*inner, m_cursor.next());
            if (!m_cursor.accept("::"))
                break;
        }
        if (isInline && inner != &scope())
            m_table.directives.push_back({&scope(), m_cursor.since(m_start).subspan(2)});
        Attributes ignored;
        readAttributes(m_cursor, ignored);
        if (m_cursor.accept("{"))
            m_open.push_back(inner);
    }

    Scope& namespaceIn(Scope& outer, const Token& name)
    {
        const auto found = outer.symbols.find(name.text);
        if (found != outer.symbols.end() && found->second->kind == Symbol::Kind::Namespace)
            return *found->second->inner;
        Scope& inner = m_table.addScope(name.text, &outer);
        m_table.add(
            outer,
            {.kind = Symbol::Kind::Namespace, .inner = &inner, .declarator = {.name = &name}});
        return inner;
    }

    bool readAccess()
    {
        const Token& word = m_cursor.peek();
        if (!m_cursor.peek(1).is(":")
            || (!word.is("public") && !word.is("private") && !word.is("protected")))
            return false;
        m_body->publicAccess = word.is("public");
        m_cursor.moveTo(m_start + 2);
        return true;
    }

    void readDeclaration()
    {
        if (m_cursor.accept(";"))
            return;
        m_template.reset();
        while (m_cursor.accept("template"))
            m_template = m_cursor.angleGroup();
        if (m_cursor.peek().is("static_assert") || m_cursor.peek().is("friend"))
            skipDeclaration(m_cursor);
        else if (m_cursor.accept("using"))
            readUsing();
        else if (m_cursor.accept("_Pragma"))
            m_cursor.group();
        else
            readDeclarators();
        if (m_cursor.position() == m_start)
            notUnderstood();
    }

    void notUnderstood()
    {
        if (m_cursor.position() == m_start)
            m_cursor.skip();
        if (m_body != nullptr)
            m_body->fields.push_back({.whole = m_cursor.since(m_start)});
        else if (const Token& first = m_cursor.since(m_start).front(); looksLikeMacro(first))
            m_table.strays.push_back(&first);
    }

    void readUsing()
    {
        const bool directive = m_cursor.accept("namespace");
        const std::size_t start = m_cursor.position();
        while (!m_cursor.atEnd() && !m_cursor.peek().is(";") && !m_cursor.peek().is("}"))
            m_cursor.skip();
        const Tokens tokens = m_cursor.since(start);
        if (tokens.empty())
            return;
        if (directive) {
            m_table.directives.push_back({&scope(), tokens});
        } else if (tokens.size() > 2 && tokens[1].is("=")) {
            Declarator alias = typeDeclarator(tokens.subspan(2));
            alias.name = tokens.data();
            alias.whole = m_cursor.since(m_start);
            add({.kind = Symbol::Kind::Alias, .declarator = alias, .parameters = m_template});
        } else {
            add({.kind = Symbol::Kind::Import,
                 .declarator = {.name = &tokens.back(), .type = tokens}});
        }
    }

    void readDeclarators()
    {
        const bool isTypedef = m_cursor.accept("typedef");
        const std::size_t start = m_cursor.position();
        std::vector<Declarator> list;
        Symbol* defined = readDefinedType();
        const Declarator shared{.type = m_cursor.since(start), .definedType = defined};
        if (defined != nullptr && m_cursor.accept(";")) {
            if (m_body != nullptr && defined->kind == Symbol::Kind::Record
                && defined->declarator.name == nullptr && !isTypedef)
                enter({.definedType = defined, .whole = m_cursor.since(m_start), .unnamed = true},
                      false, {});
            return;
        }
        const bool elaborated = defined == nullptr && skipTypeKeyword(m_cursor);
        list.push_back(readDeclarator(m_cursor, defined != nullptr ? &shared : nullptr));
        if (const Token* name = list.front().name; defined != nullptr && name != nullptr)
            noteTrailingWord(list.front(), m_cursor.peek(),
                             !isTypedef && (m_body == nullptr || looksLikeMacro(*name)));
        if (m_cursor.peek().is("(") || m_cursor.peek().is("operator")) {
            readFunction(list.front());
            return;
        }
        while (m_cursor.accept(","))
            list.push_back(readDeclarator(m_cursor, &list.front()));
        const bool ended = m_cursor.accept(";");
        if (elaborated && list.front().type.empty())
            return;
        if (!ended || list.front().type.empty()) {
            notUnderstood();
            return;
        }
        const Tokens head(&m_cursor.since(m_start).front(), &list.front().type.back() + 1);
        for (Declarator& declarator : list) {
            declarator.whole = m_cursor.since(m_start);
            enter(std::move(declarator), isTypedef, defined != nullptr ? head.first(1) : head);
        }
    }

    Symbol* readDefinedType()
    {
        std::optional<Symbol> definition = readTypeDefinition(m_cursor);
        if (!definition)
            return nullptr;
        definition->parameters = m_template;
        if (definition->overloaded) {
            const auto primary = scope().symbols.find(definition->declarator.name->text);
            if (primary != scope().symbols.end())
                primary->second->overloaded = true;
        }
        Symbol& symbol = add(std::move(*definition));
        if (symbol.kind == Symbol::Kind::Enum)
            addEnumerators(symbol, m_table);
        return &symbol;
    }

    void enter(Declarator declarator, bool isTypedef, Tokens head)
    {
        if (isTypedef) {
            Symbol* defined = declarator.definedType;
            if (defined != nullptr && defined->declarator.name == nullptr && !declarator.pointer
                && declarator.lengths.empty())
                defined->declarator.name = declarator.name;
            add({.kind = Symbol::Kind::Alias, .declarator = std::move(declarator)});
        } else if (m_body != nullptr && !hasWord(head, "static")) {
            if (declarator.initialised || !m_body->publicAccess || hasWord(head, "&"))
                m_body->plainOldData = false;
            m_body->fields.push_back(std::move(declarator));
        } else if (declarator.initialised && !m_template
                   && (hasWord(head, "constexpr") || hasWord(head, "const"))) {
            add({.kind = Symbol::Kind::Constant, .declarator = std::move(declarator)});
        }
    }

    /// At the `(` of a function or of a macro that was never defined, or at `operator`.
    void readFunction(const Declarator& head)
    {
        const bool isOperator = m_cursor.peek().is("operator");
        const bool special =
            m_body != nullptr && head.name != nullptr && !isOperator && head.name->is(scope().name);
        const bool assignment = isOperator && m_cursor.peek(1).is("=");
        const Tokens parameters = m_cursor.group();

        if (!isOperator && !special
            && (head.name == nullptr || head.type.empty() || mayHideFields(head, parameters))) {
            notUnderstood();
            return;
        }
        const std::size_t tailStart = m_cursor.position();
        skipDeclaration(m_cursor);
        const Tokens tail = m_cursor.since(tailStart);
        if (m_body != nullptr)
            noteMethod(head.type, tail, special || assignment);
        if (!isOperator && !special && hasWord(head.type, "constexpr")) {
            cpp::Cursor block(tail);
            while (!block.atEnd() && !block.peek().is("{"))
                block.next();
            Declarator declarator = head;
            declarator.whole = m_cursor.since(m_start);
            add({.kind = Symbol::Kind::Function,
                 .declarator = std::move(declarator),
                 .parameters = parameters,
                 .body = block.group()});
        }
    }

    /// What reads like a method may be `int a ALIGNED(8);`, or follow a macro full of fields.
    bool mayHideFields(const Declarator& head, Tokens parameters) const
    {
        const Token& first = head.type.front();
        const bool ends = m_cursor.peek().is(";") || m_cursor.peek().is("=");
        return m_body != nullptr
            && ((looksLikeMacro(*head.name) && ends && !parameters.empty())
                || (looksLikeMacro(first) && head.type.size() > 1 && head.type[1].startsLine));
    }

    void noteMethod(Tokens head, Tokens tail, bool special)
    {
        const Tokens suffix = tail.first(std::min<std::size_t>(tail.size(), 3));
        if (hasWord(head, "virtual") || hasWord(suffix, "override"))
            m_body->polymorphic = true;
        const Tokens end = tail.last(std::min<std::size_t>(tail.size(), 2));
        if (special && !hasWord(end, "default") && !hasWord(end, "delete"))
            m_body->plainOldData = false;
    }

    cpp::Cursor m_cursor;
    SymbolTable& m_table;
    std::vector<Scope*> m_open;
    Body* m_body;
    /// Where the current declaration began, and its template parameters.
    std::size_t m_start = 0;
    std::optional<Tokens> m_template;
};

} // namespace

SymbolTable readDeclarations(Tokens tokens)
{
    SymbolTable table;
    DeclarationReader(tokens, table, table.global(), nullptr).readFile();
    return table;
}

void readBody(const Symbol& record, Body& body, SymbolTable& table)
{
    body.publicAccess = !record.keyword->is("class");
    DeclarationReader(record.body, table, *body.scope, &body)
        .readMembers(record.keyword->is(beginMacro));
}

} // namespace opwright::layout
