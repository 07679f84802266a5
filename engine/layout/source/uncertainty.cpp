#include "layout/source/uncertainty.h"

#include "layout/source/declarations.h"
#include "layout/source/tiling_macros.h"
#include "layout/source/type_definition.h"

#include <algorithm>

namespace opwright::layout {
namespace {

using cpp::Doubt;

Gap gapOf(const Doubt& doubt)
{
    return {doubt.cause.name, doubt.cause.message};
}

std::size_t beginOf(const Doubt* doubt)
{
    return doubt->range.begin;
}

bool beginsInside(const Doubt& doubt, Tokens tokens)
{
    return !tokens.empty() && tokens.front().file == doubt.file
        && cpp::rangeOf(tokens).contains(doubt.range.begin);
}

/// What the real build may have among an enum's constants could need more than 32 bits.
bool mayWiden(const Doubt& doubt)
{
    constexpr std::size_t shortestWide = 10;
    const auto wide = [](const Token& token) {
        return token.is("<<")
            || (token.kind == cpp::TokenKind::Number && token.text.size() >= shortestWide);
    };
    return doubt.kind != Doubt::Kind::Conditional || doubt.skipsInclude
        || std::ranges::any_of(doubt.skipped,
                               [&](Tokens text) { return std::ranges::any_of(text, wide); });
}

bool skipsFields(const Doubt& doubt, const Symbol& record)
{
    return doubt.skipsInclude || std::ranges::any_of(doubt.skipped, [&](Tokens text) {
               SymbolTable table;
               Body body{.scope = &table.addScope(record.declarator.nameText(), nullptr)};
               readBody({.body = text, .keyword = record.keyword}, body, table);
               return !body.fields.empty() || body.polymorphic;
           });
}

/// `field` and `other` are the first field and the first other member that end after its start.
bool changesFields(const Doubt& doubt, const Symbol& record, const Declarator* field, Tokens other)
{
    if (beginsInside(doubt, other))
        return false;
    if (field != nullptr && beginsInside(doubt, field->whole)) {
        // A type that is defined here answers for its own text.
        const Symbol* defined = field->definedType;
        return !beginsInside(doubt, field->initialiser)
            && (defined == nullptr || !beginsInside(doubt, defined->body));
    }
    if (doubt.kind == Doubt::Kind::Conditional)
        return (field != nullptr && doubt.contains(field->whole.front()))
            || skipsFields(doubt, record);
    // A macro that stands for nothing here, such as `__aicore__`, may begin a method's line.
    const SourceText& source = **doubt.file;
    return doubt.kind == Doubt::Kind::Include || other.empty()
        || source.position(other.front().begin).line != source.position(doubt.range.begin).line;
}

} // namespace

Uncertainty::Uncertainty(const cpp::Unit& unit)
    : m_unit(unit)
{
    for (const Doubt& doubt : unit.doubts) {
        m_byFile[doubt.file].push_back(&doubt);
        if (doubt.kind == Doubt::Kind::Include && m_firstInclude == nullptr)
            m_firstInclude = &doubt;
        if (!doubt.skipped.empty())
            m_skippedNames[doubt.cause.name].insert(doubt.mentioned.begin(), doubt.mentioned.end());
    }
    for (auto& entry : m_byFile)
        std::ranges::stable_sort(entry.second, {}, beginOf);
}

const Doubt* Uncertainty::missingIncludeBefore(const Token& token) const
{
    return m_firstInclude != nullptr && m_unit.tokens.data() + m_firstInclude->position <= &token
        ? m_firstInclude
        : nullptr;
}

Uncertainty::Doubts Uncertainty::beginningIn(const Source* file, std::size_t begin,
                                             std::size_t end) const
{
    const auto found = m_byFile.find(file);
    if (found == m_byFile.end() || end <= begin)
        return {};
    return {std::ranges::lower_bound(found->second, begin, {}, beginOf),
            std::ranges::lower_bound(found->second, end, {}, beginOf)};
}

Uncertainty::Doubts Uncertainty::within(Tokens declaration) const
{
    const Token& first = declaration.front();
    const Token& last = declaration.back();
    // An attribute may stand between a closing brace and its semicolon.
    const Token* next = &last + 1;
    const bool open = !last.is(";") && !last.is(endMacro)
        && next < m_unit.tokens.data() + m_unit.tokens.size() && next->file == first.file;
    const Doubts doubts =
        beginningIn(first.file, first.begin,
                    open ? std::max(next->begin, last.end) : cpp::rangeOf(declaration).end);
    return doubts.subspan(!doubts.empty() && doubts[0]->kind == Doubt::Kind::File ? 1 : 0);
}

const Doubt* Uncertainty::innermostAround(const Token& token) const
{
    const Doubts before = beginningIn(token.file, 0, token.begin + 1);
    auto last = std::find_if(before.rbegin(), before.rend(), [](const Doubt* doubt) {
        return doubt->kind != Doubt::Kind::MacroUse;
    });
    const Doubt* doubt = last == before.rend() ? nullptr : *last;
    while (doubt != nullptr && !doubt->contains(token))
        doubt = doubt->outer ? &m_unit.doubts[*doubt->outer] : nullptr;
    return doubt;
}

const Doubt* Uncertainty::aroundDefinition(const Symbol& symbol)
{
    const Declarator& declarator = symbol.declarator;
    const Doubt* around = innermostAround(declarator.whole.front());
    if (around == nullptr || !around->contains(declarator.whole.back()))
        return around;
    if (declarator.name == nullptr)
        return nullptr;
    const std::string_view name = declarator.name->text;
    if (const Doubt* rival = rivalOf(name, m_unit.doubts, around - m_unit.doubts.data()))
        return rival;
    // `#ifdef X` and `#ifndef X`, one after the other, are one choice too.
    return m_skippedNames[around->cause.name].contains(name) ? around : nullptr;
}

std::optional<Gap> Uncertainty::about(const Symbol& symbol)
{
    const Tokens whole = symbol.declarator.whole;
    if (m_byFile.empty() || whole.empty())
        return std::nullopt;
    if (const Doubt* doubt = aroundDefinition(symbol))
        return gapOf(*doubt);
    const bool isEnum = symbol.kind == Symbol::Kind::Enum && whole.back().is("}");
    const bool fixed = isEnum && (isScopedEnum(symbol) || !symbol.declarator.type.empty());
    for (const Doubt* doubt : within(whole)) {
        const bool amongConstants =
            isEnum && beginsInside(*doubt, {symbol.body.data() - 1, symbol.body.size() + 2});
        if (!amongConstants || (!fixed && mayWiden(*doubt)))
            return gapOf(*doubt);
    }
    return std::nullopt;
}

std::optional<Uncertainty::Finding> Uncertainty::about(const Symbol& record, const Body& body)
{
    if (m_byFile.empty())
        return std::nullopt;
    const auto [entry, isNew] = m_records.try_emplace(&record);
    if (isNew) {
        const Doubt* doubt = aroundDefinition(record);
        entry->second = doubt != nullptr ? Finding{gapOf(*doubt)} : amongMembers(record, body);
    }
    return entry->second;
}

std::optional<Uncertainty::Finding> Uncertainty::amongMembers(const Symbol& record,
                                                              const Body& body) const
{
    const Tokens whole = record.declarator.whole;
    const Source* file = whole.front().file;
    for (const Declarator& field : body.fields) {
        const auto included = m_byFile.find(field.whole.front().file);
        if (included != m_byFile.end() && included->first != file)
            return Finding{gapOf(*included->second.front())};
    }
    const Token* close = std::min(record.body.data() + record.body.size(), &whole.back());
    const Range members{record.body.data()[-1].begin, close->end};
    std::optional<Finding> found;
    std::size_t field = 0;
    std::size_t other = 0;
    for (const Doubt* doubt : within(whole)) {
        if (!members.contains(doubt->range.begin))
            return Finding{gapOf(*doubt)};
        const auto isPast = [&](Tokens member) {
            return member.back().file != file || member.back().end <= doubt->range.begin;
        };
        while (field < body.fields.size() && isPast(body.fields[field].whole))
            ++field;
        while (other < body.otherMembers.size() && isPast(body.otherMembers[other]))
            ++other;
        if (!found
            && changesFields(
                *doubt, record, field < body.fields.size() ? &body.fields[field] : nullptr,
                other < body.otherMembers.size() ? body.otherMembers[other] : Tokens()))
            found = {gapOf(*doubt), field};
    }
    return found;
}

} // namespace opwright::layout
