#include "check/code/registrations.h"

#include "check/code/context_reads.h"
#include "check/code/syntax.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

bool isRegistration(const Token* macro)
{
    return macro->startsLine && macro[1].is("(")
        && (macro->text.starts_with("IMPL_OP") || containsAny(macro->text, {"TILING_TEMPLATE"}));
}

/// As in `opType_ == kind` and `strcmp(context->GetNodeType(), "Other")`.
bool comparesTheOperatorType(const Token& token)
{
    if (!token.isIdentifier() || !endsWithAny(token.text, {"ype", "ype_"}))
        return false;
    std::string name = lowered(token.text);
    std::erase(name, '_');
    const Token* after = callAt(&token).end;
    return endsWithAny(name, {"optype", "nodetype"})
        && (isAnyOf(*after, {"==", "!="}) || isAnyOf(after[1], {"==", "!="})
            || isAnyOf(chainStart(&token)[-1], {"==", "!="})
            || openingAround(&token)[-1].text.ends_with("cmp"));
}

} // namespace

Registrations::Registrations(Subject& subject)
    : m_host(subject.get<CodeBase>().host())
{
    const tree::Definition* definition = subject.definition();
    const std::string opType = definition != nullptr ? definition->opType.text : "";
    std::vector<Tokens> own;
    std::vector<Tokens> others;
    for (const CodeFile* file : m_host) {
        for (const Token& token : file->code()) {
            m_asksForTheOperatorType = m_asksForTheOperatorType || comparesTheOperatorType(token);
            if (isRegistration(&token)) {
                const Token& type = (&token)[2];
                (type.is(opType) || type.is('"' + opType + '"') ? own : others)
                    .push_back(expressionFrom(&token));
            }
        }
        for (const Token* name : overridesIn(*file))
            m_roots.insert(name->text);
        // What follows is given a context that the code has made for another operator.
        for (const Token* builder : file->uses("OpTilingContextBuilder")) {
            if (const cpp::Declared* function = file->functionAround(builder))
                others.emplace_back(builder, &function->body.back());
        }
    }
    for (const Use& use :
         callsIn(m_host, {"SetTiling", "SetInferShape", "SetInferDataType", "SetInferShapeRange"}))
        own.push_back(expressionFrom(use.token + 2));
    for (const Tokens text : own)
        std::ranges::transform(text, std::inserter(m_roots, m_roots.end()), &Token::text);
    m_own.emplace(m_host, own);
    if (!others.empty())
        m_others.emplace(m_host, others);
}

bool Registrations::runsOnlyForThis(const Use& use) const
{
    return m_own->contains(use) && !(m_others && m_others->contains(use))
        && (!m_asksForTheOperatorType || alwaysRuns(use));
}

bool Registrations::alwaysRuns(const Use& use) const
{
    std::set<const cpp::Declared*> tried;
    return alwaysRuns(use, tried);
}

bool Registrations::alwaysRuns(const Use& use, std::set<const cpp::Declared*>& tried) const
{
    constexpr std::size_t mostFunctions = 100;
    const cpp::Declared* function = use.file->functionAround(use.token);
    if (isConditional(use) || tried.size() > mostFunctions || !tried.insert(function).second)
        return false;
    return m_roots.contains(function->name->text)
        || std::ranges::any_of(callsIn(m_host, {function->name->text}),
                               [&](const Use& call) { return alwaysRuns(call, tried); });
}

} // namespace opwright::check
