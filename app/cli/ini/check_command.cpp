#include "app/cli/ini/ini_commands.h"
#include "app/cli/output.h"
#include "core/text.h"
#include "ini/json_reports.h"

#include <algorithm>

namespace opwright::cli {
namespace {

ini::TreeReport checkAsAsked(const Arguments& arguments)
{
    ini::TreeOptions options{.dialect = ini::parseDialect(arguments.value("--dialect")),
                             .changedOnly = arguments.has("--changed"),
                             .configPath = arguments.value("--config"),
                             .stagedOnly = arguments.has("--staged")};
    if (arguments.has("--fix"))
        options.fix = ini::FixLevel::Safe;
    if (arguments.has("--unsafe-fixes"))
        options.fix = ini::FixLevel::All;
    const ProgressLine line(Message::tr("Checking"));
    return ini::checkPaths(arguments.values("PATH"), options, line.progress());
}

std::string summaryOf(const ini::TreeReport& report)
{
    const Diagnostics& found = report.diagnostics;
    const auto files = [](std::size_t count) {
        return count == 1 ? Message::tr("1 file") : Message::tr("{} files", withThousands(count));
    };
    const std::size_t errors = countOf(found, Severity::Error);
    const std::size_t warnings = countOf(found, Severity::Warning);
    const std::size_t notes = countOf(found, Severity::Note);
    std::string summary = shown(
        Message::tr("Checked {}: {}, {}, {}.", files(report.checked),
                    errors == 1 ? Message::tr("1 error") : Message::tr("{} errors", errors),
                    warnings == 1 ? Message::tr("1 warning") : Message::tr("{} warnings", warnings),
                    notes == 1 ? Message::tr("1 note") : Message::tr("{} notes", notes)));
    if (report.skipped > 0)
        summary +=
            ' ' + shown(Message::tr("Skipped {} with no op-info dialect.", files(report.skipped)));
    if (report.fixesApplied > 0)
        summary += ' ' + shown(Message::tr("Fixed: {}.", report.fixesApplied));
    if (const std::size_t fixable = ini::countSafeFixes(found); fixable > 0)
        summary += ' ' + shown(Message::tr("--fix can fix {} of these.", fixable));
    return summary;
}

Exit runIniCheck(const Arguments& arguments)
{
    if (arguments.has("--staged") && (arguments.has("--fix") || arguments.has("--unsafe-fixes")))
        return fail(
            usageError(Message::tr("--staged checks the staged content, which cannot be fixed in "
                                   "place; fix the files with --changed and stage them again")));
    const ini::TreeReport report = checkAsAsked(arguments);
    if (arguments.value("--format") == "json")
        print(ini::reportJson(report));
    else if (!printedAsSarif(arguments, report.diagnostics, report.failures))
        printDiagnostics(report.diagnostics);

    Exit exit = exitFor(report.diagnostics, arguments.has("--strict"));
    for (const Error& failure : report.failures)
        exit = std::max(exit, fail(failure));
    for (const std::string& path : report.skippedThoughNamed)
        printWarning(Message::tr("{} is not checked: it is an ini file of another kind. --dialect "
                                 "reads it as op-info",
                                 path));
    printStatus(summaryOf(report));
    return exit;
}

} // namespace

Command iniCheckCommand()
{
    return {
        .name = "check",
        .summary = "Check op-info files, or all of them below a folder.",
        .details =
            "The dialect (AICPU, AI Core or simplified key) follows from each file's content. Ini\n"
            "files of other kinds are skipped and counted, and build products are left out unless\n"
            "they are named. Errors exit with 1.\n\n"
            "JSON: diagnostics (file, line, column, endLine, endColumn, severity, rule, message,\n"
            "related), checked, skipped, fixed, failures. SARIF is version 2.1.0.",
        .examples = {"opwright ini check resources/examples/add_bias --strict",
                     "opwright ini check resources/examples --format sarif"},
        .options = {{.names = "PATH",
                     .valueName = "PATH",
                     .help = "Ini files, or folders to search",
                     .takes = Option::Takes::Many,
                     .required = true},
                    flagOption("--strict", "Exit with 1 on warnings too"),
                    flagOption("--fix", "Apply the safe fixes in place"),
                    flagOption("--unsafe-fixes",
                               "Apply every fix, guessed spellings and removed comments too"),
                    flagOption("--changed", "Only files that git shows as changed or new"),
                    flagOption("--staged", "Only what the next commit changes, as it is staged"),
                    iniDialectOption({"aicpu", "aicore", "simplified-key"}),
                    iniConfigOption(),
                    formatOption({"text", "json", "sarif"})},
        .run = runIniCheck};
}

} // namespace opwright::cli
