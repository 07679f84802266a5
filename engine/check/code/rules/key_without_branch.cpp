#include "check/code/constants.h"
#include "check/code/kernel_entries.h"
#include "check/code/registrations.h"
#include "check/code/syntax.h"
#include "check/context.h"
#include "core/text.h"

#include <algorithm>
#include <fmt/ranges.h>

namespace opwright::check {
namespace {

struct ChosenKey : Use
{
    std::int64_t value = 0;
};

/// Whether a constant only marks a case that is not meant to happen: it stands after `default:` or
/// an error message, or is all that a virtual function gives.
bool standsForNoKey(Tokens constant, const CodeFile& file)
{
    const Token* block = openingAround(constant.data());
    while (block->is("("))
        block = openingAround(block);
    const cpp::Declared* function = file.functionAround(constant.data());
    if (function == nullptr || block + 1 == function->body.data())
        return function != nullptr && function->body.size() == 3 && constant[0].is("0")
            && !function->owner.empty();
    bool marked = false;
    for (const Token* at = block; at < constant.data(); ++at)
        marked = !at->is("case")
            && (marked || at->is("default") || containsAny(at->text, {"LOGE", "ERR_REPORT"}));
    return marked;
}

/// Follows the argument of `SetTilingKey` back to constants, through variables and functions.
class KeyTracer
{
public:
    explicit KeyTracer(const CodeBase& code)
        : m_code(code)
    {
    }

    /// False if the value may be worked on afterwards, so that no constant in it is a key.
    bool trace(Tokens value, const CodeFile& file)
    {
        constexpr int mostSteps = 200;
        return ++m_steps < mostSteps
            && std::ranges::all_of(
                alternativesOf(value),
                [&](Tokens each) {
                    if (each.empty())
                        return true;
                    if (const std::optional<std::int64_t> key = constantOf(each, file, m_code)) {
                        if (!standsForNoKey(each, file))
                            keys.push_back({{&file, each.data()}, *key});
                        return true;
                    }
                    if (each.size() == 1)
                        return traceVariable(each[0], file);
                    if (each.size() > 2 && each[1].is("(") && closingOf(&each[1]) == &each.back())
                        return traceFunction(each[0].text, file);
                    return true;
                });
    }

    std::vector<ChosenKey> keys;

private:
    bool traceVariable(const Token& name, const CodeFile& file)
    {
        if (!m_seen.emplace(&file, name.text).second)
            return true;
        const cpp::Declared* function = file.functionAround(&name);
        std::vector<const Token*> uses = file.uses(name.text);
        const auto isHere = [&](const Token* use) {
            return function != nullptr && use >= function->name && use <= &function->body.back();
        };
        if (std::ranges::any_of(uses,
                                [&](const Token* use) { return isHere(use) && isDeclaredAt(use); }))
            std::erase_if(uses, std::not_fn(isHere));
        const auto assignments =
            std::ranges::count_if(uses, [](const Token* use) { return use[1].is("="); });
        return std::ranges::all_of(uses, [&](const Token* use) {
            if (isAnyOf(use[1], {"+=", "-=", "*=", "|=", "<<=", "++"}) || use[-1].is("++"))
                return false;
            // The first of several values is often one that never stays.
            if (!use[1].is("=") || (isDeclaredAt(use) && (assignments > 1 || isPassedOn(uses))))
                return true;
            const Tokens value = expressionFrom(use + 2);
            if (isSwitchedOn(value, uses))
                return true;
            return std::ranges::count(value, name.text, &Token::text) == 0 && trace(value, file);
        });
    }

    /// Whether a `switch` on the variable has a case for `value`, which may then choose the key.
    static bool isSwitchedOn(Tokens value, const std::vector<const Token*>& uses)
    {
        const std::string label = "case " + cpp::spelling(value);
        return std::ranges::any_of(uses, [&](const Token* use) {
            return use[-2].is("switch") && use[2].is("{")
                && containsAny(cpp::spelling({use + 2, closingOf(use + 2)}), {label});
        });
    }

    /// Whether a function may set it through a reference.
    static bool isPassedOn(const std::vector<const Token*>& uses)
    {
        return std::ranges::any_of(uses, [](const Token* use) {
            return isAnyOf(use[-1], {"(", ",", "&"}) && !use[-2].is("SetTilingKey");
        });
    }

    bool traceFunction(std::string_view name, const CodeFile& file)
    {
        if (!m_seen.emplace(&file, name).second)
            return true;
        for (const cpp::Declared* function :
             file.outline().named(name, cpp::Declared::Kind::Function)) {
            for (const Token& token : function->body) {
                if (token.is("return") && openingAround(&token)->is("{")
                    && !trace(expressionFrom(&token + 1), file))
                    return false;
            }
        }
        return true;
    }

