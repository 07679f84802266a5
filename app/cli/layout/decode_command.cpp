#include "app/cli/layout/layout_commands.h"
#include "app/cli/output.h"
#include "core/atomic_write.h"
#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "layout/bytes/byte_text.h"
#include "layout/bytes/decode.h"

#include <cmath>

namespace opwright::cli {
namespace {

using layout::ByteForm;

struct Decoding
{
    std::vector<layout::Slot> slots;
    layout::Bytes bytes;
    std::optional<layout::Bytes> expected;
    ByteForm form = ByteForm::Int64;
    /// The bytes in the form asked for, where they are to be shown.
    std::optional<std::string> encoded;
    Diagnostics remarks;
};

Result<std::int64_t> startOf(const Arguments& arguments, std::uint64_t size)
{
    const std::optional<std::int64_t> start = parseInteger(arguments.value("--offset"));
    if (!start || *start < -std::int64_t{layout::maxDecodedBytes} || *start > std::int64_t(size))
        return usageError(
            Message::tr("--offset takes a number of bytes up to the struct's size of {}", size));
    return *start;
}

Result<layout::Reading> readInput(const Arguments& arguments, const std::string& textKey,
                                  const std::string& fileKey, std::uint64_t size,
                                  Diagnostics& remarks)
{
    const std::string path = arguments.value(fileKey);
    const Result<std::string> input =
        arguments.has(fileKey) ? readFile(path) : Result<std::string>(arguments.value(textKey));
    if (!input)
        return Failure(input.error());
    const std::optional<ByteForm> form = layout::parseByteForm(arguments.value("--form"));
    const Result<layout::Reading> read = arguments.has(fileKey)
        ? layout::readBytesOfFile(path, *input, size, form)
        : layout::readBytes(*input, size, form);
    return read.map([&](layout::Reading reading) {
        for (const Message& remark : reading.remarks)
            remarks.push_back(
                {"decode-length", reading.doubtful ? Severity::Error : Severity::Warning, remark});
        if (reading.doubtful || !reading.alternatives.empty())
            remarks.push_back({"decode-length", Severity::Note,
                               Message::tr("choose the form with --form, and say with --offset "
                                           "where the input starts")});
        return reading;
    });
}

Result<Decoding> decodeInputs(const Arguments& arguments, const layout::Struct& target)
{
    const layout::Rule rule = ruleOf(arguments, "--layout");
    const auto slots = slotsOf(target, rule);
    const Result<std::int64_t> start = startOf(arguments, *target.extent[rule].size);
    if (!slots || !start)
        return Failure(slots ? start.error() : slots.error());
    const std::uint64_t size = *target.extent[rule].size - *start;
    Decoding decoding{*slots, {std::string(size, '\0'), *start}};
    if (arguments.has("--text") || arguments.has("--file")) {
        const auto reading = readInput(arguments, "--text", "--file", size, decoding.remarks);
        if (!reading)
            return Failure(reading.error());
        decoding.bytes.data = reading->bytes;
        decoding.form = reading->form;
    }
    if (arguments.has("--expected") || arguments.has("--expected-file")) {
        const auto reading =
            readInput(arguments, "--expected", "--expected-file", size, decoding.remarks);
        if (!reading)
            return Failure(reading.error());
        decoding.expected = {reading->bytes, *start};
    }
    return decoding;
}

Result<Decoding> withEdits(const Arguments& arguments, Decoding decoding)
{
    for (const std::string& assignment : arguments.values("--set")) {
        if (const Result<> done = assign(decoding.slots, assignment, decoding.bytes); !done)
            return Failure(done.error());
    }
    if (arguments.has("--set") || arguments.has("--emit")) {
        const ByteForm own = decoding.form == ByteForm::Binary ? ByteForm::Hex : decoding.form;
        decoding.encoded = writeBytes(
            decoding.bytes.data, layout::parseByteForm(arguments.value("--emit")).value_or(own));
    }
    if (arguments.has("--output") && !hasErrors(decoding.remarks)) {
        if (const Result<> saved = writeFile(arguments.value("--output"), decoding.bytes.data);
            !saved)
            return Failure(saved.error());
    }
    return decoding;
}

Json slotValueJson(const layout::Slot& slot, const layout::Bytes& bytes)
{
    Json list = Json::array();
    for (const std::optional<layout::Number>& value : valuesOf(slot, bytes)) {
        if (value && !std::isfinite(layout::toDouble(*value)))
            list.push_back(layout::numberText(*value));
        else
            list.push_back(value ? std::visit([](auto n) { return Json(n); }, *value) : Json());
    }
    return slot.isArray() ? list : list.front();
}

Json decodingJson(const Decoding& decoding)
{
    Json fields = Json::array();
    for (const layout::Slot& slot : decoding.slots) {
        Json& entry = fields.emplace_back(
            Json{{"name", slot.name}, {"type", slot.typeText()}, {"offset", slot.offset}});
        entry["value"] = slotValueJson(slot, decoding.bytes);
        if (decoding.expected) {
            entry["expected"] = slotValueJson(slot, *decoding.expected);
            entry["differs"] = !differingElements(slot, decoding.bytes, *decoding.expected).empty();
        }
    }
    Json result{{"form", formName(decoding.form)}, {"fields", std::move(fields)}};
    if (decoding.encoded)
        result["bytes"] = *decoding.encoded;
    result["diagnostics"] = toJson(decoding.remarks);
    return result;
}

std::string differencesText(const Decoding& decoding)
{
    std::vector<std::vector<std::string>> cells{{"offset", "field", "expected", "actual"}};
    for (const layout::Slot& slot : decoding.slots) {
        const layout::Values expected = valuesOf(slot, *decoding.expected);
        const layout::Values actual = valuesOf(slot, decoding.bytes);
        for (const std::uint64_t i : differingElements(slot, decoding.bytes, *decoding.expected)) {
            cells.push_back({std::to_string(slot.offset + i * slot.scalar.size),
                             slot.isArray() ? formatted("{}[{}]", slot.name, i) : slot.name,
                             layout::valuesText({expected[i]}), layout::valuesText({actual[i]})});
        }
    }
    if (cells.size() > 1)
        return alignedTable(cells, {0, 2, 3});
    return decoding.bytes.data == decoding.expected->data
        ? "No field differs.\n"
        : "No field differs; the padding or the bytes outside the struct do.\n";
}

std::string decodingText(const Decoding& decoding)
{
    std::vector<std::vector<std::string>> cells{{"offset", "type", "field", "value"}};
    for (const layout::Slot& slot : decoding.slots) {
        cells.push_back({std::to_string(slot.offset), slot.typeText(), slot.name,
                         layout::valuesText(valuesOf(slot, decoding.bytes))});
    }
    return (decoding.expected ? differencesText(decoding) : alignedTable(cells, {0}))
        + (decoding.encoded ? *decoding.encoded + '\n' : "");
}

Exit runDecode(const Arguments& arguments)
{
    const int inputs = int{arguments.has("--text")} + int{arguments.has("--file")};
    if (inputs > 1 || (inputs == 0 && !arguments.has("--set")))
        return fail(usageError(Message::tr("give the bytes with either --text or --file")).value());
    const Result<Decoding> decoding =
        readOptionsOf(arguments)
            .and_then([&](const layout::ReadOptions& options) {
                return layOutStruct(arguments.value("HEADER"), arguments.value("--struct"),
                                    options);
            })
            .and_then(
                [&](const layout::StructPtr& target) { return decodeInputs(arguments, *target); })
            .and_then([&](Decoding read) { return withEdits(arguments, std::move(read)); });
    if (!decoding)
        return fail(decoding.error());
    print(arguments.value("--format") == "json" ? jsonText(decodingJson(*decoding))
                                                : decodingText(*decoding));
    printDiagnostics(decoding->remarks, stderr);
    return hasErrors(decoding->remarks) ? Exit::BadInput : Exit::Done;
}

} // namespace

Command decodeCommand()
{
    const std::string start =
        "opwright decode resources/examples/pad_rows/op_host/pad_rows_tiling.h "
        "--struct PadSplit ";
    return {
        .name = "decode",
        .summary = "Turn tiling bytes into a struct's fields, and edited fields back into bytes.",
        .details = "The bytes may be int64 or int32 words as in unit tests, a runtime log, hex "
                   "digits or a\n"
                   "binary file. The form that suits the struct's size is taken. If bytes are "
                   "missing, or no\n"
                   "form fits and several are possible, the fields are still shown and the exit "
                   "code is 1;\n"
                   "--form settles it.\n\n"
                   "JSON: {\"form\", \"fields\": [{\"name\", \"type\", \"offset\", \"value\"}], "
                   "\"diagnostics\"}. Nested\n"
                   "names are joined by \".\". An array's value is a flat list, a value that the "
                   "bytes do not\n"
                   "hold is null, and \"nan\" and \"inf\" are strings. --expected adds "
                   "\"expected\" and \"differs\"\n"
                   "to each field; --set and --emit add \"bytes\".",
        .examples = {start + "--text '274877906992 3 '",
                     start + "--text '48 64 3 0' --expected '48 32 3 0'",
                     start + "--text '274877906992 3 ' --set usedCores=40"},
        .options = withReadOptions(
            {{.names = "HEADER",
              .help = "The file that defines or includes the struct",
              .required = true},
             {.names = "--struct", .valueName = "NAME", .help = "The struct", .required = true},
             {.names = "--text", .valueName = "TEXT", .help = "The bytes as text"},
             {.names = "--file",
              .valueName = "FILE",
              .help = "A file of the bytes, text or binary"},
             {.names = "--form",
              .valueName = "FORM",
              .help = "How the bytes are written",
              .choices = {"auto", "int64", "int32", "log", "hex", "binary"},
              .defaultValue = "auto"},
             {.names = "--offset",
              .valueName = "BYTES",
              .help = "Where in the struct the input starts; negative if the struct starts later",
              .defaultValue = "0"},
             {.names = "--expected",
              .valueName = "TEXT",
              .help = "Other bytes: show the fields that differ"},
             {.names = "--expected-file", .valueName = "FILE", .help = "The same from a file"},
             {.names = "--set",
              .valueName = "FIELD=VALUE",
              .help = "Change a field, from zeros if no bytes are given, and print the bytes",
              .takes = Option::Takes::Many},
             {.names = "--emit",
              .valueName = "FORM",
              .help = "Print the bytes in this form",
              .choices = {"int64", "int32", "log", "hex"}},
             {.names = "-o,--output",
              .valueName = "FILE",
              .help = "Write the bytes to a binary file"},
             ruleOption("--layout", "The layout to read by"),
             formatOption()}),
        .run = runDecode};
}

} // namespace opwright::cli
