#include "core/text.h"
#include "layout/source/declarations.h"
#include "layout/source/resolver.h"
#include "layout/source/tiling_macros.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace opwright::layout {
namespace {

/// Templates and `constexpr` functions can ask for any amount of work; this is what they get.
constexpr std::size_t maxResolverSteps = 4 * cpp::maxTokens;

bool scopeEndsWith(const Scope* scope, std::span<const std::string_view> qualifiers)
{
    for (const std::string_view part : std::views::reverse(qualifiers)) {
        if (scope == nullptr || scope->name != part)
            return false;
        scope = scope->parent;
    }
    return true;
}

} // namespace

std::string nameText(const QualifiedName& name)
{
    return joined(std::vector<std::string>(name.begin(), name.end()), "::");
}

Resolver::Resolver(cpp::Unit unit, Elsewhere elsewhere, int depth)
    : m_unit(std::move(unit))
    , m_elsewhere(std::move(elsewhere))
    , m_packing(m_unit)
{
    m_depth = depth;
    readDeclarations(m_unit.tokens, m_table);
    for (const cpp::Include& include : m_unit.missingIncludes)
        m_missingIncludes.emplace(std::pair(include.source, include.range.begin), include.name);
}

tl::unexpected<Gap> Resolver::unknown(std::string_view name, Message message)
{
    return tl::unexpected(Gap{std::string(name), std::move(message)});
}

tl::unexpected<Gap> Resolver::invalid(std::string_view name, Message message)
{
    return tl::unexpected(Gap{std::string(name), std::move(message), Gap::Kind::Invalid});
}

tl::unexpected<Gap> Resolver::exhausted(std::string_view name)
{
    return invalid(abridged(name),
                   m_steps > maxResolverSteps
                       ? Message::tr("working out {} takes more than the limit of {} steps",
                                     abridged(name), withThousands(maxResolverSteps))
                       : Message::tr("{} is nested deeper than the limit of {}", abridged(name),
                                     cpp::maxNesting));
}

bool Resolver::spend(std::size_t steps)
{
    m_steps += steps;
    return m_steps <= maxResolverSteps && m_depth <= cpp::maxNesting;
}

Resolver::Lookup Resolver::lookUp(cpp::Cursor& cursor, Scope& scope, bool asType)
{
    Lookup lookup;
    Scope* within = cursor.accept("::") ? &m_table.global() : nullptr;
    while (cursor.peek().isIdentifier()) {
        const Token& part = cursor.next();
        if (within != nullptr)
            lookup.symbol = findIn(*within, part.text, nullptr);
        else
            lookup.symbol = lookup.name.empty() ? findOutwards(part, scope) : nullptr;
        lookup.name.push_back(part.text);
        const bool isTemplate = lookup.symbol != nullptr ? lookup.symbol->parameters.has_value()
                                                         : lookup.name.front() == "std";
        lookup.arguments.reset();
        if (cursor.peek().is("<") && (asType || isTemplate))
            lookup.arguments = cursor.angleGroup();
        if (!cursor.accept("::"))
            break;
        within = innerScope(lookup, scope);
    }
    return lookup;
}

Symbol* Resolver::findOutwards(const Token& name, Scope& scope)
{
    // What is declared later counts only where nothing earlier has the name.
    for (const Token* before : {&name, static_cast<const Token*>(nullptr)}) {
        for (Scope* level = &scope; level != nullptr; level = level->parent) {
            if (Symbol* symbol = findIn(*level, name.text, before))
                return symbol;
        }
    }
    return nullptr;
}

Symbol* Resolver::findIn(Scope& scope, std::string_view name, const Token* before)
{
    const auto own = [&](Scope& level) -> Symbol* {
        const auto found = level.symbols.find(name);
        if (found == level.symbols.end()
            || (before != nullptr && !std::less()(found->second->declarator.name, before)))
            return nullptr;
        return followImport(found->second);
    };
    if (Symbol* symbol = own(scope))
        return symbol;
    resolveDirectives(scope);
    std::vector<Scope*> queue = scope.imports;
    std::unordered_set<const Scope*> seen;
    for (std::size_t i = 0; i < queue.size() && spend(1); ++i) {
        Scope& level = *queue[i];
        if (!seen.insert(&level).second)
            continue;
        if (Symbol* symbol = own(level))
            return symbol;
        resolveDirectives(level);
        std::ranges::copy(level.imports, std::back_inserter(queue));
    }
    return nullptr;
}

Symbol* Resolver::followImport(Symbol* symbol)
{
    if (symbol->kind != Symbol::Kind::Import)
        return symbol;
    const cpp::Descent descent(m_depth);
    if (symbol->inProgress || !spend(1))
        return nullptr;
    symbol->inProgress = true;
    cpp::Cursor cursor(symbol->declarator.type);
    Symbol* target = lookUp(cursor, *symbol->scope, true).symbol;
    symbol->inProgress = false;
    return target;
}

void Resolver::resolveDirectives(Scope& scope)
{
    const cpp::Descent descent(m_depth);
    if (scope.directives.empty() || descent.tooDeep())
        return;
    for (const Tokens directive : std::exchange(scope.directives, {})) {
        cpp::Cursor cursor(directive);
        const Symbol* target = lookUp(cursor, scope, true).symbol;
        if (target != nullptr && target->kind == Symbol::Kind::Namespace)
            scope.imports.push_back(target->inner);
    }
}

Scope* Resolver::innerScope(const Lookup& lookup, Scope& from)
{
    Symbol* symbol = lookup.symbol;
    if (symbol == nullptr || symbol->inner != nullptr)
        return symbol != nullptr ? symbol->inner : nullptr;
    if (symbol->kind == Symbol::Kind::Record) {
        const Known<Body*> body = bodyOf(*symbol, lookup.arguments, from);
        if (!body)
            return nullptr;
        // Laying it out makes the names of its bases visible.
        if (!symbol->declarator.type.empty())
            std::ignore = structOf(*symbol, **body);
        return (*body)->scope;
    }
    if (symbol->declarator.definedType != nullptr && symbol->declarator.definedType->inner)
        return symbol->declarator.definedType->inner;
    const Known<Type> type = symbolType(*symbol, lookup.arguments, from);
    const auto found = m_structScopes.find(type ? type->nested.get() : nullptr);
    return found == m_structScopes.end() ? nullptr : found->second;
}

Symbol* Resolver::findAnywhere(const QualifiedName& name)
{
    if (m_typesByName.empty()) {
        for (Symbol* symbol : m_table.types) {
            if (symbol->declarator.name != nullptr)
                m_typesByName.emplace(symbol->declarator.name->text, symbol);
        }
    }
    const auto qualifiers = std::span(name).first(name.size() - 1);
    Symbol* best = nullptr;
    const auto [first, last] = m_typesByName.equal_range(name.back());
    for (auto entry = first; entry != last && spend(1); ++entry) {
        Symbol* symbol = entry->second;
        // The generated header moves the macro structs to `AscendC::tiling`.
        const bool generated = symbol->keyword != nullptr && symbol->keyword->is(beginMacro)
            && !qualifiers.empty()
            && (qualifiers.back() == "tiling" || qualifiers.back() == "AscendC");
        if ((generated || scopeEndsWith(symbol->scope, qualifiers)) && !symbol->inProgress
            && (best == nullptr || symbol->declarator.name < best->declarator.name))
            best = symbol;
    }
    return best;
}

} // namespace opwright::layout