    const CodeBase& m_code;
    std::set<std::pair<const CodeFile*, std::string_view>> m_seen;
    int m_steps = 0;
};

struct KernelKeys
{
    std::set<std::int64_t> values;
    const Token* first = nullptr;
    bool known = true;

    void addFrom(const CodeFile& file, const CodeFile& entry, const CodeBase& code)
    {
        known = known && (!file.holds("TILING_KEY_VAR") || onlyInDirectives(file));
        for (const char* macro : {"TILING_KEY_IS", "TILING_KEY_LIST"}) {
            for (const Token* use : file.mentions(macro)) {
                first = first != nullptr ? first : use;
                for (const Tokens key : callAt(use).arguments) {
                    const auto value = constantOf(key, file, code);
                    const auto fromEntry = value ? value : constantOf(key, entry, code);
                    known = known && fromEntry;
                    values.insert(fromEntry.value_or(0));
                }
            }
        }
    }

    static bool onlyInDirectives(const CodeFile& file)
    {
        return file.uses("TILING_KEY_VAR").empty();
    }
};

/// Of the kernels that the host's `file` can choose from.
KernelKeys kernelKeysFor(const CodeFile& file, bool whole, Subject& subject)
{
    const auto& code = subject.get<CodeBase>();
    const std::vector<KernelEntry>& entries = subject.get<KernelEntries>().all();
    const bool othersHaveOwnHost =
        code.chipOf(file).empty() && std::ranges::any_of(code.host(), [&](const CodeFile* other) {
            return !code.chipOf(*other).empty() && other->holds("TilingKey");
        });
    KernelKeys keys;
    for (const KernelEntry& entry : entries) {
        if (!code.onOneChip(file, *entry.file)
            || (othersHaveOwnHost && entry.isTemplate && !code.chipOf(*entry.file).empty()))
            continue;
        KernelKeys own;
        // Conditions choose among the entries of one file, and the branches may be another's.
        own.known = std::ranges::count(entries, entry.file, &KernelEntry::file) == 1
            || std::ranges::count(entry.text, "TILING_KEY_IS", &Token::text) > 0;
        for (const CodeFile* each : whole ? code.wholeUnitOf(*entry.file) : CodeFiles{entry.file})
            own.addFrom(*each, *entry.file, code);
        // A kernel without branches is built for whichever key, and a template for packed ones.
        keys.known = keys.known && own.known && own.first != nullptr && !entry.isTemplate;
        keys.first = keys.first != nullptr ? keys.first : own.first;
        keys.values.merge(own.values);
    }
    keys.known = keys.known && keys.first != nullptr;
    return keys;
}

void findKeysWithoutBranch(Context& context)
{
    const auto& code = context.subject.get<CodeBase>();
    if (context.subject.get<KernelEntries>().all().empty())
        return;
    for (const CodeFile* file : code.host()) {
        std::vector<Use> calls = callsIn({file}, {"SetTilingKey"});
        std::erase_if(calls, [](const Use& call) { return !isMember(call.token); });
        const KernelKeys inEntries = calls.empty() ? KernelKeys{.known = false}
                                                   : kernelKeysFor(*file, false, context.subject);
        KeyTracer tracer(code);
        if (!inEntries.known || !std::ranges::all_of(calls, [&](const Use& call) {
                return tracer.trace(expressionFrom(call.token + 2), *file);
            }))
            continue;
        for (const ChosenKey& key : tracer.keys) {
            if (inEntries.values.contains(key.value))
                continue;
            const KernelKeys served = kernelKeysFor(*file, true, context.subject);
            if (!served.known || served.values.contains(key.value)
                || !context.subject.get<Registrations>().runsOnlyForThis(key))
                continue;
            context.report(
                tree::placeOf(*key.token),
                Message::tr(
                    "the host can choose tiling key {}, but the kernel has branches only for {}",
                    key.value, abridged(fmt::to_string(fmt::join(served.values, ", ")))),
                tree::placeOf(*served.first), Message::tr("the kernel's branches"));
        }
    }
}

} // namespace

extern const Check keyWithoutBranchCheck = {
    .rule = {.name = "key-without-branch",
             .severity = Severity::Error,
             .summary = "The host can choose a constant tiling key for which the kernel has no "
                        "`TILING_KEY_IS` branch.",
             .reason = "The build makes one kernel for each key that is named in a branch, and "
                       "none for an `else`. With another key the launch fails.",
             .remedy = "Add the branch, or choose a key that the kernel has."},
    .run = findKeysWithoutBranch,
};

} // namespace opwright::check
