#include "app/cli/layout/layout_commands.h"
#include "app/cli/layout/struct_report.h"
#include "app/cli/output.h"
#include "check/suppression.h"
#include "core/json.h"
#include "core/parallel.h"
#include "core/text.h"
#include "layout/rows.h"
#include "layout/rules/layout_incomplete.h"
#include "layout/scan.h"

namespace opwright::cli {
namespace {

using layout::Struct;

/// Renders on all cores, a batch at a time, so that a large tree's text is never held whole.
void printStructs(std::span<const layout::StructPtr> structs,
                  const std::function<std::string(const Struct&)>& render)
{
    constexpr std::size_t batch = 128;
    for (std::size_t first = 0; first < structs.size(); first += batch) {
        std::vector<std::string> texts(std::min(batch, structs.size() - first));
        forEachInParallel(texts.size(), {},
                          [&](std::size_t i) { texts[i] = render(*structs[first + i]); });
        print(joined(texts, {}));
    }
}

/// A struct a line.
void printScanJson(const layout::Scan& scan)
{
    print("{\"structs\": [");
    printStructs(scan.structs, [&](const Struct& target) {
        const char* separator = &target == scan.structs.front().get() ? "\n" : ",\n";
        return separator + compactJson(structJson(target));
    });
    print(formatted("\n], \"diagnostics\": {}}}\n", trimmed(jsonText(toJson(scan.diagnostics)))));
}

void printScanText(const layout::Scan& scan, bool reorder)
{
    printStructs(scan.structs, [&](const Struct& target) { return structText(target, reorder); });
    printDiagnostics(scan.diagnostics);
    printStatus(Message::tr("Headers: {}, structs: {}, incomplete: {}.", scan.headers,
                            scan.structs.size(),
                            std::ranges::count(scan.structs, false, &Struct::complete)));
    const auto lacksAName = [](const Diagnostic& diagnostic) {
        return diagnostic.rule == rules::layoutIncomplete.name
            && diagnostic.severity == Severity::Warning;
    };
    if (std::ranges::any_of(scan.diagnostics, lacksAName))
        printStatus(Message::tr(
            "-I, -D, -U, --library and ASCEND_HOME_PATH supply what is defined elsewhere."));
}

Exit runLayout(const Arguments& arguments)
{
    auto scan = readOptionsOf(arguments, arguments.values("PATH").front())
                    .and_then([&](layout::ReadOptions options) {
                        const ProgressLine line(Message::tr("Reading headers"));
                        options.searchPaths = arguments.values("PATH");
                        options.progress = line.progress();
                        return layout::scan(options, arguments.value("--struct"));
                    });
    if (!scan)
        return fail(scan.error());
    const std::string format = arguments.value("--format");
    scan->diagnostics =
        check::withoutTurnedOff(std::move(scan->diagnostics), arguments.values("PATH").front());
    const Exit exit = scan->partlyUnreadable
        ? Exit::BadUsage
        : exitFor(scan->diagnostics, arguments.has("--strict"));
    if (printedAsSarif(arguments, scan->diagnostics))
        return exit;
    if (format == "json") {
        printScanJson(*scan);
    } else if (format == "text") {
        printScanText(*scan, arguments.has("--reorder"));
    } else if (scan->structs.size() == 1) {
        print(tableCsv(*scan->structs.front(), ruleOf(arguments, "--layout")));
        printDiagnostics(scan->diagnostics, stderr);
    } else {
        return fail(usageError(Message::tr(
            "CSV takes one struct, but there are {}; choose one with --struct and a header's path",
            scan->structs.size())));
    }
    return exit;
}

} // namespace

Command layoutCommand()
{
    return {
        .name = "layout",
        .summary = "Lay out the tiling structs of headers or trees.",
        .details =
            R"(Of a folder it reads each header that uses the tiling macros, defines a *TilingData
struct, or is named *tiling*.h or *_struct.h. Includes are looked for beside the file,
after -I and in the SDK at ASCEND_HOME_PATH. A type that no include supplies is looked
up among the headers of the given folders, their operator, -I and --library, nearest
first. Whatever stays unknown and could move a field makes the layout incomplete; no
size is guessed. A path inside an operator that holds no struct stands for the operator.

JSON: {"structs": [{"file", "line", "name", "scope", "form", "complete", "missing",
"packed", "host"}], "diagnostics"}. Each layout is {"size", "align", "padding",
"fields": [{"name", "type", "offset", "size"}]}, with null for what is unknown. A nested
struct's fields are under "members", with offsets from its own start. A bit-field adds
"bitOffset" and "bitWidth", and a member of a union "union": true. "reordered" has
the "size" and "source" of a smaller field order, where there is one.)",
        .examples =
            {"opwright layout resources/examples/pad_rows",
             "opwright layout resources/examples --struct MatScaleTilingData --format json"},
        .options = withReadOptions(
            {{.names = "PATH",
              .help = "Headers or folders",
              .takes = Option::Takes::Many,
              .required = true},
             {.names = "--struct",
              .valueName = "NAME",
              .help = "Only this struct, as in Tiling, ns::Tiling or Tiling<4>"},
             flagOption("--reorder", "Also print the source of a smaller field order"),
             flagOption("--strict", "Exit with 1 on warnings too"),
             ruleOption("--layout", "The layout that CSV shows"),
             formatOption({"text", "json", "csv", "sarif"})}),
        .run = runLayout};
}

} // namespace opwright::cli
