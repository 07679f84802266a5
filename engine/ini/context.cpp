#include "ini/context.h"

namespace opwright::ini {

Context::Context(const File& checked, const Vocabulary& words, const CheckOptions& chosen)
    : file(checked)
    , vocabulary(words)
    , options(chosen)
    , ascii(isAscii(checked.source->bytes()))
    , m_lineEnding(firstLineEnding(checked.source->bytes()))
{
    m_settings.reserve(file.lines.size());
    for (const Operator& op : file.operators) {
        for (const Group& group : op.groups) {
            const std::span<const KeyInfo> keys = words.keysOf(group.name);
            for (const Entry& entry : group.entries)
                m_settings.push_back({op, group, entry, Vocabulary::find(keys, entry.field())});
        }
    }
}

void Context::report(std::string_view place, Message message, std::optional<Fix> fix)
{
    if (saturated())
        return;
    ++(m_severity == Severity::Error ? m_errors : m_others);
    if (saturated()) {
        message = Message::tr("this rule has more than {} findings here; the rest are not shown",
                              withThousands(maxFindingsPerRule));
        fix.reset();
    }
    m_diagnostics.push_back({std::string(m_rule->name), m_severity, std::move(message), file.source,
                             file.rangeOf(place), std::move(fix)});
}

void Context::report(const Entry& entry, std::string_view part, Message message,
                     std::optional<Fix> fix)
{
    report(file.inSource(part) ? part : entry.key, std::move(message), std::move(fix));
}

void Context::reportEmptyItem(const Entry& entry, std::string_view item)
{
    const std::string_view list = entry.meant;
    const bool trails = list.ends_with(',') && item.data() == list.data() + list.size();
    // Not safe: the list may lack its last item.
    report(entry, item, Message::tr("the list has an empty item"),
           trails ? edit(Message::tr("Remove the comma"), list.substr(list.size() - 1), "", false)
                  : std::nullopt);
}

std::optional<Fix> Context::edit(Message title, std::string_view part, std::string replacement,
                                 bool safe) const
{
    if (!file.inSource(part))
        return std::nullopt;
    return Fix{std::move(title), {{file.rangeOf(part), std::move(replacement)}}, safe};
}

std::optional<Fix> Context::replace(std::string_view part, const std::string& replacement,
                                    bool safe) const
{
    return edit(Message::tr("Change to '{}'", abridged(replacement)), part, replacement, safe);
}

void Context::run(const Check& check, bool errorsOnly)
{
    m_rule = &check.rule;
    m_severity = check.rule.severity;
    m_errorsOnly = errorsOnly;
    m_errors = m_others = 0;
    check.run(*this);
}

} // namespace opwright::ini
