#include "app/cli/kernel/channel_text.h"

#include "app/cli/language.h"
#include "app/cli/table.h"
#include "core/files.h"
#include "core/text.h"

#include <array>
#include <filesystem>

namespace opwright::cli {
namespace {

std::string unitsCell(channel::Units units)
{
    return units.any() ? shown(units.description()) : "-";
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
        rows.push_back({unitsCell(fact.units), shown(fact.summary())});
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
                        shown(info.description)});
    return rows;
}

std::string titledRows(const Message& title, const TextRows& rows)
{
    return rows.empty() ? ""
                        : formatted("\n{}\n{}", shown(title), alignedText(rows, {.indent = "  "}));
}

} // namespace

std::string verdictText(const channel::Verdict& verdict)
{
    TextRows summary{
        {shown(Message::tr("Channel:")), channel::channelLabel(verdict.channel)},
        {shown(Message::tr("Basis:")),
         formatted("{}. {}", channel::basisName(verdict.basis), shown(verdict.reason))}};
    if (verdict.units)
        summary.push_back({shown(Message::tr("Units:")), shown(verdict.units->description())});
    if (!verdict.launchTypes.empty())
        summary.push_back({shown(Message::tr("Launch:")), verdict.launchText()});

    TextRows missing;
    for (const std::string& include : verdict.missingIncludes)
        missing.push_back({include});
    return alignedText(summary) + titledRows(Message::tr("Evidence:"), evidenceRows(verdict))
        + titledRows(Message::tr("Instructions:"),
                     verdict.opcodes ? instructionRows(*verdict.opcodes) : TextRows())
        + titledRows(Message::tr("Includes not found:"), missing);
}

std::string surveyText(const std::string& folder, const channel::Survey& survey)
{
    TextRows rows{{shown(Message::tr("CHANNEL")), shown(Message::tr("BASIS")),
                   shown(Message::tr("LAUNCH")), shown(Message::tr("FILE"))}};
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
        return shown(Message::tr("No kernel was found below {}.", folder)) + '\n';
    return formatted(
        "{}\n{}\n", alignedText(rows),
        shown(Message::tr("Kernels: {} vec, {} cube, {} mix", perCode[2], perCode[1], perCode[0])));
}

} // namespace opwright::cli
