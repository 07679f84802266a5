#include "check/suppression.h"

#include "core/rule_list.h"
#include "core/rules/unreadable.h"
#include "core/text.h"
#include "tree/names.h"
#include "tree/project_settings.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// The words after `opwright: ignore` in a comment of `line`, in lower case, up to a `--`.
std::string ignoreListIn(std::string_view line)
{
    // Such a comment ends its line, and a generated line may have many findings and no end.
    constexpr std::size_t tail = 1000;
    line.remove_prefix(line.size() - std::min(line.size(), tail));
    const std::string comment =
        lowered(line.substr(std::min({line.find("//"), line.find("/*"), line.size()})));
    for (const std::string_view mark : {"opwright:", "opwright："}) {
        const std::size_t at = comment.find(mark);
        if (at == std::string::npos)
            continue;
        constexpr std::string_view verb = "ignore";
        const std::string_view rest = trimmed(std::string_view(comment).substr(at + mark.size()));
        if (rest.starts_with(verb))
            return std::string(rest.substr(verb.size(), rest.find("--") - verb.size()));
    }
    return {};
}

/// The rules that comments turn off on the line of `finding`.
std::vector<std::string> rulesIgnoredAt(const Diagnostic& finding)
{
    const SourceText& source = *finding.source;
    const int line = finding.begin().line;
    std::string list = ignoreListIn(source.slice(source.line(line)));
    if (const std::string_view above = line > 1 ? source.slice(source.line(line - 1)) : "";
        trimmed(above).starts_with("//")
        || (trimmed(above).starts_with("/*") && trimmed(above).ends_with("*/")))
        list += ' ' + ignoreListIn(above);
    std::ranges::replace_if(list, [](char c) { return c != '-' && !isNameCharacter(c); }, ' ');
    const std::vector<std::string_view> names = wordsOf(list, " ");
    return {names.begin(), names.end()};
}

/// With these nothing was checked, so that silence would be a false pass.
bool stopsTheWork(std::string_view rule)
{
    return std::ranges::any_of(allRules(), [&](const ListedRule& listed) {
        return listed.rule->name == rule && listed.rule->severity == Severity::Error
            && (listed.part == "core" || listed.part == "build");
    });
}

/// Where a comment misspells the rule, the finding stays and says so.
bool ignoredByComment(Diagnostic& finding)
{
    if (!finding.source || !finding.range || tree::isIniName(finding.source->path()))
        return false;
    const std::vector<std::string> names = rulesIgnoredAt(finding);
    if (std::ranges::count(names, finding.rule) > 0)
        return finding.severity != Severity::Error || !stopsTheWork(finding.rule);
    for (const std::string& name : names) {
        if (!findRule(name) && closestWord(name, {&finding.rule, 1}))
            finding.related.push_back(
                {Message::tr("the comment names '{}', which is not a rule; did you mean '{}'?",
                             abridged(name), finding.rule)});
    }
    return false;
}

/// Asks the settings of many findings, and keeps what could not be read.
class DisabledRules
{
public:
    explicit DisabledRules(const tree::Snapshot& snapshot)
        : m_finder({}, &snapshot)
    {
    }

    bool contains(const std::string& path, std::string_view rule)
    {
        auto known = m_byPath.find(path);
        if (known == m_byPath.end()) {
            const Result<tree::SharedSettings> settings = m_finder.forPath(path);
            if (!settings)
                failures.emplace(settings.error().message.text(), settings.error().message);
            known = m_byPath.emplace(path, settings.value_or(nullptr)).first;
        }
        return known->second && known->second->disabled.contains(rule);
    }

    /// By their text.
    std::map<std::string, Message> failures;

private:
    tree::SettingsFinder m_finder;
    std::map<std::string, tree::SharedSettings> m_byPath;
};

} // namespace

Diagnostics withoutTurnedOff(Diagnostics findings, const std::string& subject,
                             const tree::Snapshot& snapshot)
{
    DisabledRules disabled(snapshot);
    // Broken settings are told even where nothing was found.
    if (!subject.empty())
        disabled.contains(subject, {});
    Diagnostics shown;
    for (Diagnostic& finding : findings) {
        const bool off = finding.severity != Severity::Error
            && ((finding.source && disabled.contains(finding.file(), finding.rule))
                || (!subject.empty() && disabled.contains(subject, finding.rule)));
        if (!off && !ignoredByComment(finding))
            shown.push_back(std::move(finding));
    }
    for (const Diagnostic& finding : shown) {
        if (finding.rule == rules::unreadable.name)
            disabled.failures.erase(finding.message.text());
    }
    for (const auto& [text, message] : disabled.failures)
        shown.push_back(rules::unreadable.finding(message));
    return shown;
}

} // namespace opwright::check
