#include "app/cli/kernel/channel_text.h"

#include "app/cli/table.h"
#include "core/files.h"
#include "core/text.h"

#include <array>
#include <filesystem>

namespace opwright::cli {
namespace {

std::string unitsCell(channel::Units units)
{
    return units.any() ? units.description().text() : "-";
}

/// Relative to the current folder if it lies below it.
std::string shortPath(const std::string& path)
{
    const std::string here = absolutePath(".") + '/';
    return path.starts_with(here) ? path.substr(here.size()) : path;
}

TextRows evidenceRows(const channel::Verdict& verdict)
{
    TextRows rows;
    for (const channel::Evidence& fact : verdict.evidence) {
        // The table of instructions has these.
        if (fact.kind == channel::Basis::Opcodes)
            continue;
        rows.push_back({unitsCell(fact.units), fact.summary().text()});
        if (fact.source)
            rows.back().push_back(
                formatted("{}:{}", shortPath(fact.source->path()), fact.position().line));
    }
    return rows;
}

TextRows instructionRows(const channel::OpcodeCounts& counts)
{
    TextRows rows;
    for (const channel::OpcodeClassInfo& info : channel::opcodeClasses())
        rows.push_back({unitsCell(info.units),
                        formatted("{:>9}", withThousands(counts.of(info.opcodeClass))),
                        info.description.text()});
    return rows;
}

std::string titledRows(std::string_view title, const TextRows& rows)
{
    return rows.empty() ? "" : formatted("\n{}:\n{}", title, alignedText(rows, {.indent = "  "}));
}

} // namespace

std::string verdictText(const channel::Verdict& verdict)
{
    TextRows summary{
        {"Channel:", channel::channelLabel(verdict.channel)},
        {"Basis:", formatted("{}. {}", channel::basisName(verdict.basis), verdict.reason.text())}};
    if (verdict.units)
        summary.push_back({"Units:", verdict.units->description().text()});
    if (!verdict.launchTypes.empty())
        summary.push_back({"Launch:", verdict.launchText()});

    TextRows missing;
    for (const std::string& include : verdict.missingIncludes)
        missing.push_back({include});
    return alignedText(summary) + titledRows("Evidence", evidenceRows(verdict))
        + titledRows("Instructions",
                     verdict.opcodes ? instructionRows(*verdict.opcodes) : TextRows())
        + titledRows("Includes not found", missing);
}

std::string surveyText(const std::string& folder, const channel::Survey& survey)
{
    TextRows rows{{"CHANNEL", "BASIS", "LAUNCH", "FILE"}};
    std::array<std::size_t, 3> perCode{};
    for (const channel::SurveyRow& row : survey.rows) {
        if (!row.verdict)
            continue;
        ++perCode.at(static_cast<std::size_t>(row.verdict->channel));
        rows.push_back({std::string(channel::channelName(row.verdict->channel)),
                        std::string(channel::basisName(row.verdict->basis)),
                        row.verdict->launchTypes.empty() ? "-" : row.verdict->launchText(),
                        std::filesystem::path(row.path).lexically_relative(absolutePath(folder))});
    }
    if (rows.size() == 1)
        return formatted("No kernel was found below {}.\n", folder);
    return formatted("{}\nKernels: {} vec, {} cube, {} mix\n", alignedText(rows), perCode[2],
                     perCode[1], perCode[0]);
}

} // namespace opwright::cli
