#include "check/code/chosen_keys.h"

#include "check/code/constants.h"
#include "check/code/syntax.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

using Uses = std::vector<const Token*>;

/// Whether a constant only marks a case that is not meant to happen: it is negative or named
/// so, follows `default:` or an error message, or is the 0 that a function gives when all else
/// fails.
bool standsForNoKey(Tokens constant, std::int64_t value, const CodeFile& file)
{
    if (value < 0 || (value == 0 && constant.data()[-1].is("return") && constant.data()[-2].is("}"))
        || containsAny(lowered(cpp::spelling(constant)),
                       {"inval", "support", "unknown", "error", "undefined"}))
        return true;
    const Token* block = openingAround(constant.data());
    while (block->is("("))
        block = openingAround(block);
    const cpp::Declared* function = file.functionAround(constant.data());
    if (function == nullptr)
        return true;
    if (block + 1 == function->body.data())
        return function->body.size() == 3 && constant[0].text.starts_with('0')
            && !function->owner.empty();
    bool marked = false;
    for (const Token* at = block; at < constant.data(); ++at)
        marked = !at->is("case")
            && (marked || at->is("default") || containsAny(at->text, {"LOGE", "ERR_REPORT"}));
    return marked;
}

/// Whether a `switch` on the variable has a case for `value`, which may then choose the key.
bool isSwitchedOn(Tokens value, const Uses& uses)
{
    const std::string label = "case " + cpp::spelling(value);
    return std::ranges::any_of(uses, [&](const Token* use) {
        return use[-2].is("switch") && use[2].is("{")
            && containsAny(cpp::spelling({use + 2, closingOf(use + 2)}), {label});
    });
}

/// Whether the value that the variable is declared with may never be the key, since it is
/// assigned again or a function may set it through a reference.
bool mayOnlyStartSo(const Uses& uses)
{
    return std::ranges::count_if(uses, [](const Token* use) { return use[1].is("="); }) > 1
        || std::ranges::any_of(uses, [](const Token* use) {
               return isAnyOf(use[-1], {"(", ",", "&"}) && !use[-2].is("SetTilingKey");
           });
}

/// Each `trace…` is false if the value may be worked on, so that no constant in it is a key.
class KeyTracer
{
public:
    KeyTracer(const CodeFile& file, const CodeBase& code)
        : m_file(file)
        , m_code(code)
    {
    }

    bool trace(Tokens value)
    {
        constexpr int mostSteps = 200;
        return ++m_steps < mostSteps
            && std::ranges::all_of(
                alternativesOf(value),
                [this](Tokens each) { return each.empty() || traceOne(each); });
    }

    bool traceFunction(std::string_view name)
    {
        if (!m_seen.emplace(name, nullptr).second)
            return true;
        for (const cpp::Declared* function :
             m_file.outline().named(name, cpp::Declared::Kind::Function)) {
            for (const Token& token : function->body) {
                if (token.is("return") && !trace(expressionFrom(&token + 1)))
                    return false;
            }
        }
        return true;
    }

    std::vector<ChosenKey> keys() && { return std::move(m_keys); }

private:
    bool traceOne(Tokens value)
    {
        if (const std::optional<std::int64_t> key = constantOf(value, m_file, m_code)) {
            if (!standsForNoKey(value, *key, m_file))
                m_keys.push_back({{&m_file, value.data()}, *key});
            return true;
        }
        if (const Tokens inner = withoutCast(value); inner.size() != value.size())
            return trace(inner);
        const bool isCall = value.back().is(")");
        const Token* name = isCall ? openingAround(&value.back()) - 1 : &value.back();
        if (!name->isIdentifier() || chainStart(name) != value.data())
            return true;
        if (isCall && name->text.starts_with("get_"))
            return traceSetter("set_" + std::string(name->text.substr(4)));
        return isCall ? isMember(name) || traceFunction(name->text) : traceVariable(name);
    }

    bool traceSetter(const std::string& setter)
    {
        return std::ranges::all_of(callsIn({&m_file}, {setter}), [this](const Use& call) {
            return trace(expressionFrom(call.token + 2));
        });
    }

    bool traceVariable(const Token* name)
    {
        const cpp::Declared* function = m_file.functionAround(name);
        Uses uses = m_file.uses(name->text);
        const auto isHere = [&](const Token* use) {
            return function != nullptr && use >= function->body.data()
                && use <= &function->body.back();
        };
        const bool isLocal = !isMember(name) && std::ranges::any_of(uses, [&](const Token* use) {
            return isHere(use) && isDeclaredAt(use);
        });
        if (!m_seen.emplace(name->text, isLocal ? function : nullptr).second)
            return true;
        std::erase_if(uses, [&](const Token* use) {
            const bool ofAnObject = isMember(use) && !use[-2].is("this");
            return (isLocal && !isHere(use))
                || ofAnObject != (isMember(name) && !name[-2].is("this"));
        });
        return std::ranges::all_of(uses, [&](const Token* use) {
            if (isAnyOf(use[1], {"+=", "-=", "*=", "|=", "<<=", "++"}) || use[-1].is("++"))
                return false;
            if (!use[1].is("=") || (isDeclaredAt(use) && mayOnlyStartSo(uses)))
                return true;
            const Tokens value = expressionFrom(use + 2);
            const bool buildsOnItself =
                value.size() > 3 && std::ranges::count(value, name->text, &Token::text) > 0;
            return !buildsOnItself && (isSwitchedOn(value, uses) || trace(value));
        });
    }

    const CodeFile& m_file;
    const CodeBase& m_code;
    std::vector<ChosenKey> m_keys;
    std::set<std::pair<std::string_view, const cpp::Declared*>> m_seen;
    int m_steps = 0;
};

} // namespace

std::vector<ChosenKey> keysChosenIn(const CodeFile& file, const CodeBase& code)
{
    KeyTracer tracer(file, code);
    bool direct = false;
    for (const Use& call : callsIn({&file}, {"SetTilingKey"})) {
        const std::vector<Tokens> arguments = callAt(call.token).arguments;
        if (!isMember(call.token) || arguments.size() != 1)
            continue;
        direct = true;
        if (!tracer.trace(arguments[0]))
            return {};
    }
    // The vendor's base class passes on what this method gives.
    const bool byBaseClass =
        !direct && std::ranges::any_of(file.uses("GetTilingKey"), [](const Token* name) {
            return name[1].is("(") && name[2].is(")") && name[3].is("const");
        });
    return byBaseClass && !tracer.traceFunction("GetTilingKey") ? std::vector<ChosenKey>()
                                                                : std::move(tracer).keys();
}

} // namespace opwright::check
