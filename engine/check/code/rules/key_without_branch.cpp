#include "check/code/chosen_keys.h"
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

struct KernelKeys
{
    std::set<std::int64_t> values;
    const Token* first = nullptr;
    bool known = true;

    void addFrom(const CodeFile& file, const CodeFile& entry, const CodeBase& code)
    {
        known = known && (!file.holds("TILING_KEY_VAR") || file.uses("TILING_KEY_VAR").empty());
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

void reportIfUnserved(const ChosenKey& key, bool isDefault, Context& context)
{
    const KernelKeys served = kernelKeysFor(*key.file, true, context.subject);
    if (!served.known || served.values.contains(key.value)
        || !context.subject.get<Registrations>().runsOnlyForThis(key))
        return;
    const std::string keys = abridged(fmt::to_string(fmt::join(served.values, ", ")));
    context
        .report(
            tree::placeOf(*key.token),
            isDefault
                ? Message::tr("the host sets no tiling key, which leaves 0, but the kernel has "
                              "branches only for {}",
                              keys)
                : Message::tr(
                      "the host can choose tiling key {}, but the kernel has branches only for {}",
                      key.value, keys),
            tree::placeOf(*served.first), Message::tr("the kernel's branches"))
        .severity = key.value == 0 && !isDefault && !key.token[-2].is("SetTilingKey")
        ? Severity::Warning
        : Severity::Error;
}

void findKeysWithoutBranch(Context& context)
{
    const auto& code = context.subject.get<CodeBase>();
    const auto branches = [](const CodeFile* file) { return file->holds("TILING_KEY_IS"); };
    const auto& entries = context.subject.get<KernelEntries>();
    if (std::ranges::none_of(entries.all(), branches, &KernelEntry::file))
        return;
    const auto namesAKey = [](const CodeFile* file) {
        return file->holds("TilingKey") && mentionedIn({file}, {"SetTilingKey", "GetTilingKey"});
    };
    for (const CodeFile* file : code.host()) {
        const KernelKeys inEntries = namesAKey(file) ? kernelKeysFor(*file, false, context.subject)
                                                     : KernelKeys{.known = false};
        for (const ChosenKey& key :
             inEntries.known ? keysChosenIn(*file, code) : std::vector<ChosenKey>()) {
            if (!inEntries.values.contains(key.value))
                reportIfUnserved(key, false, context);
        }
    }
    const std::vector<Use> launches = std::ranges::any_of(code.host(), namesAKey)
        ? std::vector<Use>()
        : callsIn(code.host(), {"SetBlockDim"});
    const auto usesALibrary = [](const CodeFile* file) { return file->holds("atvoss"); };
    if (!launches.empty() && std::ranges::none_of(code.wholeHost(), namesAKey)
        && std::ranges::none_of(code.host(), usesALibrary))
        reportIfUnserved({launches.front(), 0}, true, context);
}

} // namespace

extern const Check keyWithoutBranchCheck = {
    .rule =
        {.name = "key-without-branch",
         .severity = Severity::Error,
         .summary = "The host can choose a constant tiling key for which the kernel has no "
                    "`TILING_KEY_IS` branch.",
         .reason =
             "The build makes one kernel for each key that is named in a branch, and "
             "none for an `else`. With another key the launch fails. It is a warning for a 0 that "
             "a variable or function gives, which often stands for a case that is never launched.",
         .remedy = "Add the branch, or choose a key that the kernel has.",
         .mayWarn = true},
    .run = findKeysWithoutBranch,
};

} // namespace opwright::check
