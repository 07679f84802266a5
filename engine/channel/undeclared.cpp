#include "channel/undeclared.h"

#include "channel/api_use.h"
#include "channel/rules/key_without_kernel_type.h"
#include "core/lists.h"
#include "core/text.h"
#include "cpp/expression.h"
#include "cpp/outline.h"

#include <algorithm>
#include <map>
#include <set>

namespace opwright::channel {
namespace {

/// Past this many, the rest of the source counts as one.
constexpr std::size_t maxUndeclaredParts = 32;

struct UndeclaredPart
{
    const cpp::Token* place;
    /// "" for a whole entry.
    std::string key;
    cpp::Tokens code;
};

/// The same text for `1`, `1UL` and a macro of that value.
std::string keyText(cpp::Tokens key)
{
    const std::optional<cpp::Integer> value = cpp::Evaluator().evaluate(key);
    return value ? std::to_string(static_cast<std::uint64_t>(value->value)) : cpp::spelling(key);
}

/// What some code says of kernel types and tiling keys.
struct KeyCoverage
{
    bool hasDefault = false;
    std::set<std::string> declaredKeys;
    std::vector<UndeclaredPart> branches;

    void read(cpp::Tokens code)
    {
        for (cpp::Cursor cursor(code); !cursor.atEnd();) {
            const cpp::Token& macro = cursor.next();
            if (macro.is("KERNEL_TASK_TYPE_DEFAULT")) {
                hasDefault = true;
            } else if (macro.is("KERNEL_TASK_TYPE")) {
                if (const auto arguments = cpp::splitAtCommas(cursor.group()); !arguments.empty())
                    declaredKeys.insert(keyText(arguments.front()));
            } else if (macro.is("TILING_KEY_IS")) {
                std::string key = keyText(cursor.group());
                branches.push_back({&macro, std::move(key), cursor.rest()});
            }
        }
    }
};

/// The statement that follows the condition in which `rest` begins.
cpp::Tokens guardedStatement(cpp::Tokens rest)
{
    cpp::Cursor cursor(rest);
    while (!cursor.atEnd() && !cursor.peek().is("{") && !cursor.peek().is(";"))
        cursor.skip();
    return cursor.peek().is("{") ? cursor.group() : cursor.since(0);
}

std::vector<cpp::Tokens> codeReachedFrom(const cpp::Outline& outline, cpp::Tokens start)
{
    std::vector<cpp::Tokens> code{start};
    for (const cpp::Declared* declared : outline.reachedFrom(start)) {
        code.insert(code.end(), {declared->head, declared->parameters});
        if (declared->kind != cpp::Declared::Kind::Class)
            code.push_back(declared->body);
    }
    return code;
}

void addPartsOf(const cpp::Declared& entry, const cpp::Outline& outline,
                std::vector<UndeclaredPart>& parts)
{
    KeyCoverage coverage;
    for (const cpp::Tokens code : codeReachedFrom(outline, entry.body))
        coverage.read(code);
    if (coverage.hasDefault)
        return;
    if (coverage.declaredKeys.empty()) {
        parts.push_back({entry.name, {}, entry.body});
        return;
    }
    for (const UndeclaredPart& branch : coverage.branches) {
        if (parts.size() < maxUndeclaredParts && coverage.declaredKeys.insert(branch.key).second)
            parts.push_back({branch.place, branch.key, guardedStatement(branch.code)});
    }
}

/// A declaration that no entry's code holds may be meant for any of them.
bool declaresOutsideFunctions(cpp::Tokens tokens, const cpp::Outline& outline)
{
    const auto countIn = [](cpp::Tokens code) {
        return std::ranges::count_if(code, [](const cpp::Token& token) {
            return token.text.starts_with("KERNEL_TASK_TYPE")
                || token.is("ASCENDC_TPL_KERNEL_TYPE_SEL");
        });
    };
    auto outside = countIn(tokens);
    for (const cpp::Declared& declared : outline.all()) {
        if (declared.kind == cpp::Declared::Kind::Function)
            outside -= countIn(declared.body);
    }
    return outside > 0;
}

bool mayHaveUndeclaredCode(const KernelSource& kernel, const Verdict& verdict)
{
    return kernel.entries.size() > 1
        || std::ranges::any_of(verdict.evidence,
                               [](const Evidence& fact) { return !fact.tilingKey.empty(); });
}

std::vector<Evidence> undeclaredCodeIn(cpp::Tokens side, const KernelSource& kernel)
{
    const cpp::Outline outline(side);
    if (declaresOutsideFunctions(side, outline))
        return {};
    std::vector<UndeclaredPart> parts;
    std::size_t entriesRead = 0;
    for (const stub::KernelEntry& entry : kernel.entries) {
        if (!entry.coreAttribute.empty() || ++entriesRead > maxUndeclaredParts)
            continue;
        for (const cpp::Declared* function :
             outline.named(entry.name, cpp::Declared::Kind::Function))
            addPartsOf(*function, outline, parts);
    }
    if (entriesRead > maxUndeclaredParts && parts.size() >= maxUndeclaredParts)
        parts.back().code = side;

    std::vector<Evidence> facts;
    for (const UndeclaredPart& part : parts) {
        const std::string key = abridged(part.key);
        facts.push_back({.kind = Basis::Api,
                         .name = std::string(part.place->text),
                         .units = unitsUsedIn(side, codeReachedFrom(outline, part.code)),
                         .message = key.empty()
                             ? Message::tr("{} declares no type", part.place->text)
                             : Message::tr("tiling key {} declares no type", key),
                         .source = part.place->source(),
                         .range = part.place->range(),
                         .tilingKey = key});
    }
    return facts;
}

} // namespace

void addUndeclaredCode(const KernelSource& kernel, Verdict& verdict)
{
    if (!mayHaveUndeclaredCode(kernel, verdict))
        return;
    std::map<std::pair<std::string, std::string>, Evidence> parts;
    for (const cpp::Tokens side : kernel.sides()) {
        for (const Evidence& fact : undeclaredCodeIn(side, kernel))
            parts.try_emplace({fact.name, fact.tilingKey}, fact).first->second.units |= fact.units;
    }

    Units used = verdict.units.value_or(Units());
    for (auto& [name, fact] : parts) {
        if (!fact.units.any())
            fact.units = vectorUnit;
        used |= fact.units;
        const KernelType type = inferredKernelType(fact.units, false);
        addOnce(verdict.launchTypes, type);
        if (!fact.tilingKey.empty())
            verdict.diagnostics.push_back(rules::keyWithoutKernelType.finding(
                Message::tr("tiling key {} has no kernel type, and the kernel declares no default",
                            fact.tilingKey),
                fact.source, fact.range));
        verdict.evidence.insert(verdict.evidence.begin(), fact);
    }
    if (used != verdict.units)
        verdict.decide(Basis::Api, used,
                       Message::tr("Only part of the kernel declares its type, and the rest uses "
                                   "the other unit."));
}

} // namespace opwright::channel
