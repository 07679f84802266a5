#include "app/cli/layout/layout_commands.h"
#include "app/cli/output.h"
#include "core/json.h"
#include "core/parallel.h"
#include "core/text.h"
#include "layout/compare.h"
#include "layout/reorder.h"
#include "layout/rows.h"
#include "layout/scan.h"

namespace opwright::cli {
namespace {

using layout::Rule;
using layout::Struct;

Json knownOrNull(std::optional<std::uint64_t> number)
{
    return number ? Json(*number) : Json();
}

Json fieldsJson(const Struct& target, Rule rule)
{
    Json fields = Json::array();
    for (const layout::Field& field : target.fields) {
        Json& entry = fields.emplace_back(Json::object());
        entry.get_ref<Json::object_t&>().reserve(4);
        entry["name"] = field.name;
        entry["type"] = field.typeText();
        entry["offset"] = knownOrNull(field.extent[rule].offset);
        entry["size"] = knownOrNull(field.extent[rule].size);
        if (const Struct* nested = field.nested())
            entry["members"] = fieldsJson(*nested, target.innerRule(rule));
    }
    return fields;
}

Json structJson(const Struct& target)
{
    Json entry{{"file", target.source->path()},
               {"line", target.source->position(target.nameRange.begin).line},
               {"name", target.name},
               {"scope", target.scope},
               {"form", target.form == layout::Form::Macro ? "macro" : "plain"},
               {"complete", target.complete()},
               {"missing", Json::array()}};
    for (const layout::Gap& gap : target.gaps)
        entry["missing"].push_back(gap.name);
    entry.get_ref<Json::object_t&>().reserve(entry.size() + 3);
    for (const Rule rule : {Rule::Packed, Rule::Host}) {
        Json& side = entry[std::string(ruleName(rule))];
        side["size"] = knownOrNull(target.extent[rule].size);
        side["align"] = target.complete() ? Json(target.extent[rule].align) : Json();
        side["padding"] = target.complete() ? Json(target.padding(rule)) : Json();
        side["fields"] = fieldsJson(target, rule);
    }
    if (const std::optional<layout::Reordering> order = smallerOrder(target))
        entry["reordered"] = {{"size", order->size}, {"source", order->text}};
    return entry;
}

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
        return separator + std::string(trimmed(jsonLine(structJson(target))));
    });
    print(formatted("\n], \"diagnostics\": {}}}\n", trimmed(jsonText(toJson(scan.diagnostics)))));
}

std::string tableText(const Struct& target, Rule rule, std::string_view title)
{
    std::vector<std::vector<std::string>> cells{{"offset", "size", "type", "name"}};
    for (const layout::Row& row : rowsOf(target, rule)) {
        const std::string indent(2 * std::size_t(row.depth), ' ');
        cells.push_back({numberOrUnknown(row.extent.offset), numberOrUnknown(row.extent.size),
                         indent + (row.field != nullptr ? row.field->typeText() : "(padding)"),
                         row.path});
    }
    const std::string summary = target.complete()
        ? formatted("size {}, align {}, padding {}", *target.extent[rule].size,
                    target.extent[rule].align, target.padding(rule))
        : "incomplete";
    return formatted("  {}: {}\n", title, summary) + alignedTable(cells, {0, 1});
}

std::string structText(const Struct& target, bool reorder)
{
    std::string text =
        formatted("{} ({}) {}:{}\n", target.qualifiedName(),
                  target.form == layout::Form::Macro ? "macro" : "plain", target.source->path(),
                  target.source->position(target.nameRange.begin).line);
    if (rulesDiffer(target))
        text += tableText(target, Rule::Packed, "packed") + tableText(target, Rule::Host, "host");
    else
        text += tableText(target, Rule::Packed, "packed and host");
    if (const auto order = reorder ? smallerOrder(target) : std::nullopt)
        text += formatted("  reordered: size {}\n{};\n", order->size, order->text);
    return text + '\n';
}

