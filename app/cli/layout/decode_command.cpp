#include "app/cli/layout/decode_report.h"
#include "app/cli/layout/layout_commands.h"
#include "app/cli/output.h"
#include "check/suppression.h"
#include "core/atomic_write.h"
#include "core/files.h"
#include "core/text.h"
#include "layout/rules/decode_length.h"
#include "layout/rules/layout_incomplete.h"
#include "layout/scan.h"
#include "tree/names.h"

namespace opwright::cli {
namespace {

using layout::ByteForm;

Result<std::int64_t> startOf(const Arguments& arguments, std::uint64_t size)
{
    const std::optional<std::int64_t> start = parseInteger(arguments.value("--offset"));
    if (!start || *start < -std::int64_t{layout::maxDecodedBytes} || *start > std::int64_t(size))
        return usageError(
            Message::tr("--offset takes a number of bytes up to the struct's size of {}", size));
    return *start;
}

Result<layout::Reading> readInput(const Arguments& arguments, const std::string& textKey,
                                  const std::string& fileKey, std::optional<std::uint64_t> size,
                                  Diagnostics& remarks)
{
    const std::string path = arguments.value(fileKey);
    const Result<std::string> input =
        arguments.has(fileKey) ? readFile(path) : Result<std::string>(arguments.value(textKey));
    if (!input)
        return Failure(input.error());
    const std::optional<ByteForm> form = layout::parseByteForm(arguments.value("--form"));
    const Result<layout::Reading> read = !size ? layout::readLeadingBytes(*input, form)
        : arguments.has(fileKey)               ? layout::readBytesOfFile(path, *input, *size, form)
                                               : layout::readBytes(*input, *size, form);
    return read.map([&](layout::Reading reading) {
        const auto add = [&](Message message, Severity severity) {
            remarks.push_back(rules::decodeLength.finding(std::move(message)));
            remarks.back().severity = severity;
        };
        for (const Message& remark : reading.remarks)
            add(remark, reading.doubtful ? Severity::Error : Severity::Warning);
        if (reading.doubtful || !reading.alternatives.empty())
            add(Message::tr(
                    "choose the form with --form, and say with --offset where the input starts"),
                Severity::Note);
        return reading;
    });
}

Diagnostic onlyLeadingFields(const layout::Struct& target)
{
    const layout::Gap& gap = target.gaps.front();
    Diagnostic found = rules::layoutIncomplete.finding(
        Message::tr("only the leading fields of {} are decoded: {}", target.name, gap.message),
        gap.source, gap.range);
    found.severity = Severity::Error;
    return found;
}

Result<Decoding> decodeInputs(const Arguments& arguments, const layout::Struct& target)
{
    const layout::Rule rule = ruleOf(arguments, "--layout");
    const bool edits = arguments.has("--set") || arguments.has("--output");
    const auto slots = edits ? slotsOf(target, rule) : knownSlotsOf(target, rule);
    const Result<std::int64_t> start = startOf(arguments, knownSize(target, rule));
    if (!slots || !start)
        return Failure(slots ? start.error() : slots.error());
    Decoding decoding{*slots, {std::string(knownSize(target, rule) - *start, '\0'), *start}};
    decoding.complete = target.complete();
    const auto size = decoding.complete ? std::optional(decoding.bytes.data.size()) : std::nullopt;
    if (!decoding.complete)
        decoding.remarks.push_back(onlyLeadingFields(target));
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

/// A binary input may be edited in place. No other input may be replaced, nor any header, since
/// the struct's may include it.
Result<> saveDecodedBytes(const Arguments& arguments, const Decoding& decoding)
{
    const std::string path = arguments.value("--output");
    if (tree::isHeaderName(path) || tree::isSourceName(path))
        return usageError(
            Message::tr("{} is the name of a source; write the bytes to another file", path));
    std::vector inputs{arguments.value("HEADER"), arguments.value("--expected-file")};
    if (decoding.form != ByteForm::Binary)
        inputs.push_back(arguments.value("--file"));
    return requireApart(path, inputs).and_then([&] {
        return writeFile(path, decoding.bytes.data);
    });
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
        if (const Result<> saved = saveDecodedBytes(arguments, decoding); !saved)
            return Failure(saved.error());
    }
    return decoding;
}

Exit runDecode(const Arguments& arguments)
{
    const int inputs = int{arguments.has("--text")} + int{arguments.has("--file")};
    if (inputs > 1 || (inputs == 0 && !arguments.has("--set")))
        return fail(usageError(Message::tr("give the bytes with either --text or --file")));
    if (arguments.has("--expected") && arguments.has("--expected-file"))
        return fail(usageError(Message::tr("give either --expected or --expected-file")));
    Result<Decoding> decoding =
        readOptionsOf(arguments, arguments.value("HEADER"))
            .and_then([&](const layout::ReadOptions& options) {
                return findStruct(arguments.value("HEADER"), arguments.value("--struct"), options);
            })
            .and_then(
                [&](const layout::StructPtr& target) { return decodeInputs(arguments, *target); })
            .and_then([&](Decoding read) { return withEdits(arguments, std::move(read)); });
    if (!decoding)
        return fail(decoding.error());
    decoding->remarks =
        check::withoutTurnedOff(std::move(decoding->remarks), arguments.value("HEADER"));
    if (printedAsSarif(arguments, decoding->remarks))
        return exitFor(decoding->remarks, false);
    print(arguments.value("--format") == "json" ? jsonText(decodingJson(*decoding))
                                                : decodingText(*decoding));
    printDiagnostics(decoding->remarks, stderr);
    if (inputs > 0 && decoding->remarks.empty() && arguments.value("--format") == "text")
        printStatus(Message::tr("The bytes were read as {}.", formName(decoding->form)));
    return exitFor(decoding->remarks, false);
}

} // namespace

Command decodeCommand()
{
    const std::string start = "opwright decode resources/examples/pad_rows --struct PadSplit ";
    return {
        .name = "decode",
        .summary = "Turn tiling bytes into a struct's fields, and edited fields back into bytes.",
        .details =
            R"(The bytes may be int64 or int32 words as in unit tests, a runtime log, hex digits or a
binary file. The form that suits the struct's size is taken. If bytes are missing, or no
form fits and several are possible, the fields are still shown and the exit code is 1;
--form settles it. Of an incomplete struct the leading fields are shown, also with 1.

JSON: {"form", "complete", "fields": [{"name", "type", "offset", "value"}], "diagnostics"}. Nested
names are joined by ".". An array's value is a flat list, a value that the bytes do not
hold is null, and "nan" and "inf" are strings. --expected adds "expected" and "differs"
to each field; --set and --emit add "bytes".)",
        .examples = {start + "--text '274877906992 3 '",
                     start + "--text '48 64 3 0' --expected '48 32 3 0'",
                     start + "--text '274877906992 3 ' --set usedCores=40"},
        .options = withReadOptions(
            {{.names = "HEADER",
              .help = "The file that defines or includes the struct, or a folder that holds it",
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
              .help = "Bytes to compare with; shows the fields that differ"},
             {.names = "--expected-file",
              .valueName = "FILE",
              .help = "The bytes to compare with, from a file"},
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
             ruleOption("--layout", "The layout to decode with"),
             formatOption({"text", "json", "sarif"})}),
        .run = runDecode};
}

} // namespace opwright::cli
