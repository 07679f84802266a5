#include "check/rule_docs.h"

#include "core/json.h"
#include "core/text.h"
#include "core/utf8.h"
#include "ini/check_list.h"
#include "ini/lexing.h"

#include <algorithm>
#include <map>

namespace opwright::check {
namespace {

std::string asParagraph(std::string_view text)
{
    constexpr std::size_t width = 90;
    std::string result;
    std::size_t lineStart = 0;
    for (const std::string_view word : split(text, ' ')) {
        if (result.size() - lineStart + word.size() >= width) {
            result += '\n';
            lineStart = result.size();
        } else if (!result.empty()) {
            result += ' ';
        }
        result += word;
    }
    return result + "\n\n";
}

/// Indented, with bytes that would not show written out.
std::string asCodeBlock(std::string_view example)
{
    std::string block;
    while (!example.empty()) {
        const std::string_view line = ini::takeLine(example);
        const bool spelt =
            containsAny(line, {utf8Bom, "\u200B"}) || !firstInvalidBytes(line).empty();
        block += "    ";
        for (const char c : line) {
            const unsigned byte = static_cast<unsigned char>(c);
            block += spelt && byte >= 0x80 ? formatted("<{:02X}>", byte) : std::string(1, c);
        }
        block += '\n';
    }
    return block;
}

/// Null for a rule that is not about ini files.
const ini::Check* iniCheckOf(const Rule& rule)
{
    const auto checks = ini::allChecks();
    const auto found =
        std::ranges::find(checks, &rule, [](const ini::Check* check) { return &check->rule; });
    return found != checks.end() ? *found : nullptr;
}

std::vector<std::string> dialectNames(const ini::Check& check)
{
    std::vector<std::string> names;
    for (const ini::Dialect dialect : ini::allDialects) {
        if (check.dialects.contains(dialect))
            names.emplace_back(ini::dialectName(dialect));
    }
    return names;
}

std::string severityText(const Rule& rule)
{
    return std::string(severityName(rule.severity)) + (rule.mayWarn ? " or warning" : "");
}

/// In the order of the manual.
constexpr std::array<std::pair<std::string_view, std::string_view>, 13> partTitles = {{
    {"core", "Any file"},
    {"ini", "Ini files"},
    {"tree", "Definitions"},
    {"check", "An operator's files against each other"},
    {"cpp", "C++ sources"},
    {"layout", "Tiling structs"},
    {"header", "Generated headers"},
    {"stub", "Kernel stubs"},
    {"channel", "Channels"},
    {"build", "Building an operator"},
    {"tiling", "Tiling plans"},
    {"runner", "Running an operator"},
    {"kernel", "Kernel runs"},
}};

auto titleOf(std::string_view part)
{
    return std::ranges::find_if(partTitles, [&](const auto& title) { return title.first == part; });
}

std::string explainRule(const Rule& rule, const Message::Translator& translator)
{
    const ini::Check* check = iniCheckOf(rule);
    std::string text = formatted("## {}\n\n", rule.name)
        + Message::tr("Severity: {}.", severityText(rule)).text(translator);
    if (check != nullptr)
        text +=
            ' ' + Message::tr("Dialects: {}.", joined(dialectNames(*check), ", ")).text(translator);
    text +=
        "\n\n" + asParagraph(formatted("{} {}", translator(rule.summary), translator(rule.reason)));
    if (check != nullptr && !check->example.empty())
        text += asCodeBlock(check->example) + '\n';
    text += asParagraph(translator(rule.remedy));
    text.pop_back();
    return text;
}

} // namespace

Result<RuleList> chooseRules(std::string_view part, std::optional<std::string_view> name)
{
    if (const Result<const Rule*> known = name ? findRule(*name) : nullptr; !known)
        return Failure(known.error());
    RuleList rules;
    std::ranges::copy_if(allRules(), std::back_inserter(rules), [&](const ListedRule& listed) {
        return (part.empty() || listed.part == part) && (!name || listed.rule->name == name);
    });
    if (name && rules.empty())
        return usageError(
            Message::tr("'{}' is a rule of other commands; see 'opwright rules {}'", *name, *name));
    std::ranges::sort(rules, {}, [](const ListedRule& listed) {
        return std::tuple(titleOf(listed.part), listed.part, listed.rule->severity,
                          listed.rule->mayWarn, listed.rule->name);
    });
    return rules;
}

std::string ruleTable(const RuleList& rules, const Message::Translator& translator)
{
    std::size_t width = 0;
    for (const ListedRule& listed : rules)
        width = std::max(width, listed.rule->name.size() + 1);
    std::string table;
    for (const auto& [rule, part] : rules)
        table += formatted("{:<{}} {:<8} {}\n", rule->name, width, severityName(rule->severity),
                           translator(rule->summary));
    return table;
}

std::string explainRules(const RuleList& rules, const Message::Translator& translator)
{
    std::vector<std::string> texts;
    for (const ListedRule& listed : rules)
        texts.push_back(explainRule(*listed.rule, translator));
    return joined(texts, "\n");
}

std::string ruleManual(const RuleList& rules)
{
    std::string manual = "# Rules\n\n"
        + asParagraph("An error means that the vendor's build fails, or that the operator crashes "
                      "or gives wrong results. A warning is probably wrong, and fails `--strict`. "
                      "A note never fails. [Project settings](settings.md) says how a finding is "
                      "turned off. What is said of the runtime was not checked on a device.")
        + "This page is the output of `opwright rules --format markdown`.\n";
    std::string_view latestPart;
    // Markdown numbers the anchors of headings that repeat.
    std::map<std::string_view, int> headings;
    for (const auto& [rule, part] : rules) {
        if (std::exchange(latestPart, part) != part)
            manual += formatted("\n| {} | Severity | Finds |\n|---|---|---|\n",
                                titleOf(part) != partTitles.end() ? titleOf(part)->second : part);
        const int earlier = headings[rule->name]++;
        manual += formatted("| [{0}](#{0}{1}) | {2} | {3} |\n", rule->name,
                            earlier > 0 ? formatted("-{}", earlier) : "", severityText(*rule),
                            rule->summary);
    }
    return manual + '\n'
        + explainRules(rules, [](std::string_view text) { return std::string(text); });
}

std::string rulesJson(const RuleList& rules)
{
    Json list = Json::array();
    for (const auto& [rule, part] : rules) {
        list.push_back({{"name", rule->name},
                        {"part", part},
                        {"severity", severityName(rule->severity)},
                        {"mayWarn", rule->mayWarn},
                        {"summary", rule->summary},
                        {"reason", rule->reason},
                        {"remedy", rule->remedy}});
        if (const ini::Check* check = iniCheckOf(*rule))
            list.back()["dialects"] = dialectNames(*check);
    }
    return jsonText({{"rules", std::move(list)}});
}

} // namespace opwright::check
