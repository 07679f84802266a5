#include "app/cli/check/check_commands.h"
#include "app/cli/output.h"
#include "check/paths.h"
#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "ini/fixes.h"

#include <algorithm>

namespace opwright::cli {
namespace {

using CheckScope = check::PathOptions::Scope;

/// Names the files below the working folder from there, as a compiler would.
Diagnostics withShortPaths(Diagnostics findings)
{
    const std::string here = absolutePath(".") + '/';
    std::map<Source, Source> renamed;
    const auto shorten = [&](Source& source) {
        if (!source || !source->path().starts_with(here))
            return;
        Source& known = renamed[source];
        if (!known)
            known = makeSource(source->path().substr(here.size()), std::string(source->bytes()));
        source = known;
    };
    for (Diagnostic& finding : findings) {
        shorten(finding.source);
        for (RelatedPlace& place : finding.related)
            shorten(place.source);
    }
    return findings;
}

std::string checkJson(const check::Report& report)
{
    Json json = {{"diagnostics", toJson(report.diagnostics)},
                 {"operators", report.operators},
                 {"fixed", report.fixesApplied},
                 {"failures", Json::array()}};
    for (const Error& failure : report.failures)
        json["failures"].push_back(failure.message.text());
    return jsonText(json);
}

void printCheckSummary(const check::Report& report)
{
    const Diagnostics& found = report.diagnostics;
    const Message checked = report.looseFiles == 0
        ? Message::tr("Operators: {}.", report.operators)
        : Message::tr("Operators: {}, other files: {}.", report.operators, report.looseFiles);
    printStatus(Message::tr("{} Errors: {}, warnings: {}, notes: {}.", checked,
                            countOf(found, Severity::Error), countOf(found, Severity::Warning),
                            countOf(found, Severity::Note)));
    if (report.fixesApplied > 0)
        printStatus(Message::tr("Findings fixed: {}.", report.fixesApplied));
    if (const std::size_t fixable = ini::countSafeFixes(found); fixable > 0)
        printStatus(Message::tr("Findings that --fix can fix: {}.", fixable));
}

Exit runCheck(const Arguments& arguments)
{
    check::PathOptions options{.fix = arguments.has("--fix")};
    if (arguments.has("--staged"))
        options.scope = CheckScope::Staged;
    else if (arguments.has("--changed"))
        options.scope = CheckScope::Changed;
    if (options.fix && options.scope == CheckScope::Staged)
        return fail(
            usageError(Message::tr("--staged checks the staged content, which cannot be fixed in "
                                   "place; fix the files with --changed and stage them again")));
    std::vector<std::string> paths = arguments.values("PATH");
    if (paths.empty())
        paths = {"."};
    check::Report report = [&] {
        const ProgressLine line(Message::tr("Checking"));
        return check::checkPaths(paths, options, line.progress());
    }();
    // A hook is given files of any kind. A folder with nothing to check is most likely a mistake.
    if (report.operators + report.looseFiles == 0 && report.failures.empty()
        && options.scope == CheckScope::All && std::ranges::any_of(paths, isFolder))
        report.failures.push_back(
            {Error::Kind::Input,
             Message::tr("there is no operator or op-info file in {}", joined(paths, ", "))});

    if (arguments.value("--format") == "json")
        print(checkJson(report));
    else if (!printedAsSarif(arguments, report.diagnostics, report.failures))
        printDiagnostics(withShortPaths(report.diagnostics));
    Exit exit = exitFor(report.diagnostics, arguments.has("--strict"));
    for (const Error& failure : report.failures)
        exit = std::max(exit, fail(failure));
    printCheckSummary(report);
    return exit;
}

} // namespace

Command checkCommand()
{
    return {
        .name = "check",
        .summary = "Check an operator's definition, op-info, tiling and kernel against each other.",
        .details =
            "It applies every rule that needs no code to run, the ini and layout rules among "
            "them.\n"
            "A path in an operator stands for the whole operator, and another folder for all "
            "below\n"
            "it. Errors exit with 1.\n\n"
            "JSON: diagnostics (file, line, column, endLine, endColumn, severity, rule, message,\n"
            "related), operators, fixed, failures. SARIF is version 2.1.0, and its paths are\n"
            "relative to the repository.",
        .examples = {"opwright check resources/examples/add_bias --strict",
                     "opwright check resources/examples/row_sum --format sarif"},
        .options = {{.names = "PATH",
                     .valueName = "PATH",
                     .help = "Files, operators or trees; the current folder by default",
                     .takes = Option::Takes::Many},
                    flagOption("--strict", "Exit with 1 on warnings too"),
                    flagOption("--fix", "Apply the safe fixes in place"),
                    flagOption("--changed", "Only operators with a file that git shows as changed"),
                    flagOption("--staged", "Only what the next commit changes, as it is staged"),
                    formatOption({"text", "json", "sarif"})},
        .run = runCheck};
}

} // namespace opwright::cli
