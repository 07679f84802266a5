#include "check/code/kernel_entries.h"

#include "check/code/syntax.h"
#include "core/text.h"
#include "cpp/cursor.h"
#include "tree/names.h"

#include <algorithm>

namespace opwright::check {
namespace {

std::string withoutCaseOrBars(std::string_view name)
{
    std::string plain = lowered(name);
    std::erase(plain, '_');
    return plain;
}

/// At a `void`. A macro may stand for `__global__`.
std::optional<KernelEntry> entryAt(const CodeFile& file, const Token* result)
{
    const Token* name = result + 1;
    const Token* first = result;
    while (first[-1].kind != cpp::TokenKind::End && !isAnyOf(first[-1], {";", "}", "{"}))
        --first;
    const Tokens head(first, result);
    const auto has = [&](std::string_view word) {
        return std::ranges::count(head, word, &Token::text) > 0;
    };
    const bool isGlobal = has("__global__")
        || std::ranges::any_of(file.macros(),
                               [&](const MacroDefinition& macro) {
                                   return has(macro.name->text)
                                       && std::ranges::count(macro.body, "__global__", &Token::text)
                                       > 0;
                               })
        || (!head.empty() && head.back().text.starts_with("KERNEL_"));
    const Call call = isGlobal ? callAt(name) : Call{.end = name};
    if (!name->isIdentifier() || !call.end->is("{"))
        return std::nullopt;
    return KernelEntry{
        {&file, name}, call.arguments, {first, closingOf(call.end)}, has("template")};
}

} // namespace

KernelEntries::KernelEntries(Subject& subject)
    : m_code(subject.get<CodeBase>())
{
    const tree::Definition* definition = subject.definition();
    if (definition == nullptr)
        return;
    std::set<std::string> names{withoutCaseOrBars(definition->opType.text)};
    for (const tree::ChipConfig& config : definition->configs) {
        for (const auto& [key, value] : config.settings) {
            if (key == "opInterface.value")
                names.insert(withoutCaseOrBars(value));
        }
    }
    for (const CodeFile* file : m_code.kernel()) {
        if (!tree::isSourceName(file->path()))
            continue;
        for (const Token* result : file->uses("void")) {
            if (std::optional<KernelEntry> entry = entryAt(*file, result))
                (names.contains(withoutCaseOrBars(entry->token->text)) ? m_entries : m_others)
                    .push_back(std::move(*entry));
        }
    }
    for (const KernelEntry& entry : m_entries) {
        std::ranges::copy_if(
            m_code.ownUnitOf(*entry.file), std::back_inserter(m_files),
            [&](const CodeFile* file) { return std::ranges::count(m_files, file) == 0; });
    }
}

const KernelEntry* KernelEntries::including(const CodeFile& file) const
{
    const auto found = std::ranges::find_if(m_entries, [&](const KernelEntry& entry) {
        return std::ranges::count(m_code.ownUnitOf(*entry.file), &file) > 0;
    });
    return found == m_entries.end() ? nullptr : &*found;
}

const KernelEntry* KernelEntries::reaching(const Use& use) const
{
    for (const KernelEntry& entry : m_entries) {
        const CodeFiles& unit = m_code.ownUnitOf(*entry.file);
        if (std::ranges::count(unit, use.file) == 0)
            continue;
        if (use.token >= entry.text.data() && use.token <= &entry.text.back())
            return &entry;
        if (m_reaches.try_emplace(&entry, unit, std::vector{entry.text})
                .first->second.contains(use))
            return &entry;
    }
    return nullptr;
}

} // namespace opwright::check
