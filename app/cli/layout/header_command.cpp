#include "app/cli/layout/layout_commands.h"
#include "app/cli/output.h"
#include "check/suppression.h"
#include "core/json.h"
#include "header/generator.h"

namespace opwright::cli {
namespace {

Exit runHeader(const Arguments& arguments)
{
    const std::vector<std::string>& patterns = arguments.values("--pattern");
    const std::string output = arguments.value("OUT.h");
    auto header =
        readOptionsOf(arguments, arguments.value("DIR")).and_then([&](layout::ReadOptions options) {
            const ProgressLine line(Message::tr("Reading headers"));
            options.progress = line.progress();
            return header::generateFor(arguments.value("DIR"), patterns, std::move(options));
        });
    if (!header)
        return fail(header.error());
    header->diagnostics =
        check::withoutTurnedOff(std::move(header->diagnostics), arguments.value("DIR"));
    const bool refused = hasErrors(header->diagnostics);
    if (const Result<> saved = refused ? Result<>() : header::save(*header, output); !saved)
        return fail(saved.error());

    const Exit exit = refused ? Exit::BadInput : Exit::Done;
    if (printedAsSarif(arguments, header->diagnostics))
        return exit;
    if (arguments.value("--format") == "json") {
        print(jsonText({{"written", !refused},
                        {"headers", header->headers},
                        {"structs", header->structs},
                        {"diagnostics", toJson(header->diagnostics)}}));
    } else {
        printDiagnostics(header->diagnostics, stderr);
        printStatus(refused ? Message::tr("{} was not written.", output)
                            : Message::tr("Wrote {} (headers: {}, structs: {}).", output,
                                          header->headers, header->structs));
    }
    return exit;
}

} // namespace

Command headerCommand()
{
    return {
        .name = "header",
        .summary = "Generate the packed C++ header for a folder's macro tiling structs.",
        .details =
            R"(Takes the place of tiling_data_def_build.py, and writes the same bytes wherever those
are right. Beyond that it reads comments and conditionals as a compiler does, evaluates
named lengths, writes an enum or alias as its underlying type, puts definitions before
their use and keeps one copy of identical structs.

Nothing is written if no file matches, if a layout is incomplete, if two different
structs share a name, or if OUT.h is one of the sources. The output's folder is created.

JSON: {"written", "headers", "structs", "diagnostics"}.)",
        .examples = {"opwright header resources/examples/pad_rows build/pad_rows_tiling.h "
                     "--pattern '*_tiling.h'"},
        .options = withReadOptions(
            {{.names = "DIR", .help = "The folder to search, links included", .required = true},
             {.names = "OUT.h", .help = "The header to write", .required = true},
             {.names = "--pattern",
              .valueName = "GLOB",
              .help = "The names of the files to read",
              .takes = Option::Takes::Many,
              .defaultValue = std::string(header::defaultPattern)},
             formatOption({"text", "json", "sarif"})}),
        .run = runHeader};
}

} // namespace opwright::cli
