#include "app/cli/ini/ini_commands.h"
#include "app/cli/output.h"
#include "ini/report_formats.h"

#include <algorithm>

namespace opwright::cli {
namespace {

ini::TreeReport checkAsAsked(const Arguments& arguments)
{
    ini::TreeOptions options{.dialect = ini::parseDialect(arguments.value("--dialect")),
                             .changedOnly = arguments.has("--changed"),
                             .configPath = arguments.value("--config")};
    if (arguments.has("--fix"))
        options.fix = ini::FixLevel::Safe;
    if (arguments.has("--unsafe-fixes"))
        options.fix = ini::FixLevel::All;
    const ProgressLine line("Checking");
    return ini::checkPaths(arguments.values("PATH"), options, line.progress());
}

std::string counted(std::size_t count, std::string_view noun)
{
    return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string summaryOf(const ini::TreeReport& report)
{
    const Diagnostics& found = report.diagnostics;
    std::string summary = formatted("Checked {}: {}, {}, {}.", counted(report.checked, "file"),
                                    counted(countOf(found, Severity::Error), "error"),
                                    counted(countOf(found, Severity::Warning), "warning"),
                                    counted(countOf(found, Severity::Note), "note"));
    if (report.skipped > 0)
        summary += formatted(" Skipped {} of no op-info dialect.", counted(report.skipped, "file"));
    if (report.fixesApplied > 0)
        summary += formatted(" Fixed {}.", counted(report.fixesApplied, "problem"));
    if (const auto fixable = std::ranges::count_if(
            found, [](const Diagnostic& each) { return each.fix && each.fix->safe; });
        fixable > 0)
        summary += formatted(" --fix mends {}.", fixable);
    return summary;
}

Exit runIniCheck(const Arguments& arguments)
{
    const ini::TreeReport report = checkAsAsked(arguments);
    const std::string format = arguments.value("--format");
    if (format == "text")
        printDiagnostics(report.diagnostics);
    else
        print(format == "json" ? ini::reportJson(report) : ini::reportSarif(report));

    const bool failed = hasErrors(report.diagnostics)
        || (arguments.has("--strict") && countOf(report.diagnostics, Severity::Warning) > 0);
    Exit exit = failed ? Exit::BadInput : Exit::Done;
    for (const Error& failure : report.failures)
        exit = std::max(exit, fail(failure));
    printStatus(summaryOf(report));
    return exit;
}

} // namespace

Command iniCheckCommand()
{
    constexpr auto flag = Option::Takes::Nothing;
    return {
        .name = "check",
        .summary = "Check op-info files, or all of them below a folder.",
        .details =
            "The dialect (AICPU, AI Core or simplified key) follows from each file's content. Ini\n"
            "files of other kinds are skipped and counted. Errors exit with 1.\n\n"
            "JSON: diagnostics (file, line, column, endLine, endColumn, severity, rule, message),\n"
            "checked, skipped, fixed, failures. SARIF is version 2.1.0.",
        .examples = {"opwright ini check resources/examples/add_bias --strict",
                     "opwright ini check resources/examples --format sarif"},
        .options = {{.names = "PATH",
                     .valueName = "PATH",
                     .help = "Ini files, or folders to search",
                     .takes = Option::Takes::Many,
                     .required = true},
                    {.names = "--strict", .help = "Fail on warnings too", .takes = flag},
                    {.names = "--fix", .help = "Apply the safe fixes in place", .takes = flag},
                    {.names = "--unsafe-fixes",
                     .help = "Apply every fix, guessed spellings and removed comments too",
                     .takes = flag},
                    {.names = "--changed",
                     .help = "Only files that git shows as changed or new",
                     .takes = flag},
                    iniDialectOption({"aicpu", "aicore", "simplified-key"}),
                    iniConfigOption(),
                    formatOption({"text", "json", "sarif"})},
        .run = runIniCheck};
}

} // namespace opwright::cli
