#include "ini/rule_docs.h"

#include "ini/context.h"

namespace opwright::ini {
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
        const std::string_view line = takeLine(example);
        const bool spelt = line.starts_with(utf8Bom) || !firstInvalidBytes(line).empty();
        block += "    ";
        for (const char c : line) {
            const unsigned byte = static_cast<unsigned char>(c);
            block += spelt && byte >= 0x80 ? formatted("<{:02X}>", byte) : std::string(1, c);
        }
        block += '\n';
    }
    return block;
}

} // namespace

std::vector<std::string> dialectNames(const Check& check)
{
    std::vector<std::string> names;
    for (const Dialect dialect : allDialects) {
        if (check.dialects.contains(dialect))
            names.emplace_back(dialectName(dialect));
    }
    return names;
}

std::string ruleTable()
{
    std::string table;
    for (const Check* check : allChecks())
        table += formatted("{:<20} {:<8} {}\n", check->rule.name,
                           severityName(check->rule.severity), check->rule.summary);
    return table;
}

std::string explainRule(const Check& check)
{
    std::string text =
        formatted("## {}\n\nSeverity: {}. Dialects: {}.\n\n", check.rule.name,
                  severityName(check.rule.severity), joined(dialectNames(check), ", "));
    text += asParagraph(formatted("{} {}", check.rule.summary, check.rule.reason));
    if (!check.example.empty())
        text += asCodeBlock(check.example) + '\n';
    text += asParagraph(check.rule.remedy);
    text.pop_back();
    return text;
}

std::string ruleManual()
{
    std::string manual =
        "# Ini rules\n\n"
        + asParagraph(
            "An error blocks conversion, a warning fails `--strict`, and a note never fails. "
            "[Checking ini files](ini.md) says how a project turns warnings and notes off. "
            "What is said of the runtime was not checked on a device.")
        + "This page is the output of `opwright ini rules --format markdown`.\n\n"
          "| Rule | Severity | Finds |\n|---|---|---|\n";
    for (const Check* check : allChecks())
        manual += formatted("| [{0}](#{0}) | {1} | {2} |\n", check->rule.name,
                            severityName(check->rule.severity), check->rule.summary);
    for (const Check* check : allChecks())
        manual += '\n' + explainRule(*check);
    return manual;
}

} // namespace opwright::ini