Exit printScan(const layout::Scan& scan, const Arguments& arguments)
{
    const std::string format = arguments.value("--format");
    if (format == "json") {
        printScanJson(scan);
    } else if (format == "csv") {
        if (scan.structs.size() != 1)
            return fail(usageError(Message::tr("CSV takes one struct, but there are {}; choose "
                                               "one with --struct and a header's path",
                                               scan.structs.size()))
                            .value());
        print(tableCsv(*scan.structs.front(), ruleOf(arguments, "--layout")));
        printDiagnostics(scan.diagnostics, stderr);
    } else {
        printStructs(scan.structs, [reorder = arguments.has("--reorder")](const Struct& target) {
            return structText(target, reorder);
        });
        printDiagnostics(scan.diagnostics);
        printStatus(formatted("Headers: {}, structs: {}, incomplete: {}.", scan.headers,
                              scan.structs.size(),
                              std::ranges::count(scan.structs, false, &Struct::complete)));
    }
    const bool warned =
        arguments.has("--strict") && countOf(scan.diagnostics, Severity::Warning) > 0;
    return hasErrors(scan.diagnostics) || warned ? Exit::BadInput : Exit::Done;
}

Exit runLayout(const Arguments& arguments)
{
    const std::string only = arguments.value("--struct");
    const auto scan = readOptionsOf(arguments).and_then([&](layout::ReadOptions options) {
        const ProgressLine line("Reading headers");
        options.searchPaths = arguments.values("PATH");
        options.progress = line.progress();
        return layout::scan(layout::Library(std::move(options)), line.progress(), only);
    });
    if (!scan)
        return fail(scan.error());
    if (!only.empty() && scan->structs.empty()) {
        printDiagnostics(scan->diagnostics, stderr);
        return fail(inputError(Message::tr("no struct is named '{}'", abridged(only))).value());
    }
    return printScan(*scan, arguments);
}

} // namespace

Command layoutCommand()
{
    return {
        .name = "layout",
        .summary = "Lay out the tiling structs of headers or trees.",
        .details =
            "Of a folder it reads each header that uses the tiling macros, defines a *TilingData\n"
            "struct, or is named *tiling*.h or *_struct.h. Includes are looked for beside the "
            "file,\n"
            "after -I and in the SDK at ASCEND_HOME_PATH. A type that no include supplies is "
            "looked\n"
            "up among the headers of the given folders, nearest first. What stays unknown makes "
            "the\n"
            "layout incomplete; no size is guessed.\n\n"
            "JSON: {\"structs\": [{\"file\", \"line\", \"name\", \"scope\", \"form\", "
            "\"complete\", \"missing\",\n"
            "\"packed\", \"host\"}], \"diagnostics\"}. Each layout is {\"size\", \"align\", "
            "\"padding\",\n"
            "\"fields\": [{\"name\", \"type\", \"offset\", \"size\"}]}, with null for what is "
            "unknown. A nested\n"
            "struct's fields are under \"members\", with offsets from its own start. \"reordered\" "
            "has\n"
            "the \"size\" and \"source\" of a smaller field order, where there is one.",
        .examples =
            {"opwright layout resources/examples/pad_rows",
             "opwright layout resources/examples --struct MatScaleTilingData --format json"},
        .options =
            withReadOptions({{.names = "PATH",
                              .help = "Headers or folders",
                              .takes = Option::Takes::Many,
                              .required = true},
                             {.names = "--struct",
                              .valueName = "NAME",
                              .help = "Only this struct, as in Tiling, ns::Tiling or Tiling<4>"},
                             {.names = "--reorder",
                              .help = "Also print the source of a smaller field order",
                              .takes = Option::Takes::Nothing},
                             {.names = "--strict",
                              .help = "Exit with 1 on warnings too",
                              .takes = Option::Takes::Nothing},
                             ruleOption("--layout", "The layout that CSV shows"),
                             formatOption({"text", "json", "csv"})}),
        .run = runLayout};
}

} // namespace opwright::cli
