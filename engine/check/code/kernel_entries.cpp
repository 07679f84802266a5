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

std::optional<KernelEntry> entryAt(const CodeFile& file, const Token* global)
{
    const Token* name = global;
    while (name - global < std::ptrdiff_t{CodeFile::margin} && name->kind != cpp::TokenKind::End
           && (!name[1].is("(") || name->text.starts_with("__")))
        ++name;
    const Call call = callAt(name);
    if (!call.end->is("{"))
        return std::nullopt;
    const Token* first = global;
    while (first[-1].kind != cpp::TokenKind::End && !isAnyOf(first[-1], {";", "}", "{"}))
        --first;
    const bool isTemplate =
        std::any_of(first, global, [](const Token& word) { return word.is("template"); });
    return KernelEntry{{&file, name}, call.arguments, {first, closingOf(call.end)}, isTemplate};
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
        for (const Token* global : tree::isSourceName(file->path()) ? file->uses("__global__")
                                                                    : std::vector<const Token*>()) {
            std::optional<KernelEntry> entry = entryAt(*file, global);
            if (entry && names.contains(withoutCaseOrBars(entry->token->text)))
                m_entries.push_back(std::move(*entry));
        }
    }
    for (const KernelEntry& entry : m_entries) {
        std::ranges::copy_if(
            m_code.ownUnitOf(*entry.file), std::back_inserter(m_files),
            [&](const CodeFile* file) { return std::ranges::count(m_files, file) == 0; });
    }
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
