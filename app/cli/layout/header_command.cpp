#include "app/cli/layout/layout_commands.h"
#include "app/cli/output.h"
#include "core/json.h"
#include "core/text.h"
#include "header/generator.h"

namespace opwright::cli {
namespace {

Exit runHeader(const Arguments& arguments)
{
    const std::vector<std::string>& patterns = arguments.values("--pattern");
    const std::string output = arguments.value("OUT.h");
    const auto header = readOptionsOf(arguments).and_then([&](layout::ReadOptions options) {
        const ProgressLine line("Reading headers");
        options.progress = line.progress();
        return header::generateFor(arguments.value("DIR"), patterns, std::move(options));
    });
    if (!header)
        return fail(header.error());
    const bool refused = hasErrors(header->diagnostics);
    if (const Result<> saved = refused ? Result<>() : header::save(*header, output); !saved)
        return fail(saved.error());

    if (arguments.value("--format") == "json") {
        print(jsonText({{"written", !refused},
                        {"headers", header->headers},
                        {"structs", header->structs},
                        {"diagnostics", toJson(header->diagnostics)}}));
    } else {
        printDiagnostics(header->diagnostics, stderr);
        if (header->headers == 0)
            printStatus(formatted("No file is named {}; --pattern takes other names.",
                                  joined(patterns, " or ")));
        printStatus(refused ? formatted("{} was not written.", output)
                            : formatted("Wrote {} (headers: {}, structs: {}).", output,
                                        header->headers, header->structs));
    }
    return refused ? Exit::BadInput : Exit::Done;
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

Nothing is written if a type or length is unknown, if two different structs share a
name, or if OUT.h is one of the sources. The output's folder is created.

JSON: {"written", "headers", "structs", "diagnostics"}.)",
        .examples = {"opwright header resources/examples/pad_rows build/pad_rows_tiling.h "
                     "--pattern '*_tiling.h'"},
        .options = withPreprocessorOptions(
            {{.names = "DIR", .help = "The folder to search, links included", .required = true},
             {.names = "OUT.h", .help = "The header to write", .required = true},
             {.names = "--pattern",
              .valueName = "GLOB",
              .help = "The names of the files to read",
              .takes = Option::Takes::Many,
              .defaultValue = std::string(header::defaultPattern)},
             formatOption()}),
        .run = runHeader};
}

} // namespace opwright::cli
