#include "app/cli/layout/layout_commands.h"
#include "app/cli/output.h"
#include "app/cli/table.h"
#include "core/json.h"
#include "layout/compare.h"
#include "layout/scan.h"

namespace opwright::cli {
namespace {

Json comparedSideJson(const layout::Field* field, const layout::Extent& extent)
{
    if (field == nullptr)
        return {};
    Json side{{"type", field->typeText()}, {"offset", *extent.offset}, {"size", *extent.size}};
    if (extent.bits > 0)
        side.update({{"bitOffset", extent.firstBit}, {"bitWidth", extent.bits}});
    return side;
}

Json comparisonJson(const layout::Comparison& comparison, layout::Side left, layout::Side right)
{
    const auto sideJson = [](layout::Side side) {
        return Json{{"file", side.target->source->path()},
                    {"name", side.target->name},
                    {"layout", ruleName(side.rule)},
                    {"size", *side.target->extent[side.rule].size}};
    };
    Json fields = Json::array();
    for (const layout::ComparedField& row : comparison.fields) {
        fields.push_back({{"name", row.name},
                          {"change", changeName(row.change)},
                          {"left", comparedSideJson(row.left, row.leftExtent)},
                          {"right", comparedSideJson(row.right, row.rightExtent)}});
    }
    return {{"left", sideJson(left)},
            {"right", sideJson(right)},
            {"identical", comparison.identical},
            {"firstMoved",
             comparison.firstMoved ? Json(comparison.fields[*comparison.firstMoved].name) : Json()},
            {"fields", std::move(fields)}};
}

std::string changeText(const layout::ComparedField& row)
{
    using Change = layout::ComparedField::Change;
    std::string text(row.change == Change::Same ? "" : changeName(row.change));
    if (!text.empty() && row.left != nullptr && row.right != nullptr
        && row.left->typeText() != row.right->typeText())
        text += formatted(" ({} against {})", row.left->typeText(), row.right->typeText());
    return text;
}

std::string comparisonText(const layout::Comparison& comparison, layout::Side left,
                           layout::Side right)
{
    const auto title = [](std::string_view name, layout::Side side) {
        return formatted("{} {}, {} layout, size {} ({})\n", name, side.target->name,
                         ruleName(side.rule), *side.target->extent[side.rule].size,
                         side.target->source->path());
    };
    const auto place = [](const layout::Field* field, const layout::Extent& extent) {
        return field != nullptr ? formatted("{}+{}", extent.offsetText(), extent.sizeText()) : "-";
    };
    TextRows cells{{"field", "left", "right", ""}};
    for (const layout::ComparedField& row : comparison.fields) {
        std::string change = changeText(row);
        if (comparison.firstMoved == cells.size() - 1)
            change += "  <- first";
        cells.push_back(
            {row.name, place(row.left, row.leftExtent), place(row.right, row.rightExtent), change});
    }
    return title("left: ", left) + title("right:", right)
        + alignedText(cells, {layoutTableIndent, {1, 2}})
        + shown(comparison.identical ? Message::tr("The layouts are identical.")
                                     : Message::tr("The layouts differ."))
        + '\n';
}

Exit runCompare(const Arguments& arguments)
{
    const Result<layout::ReadOptions> options = readOptionsOf(arguments, arguments.value("HEADER"));
    if (!options)
        return fail(options.error());
    const auto either = [&](const char* key, const char* fallback) {
        return arguments.value(arguments.has(key) ? key : fallback);
    };
    const auto first =
        layOutStruct(arguments.value("HEADER"), arguments.value("--struct"), *options);
    const auto second =
        layOutStruct(either("OTHER", "HEADER"), either("--with", "--struct"), *options);
    if (!first || !second)
        return fail(first ? second.error() : first.error());

    const bool alone =
        !arguments.has("OTHER") && !arguments.has("--with") && !arguments.has("--left");
    const layout::Side left{first->get(),
                            alone ? layout::Rule::Packed : ruleOf(arguments, "--left")};
    const layout::Side right{second->get(), ruleOf(arguments, "--right")};
    const layout::Comparison comparison = compare(left, right);
    print(arguments.value("--format") == "json" ? jsonText(comparisonJson(comparison, left, right))
                                                : comparisonText(comparison, left, right));
    return arguments.has("--strict") && !comparison.identical ? Exit::BadInput : Exit::Done;
}

} // namespace

Command compareCommand()
{
    return {
        .name = "compare",
        .summary = "Compare two structs, or one struct's packed and host layouts.",
        .details =
            R"(Fields are matched by name and shown as offset+size, and the first that moved is marked.
With neither OTHER nor --with, the left side is the struct's packed layout. In a folder,
a struct outside its unit tests comes before their copies.

JSON: {"left", "right", "identical", "firstMoved", "fields": [{"name", "change",
"left", "right"}]}. A change is same, moved, resized, retyped, only-left or only-right.)",
        .examples = {"opwright compare resources/examples/pad_rows --struct PadRowsTilingData",
                     "opwright compare resources/examples/pad_rows "
                     "resources/examples/pad_rows/tests --struct PadRowsTilingData"},
        .options = withReadOptions(
            {{.names = "HEADER",
              .help = "The left side's file, or a folder that holds it",
              .required = true},
             {.names = "OTHER", .help = "The right side's file or folder, if it is another"},
             {.names = "--struct",
              .valueName = "NAME",
              .help = "The left side's struct",
              .required = true},
             {.names = "--with",
              .valueName = "NAME",
              .help = "The right side's struct, if it has another name"},
             ruleOption("--left", "The left side's layout"),
             ruleOption("--right", "The right side's layout"),
             flagOption("--strict", "Exit with 1 if the layouts differ"),
             formatOption()}),
        .run = runCompare};
}

} // namespace opwright::cli
