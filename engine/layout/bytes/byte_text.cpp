#include "layout/bytes/byte_text.h"

#include "core/text.h"
#include "cpp/preprocessor.h"
#include "layout/bytes/decode.h"

#include <algorithm>

namespace opwright::layout {
namespace {

constexpr std::string_view logMarker = "tiling_data:";
constexpr std::string_view hexDigits = "0123456789abcdefABCDEF";
constexpr std::size_t longestText = 6 * maxDecodedBytes;

using Words = std::vector<std::string_view>;

std::uint8_t wordSize(ByteForm form)
{
    if (form == ByteForm::Int64)
        return 8;
    return form == ByteForm::Int32 ? 4 : 1;
}

Failure tooManyBytes()
{
    return inputError(Message::tr("there are more than the limit of {} bytes to decode",
                                  withThousands(maxDecodedBytes)));
}

bool hasHexPrefix(std::string_view word)
{
    return word.starts_with("0x") || word.starts_with("0X");
}

/// What follows the marker in a log, with the lines that continue it.
std::string logPayload(std::string_view text)
{
    std::string payload;
    bool continues = false;
    for (const std::string_view line : wordsOf(text, "\r\n")) {
        if (trimmed(line).starts_with("//") || trimmed(line).starts_with('#'))
            continue;
        const std::size_t marker = line.find(logMarker);
        continues = marker != std::string_view::npos
            || (continues && (hasHexPrefix(trimmed(line)) || trimmed(line).empty()));
        if (continues)
            payload.append(line.substr(marker == line.npos ? 0 : marker + logMarker.size())) += ' ';
    }
    return payload;
}

/// Pasted C++ without its comments and dead branches.
Result<std::string> liveText(std::string_view text)
{
    const cpp::Unit unit = cpp::preprocess(
        makeSource("/pasted", std::string(text)),
        {.unknownMacros = cpp::UnknownMacros::KeepBranches, .followIncludes = false});
    if (hasErrors(unit.diagnostics))
        return tooManyBytes();
    if (std::ranges::any_of(unit.tokens, &cpp::Token::uncertain))
        return inputError(Message::tr("the bytes depend on an #if; give those of one branch"));
    return cpp::spelling(unit.tokens);
}

/// The one string of numbers in a statement. Literals side by side, or joined by `+`, are one.
Result<std::string> quotedNumbers(std::string_view code)
{
    const Words pieces = split(code, '"');
    std::vector<std::string> strings;
    for (std::size_t i = 1; i < pieces.size(); i += 2) {
        if (i == 1 || pieces[i - 1].find_first_not_of(" +<") != std::string_view::npos)
            strings.emplace_back();
        strings.back() += pieces[i];
    }
    const std::string first = strings.front();
    std::erase_if(strings, [](const std::string& each) {
        return std::ranges::none_of(each, isDigit)
            || each.find_first_of("ghijklmnopqrstuvwyz_") != each.npos;
    });
    if (strings.size() > 1)
        return inputError(
            Message::tr("there are {} strings of numbers, such as \"{}\" and \"{}\"; give one",
                        strings.size(), abridged(strings[0]), abridged(strings[1])));
    return strings.empty() ? first : strings.front();
}

/// The part of a pasted text that holds the numbers.
Result<std::string> payloadOf(std::string_view text)
{
    text = withoutBom(text);
    if (text.find(logMarker) != std::string_view::npos)
        return logPayload(text);
    return (containsAny(text, {"/", "#"}) ? liveText(text) : std::string(text))
        .and_then([](std::string code) {
            std::ranges::replace_if(
                code, [](char c) { return c == '\r' || c == '\n' || c == '\t' || c == '\\'; }, ' ');
            return std::ranges::count(code, '"') >= 2 ? quotedNumbers(code) : std::move(code);
        });
}

std::string withOnlySpacesBetween(std::string payload)
{
    for (const std::string_view separator : {",", ";", "\t", "\r", "\n", "[", "]", "{", "}", "\"",
                                             "\\", "，", "\xC2\xA0", "\xE3\x80\x80"}) {
        for (std::size_t at = 0; (at = payload.find(separator, at)) != std::string::npos;)
            payload.replace(at, separator.size(), separator.size(), ' ');
    }
    return payload;
}

Result<std::string> wordBytes(std::string_view word, ByteForm form)
{
    const std::string digits(word.substr(hasHexPrefix(word) ? 2 : 0));
    if (form == ByteForm::Log) {
        const std::optional<std::string> byte =
            parseHex(digits.size() == 1 ? '0' + digits : digits);
        if (byte && byte->size() == 1 && hasHexPrefix(word))
            return *byte;
        return inputError(Message::tr("'{}' is not a byte such as 0x5a", abridged(word)));
    }
    if (form == ByteForm::Hex) {
        if (const std::optional<std::string> bytes = parseHex(digits); bytes && !bytes->empty())
            return *bytes;
        return inputError(Message::tr("'{}' is not an even number of hex digits", abridged(word)));
    }
    const Encoding encoding = word.starts_with('-') ? Encoding::Signed : Encoding::Unsigned;
    if (Result<std::string> bytes = scalarBytes({encoding, wordSize(form)}, word))
        return bytes;
    return inputError(Message::tr("'{}' is not an {} word", abridged(word), formName(form)));
}

Result<std::string> parseWords(const Words& words, ByteForm form)
{
    std::string bytes;
    for (const std::string_view word : words) {
        const Result<std::string> piece = wordBytes(word, form);
        if (!piece)
            return Failure(piece.error());
        bytes += *piece;
        if (bytes.size() > maxDecodedBytes)
            return tooManyBytes();
    }
    return bytes;
}

/// The forms that the look of the words allows, the likeliest first.
std::vector<ByteForm> plausibleForms(const Words& words)
{
    if (std::ranges::all_of(words,
                            [](std::string_view w) { return hasHexPrefix(w) && w.size() <= 4; }))
        return {ByteForm::Log};
    const bool oneWidth = std::ranges::all_of(
        words, [&](std::string_view word) { return word.size() == words.front().size(); });
    const bool hexOnly = std::ranges::any_of(words, [](std::string_view word) {
        return !hasHexPrefix(word) && word.find_first_not_of(hexDigits) == std::string::npos
            && ((word.size() > 1 && word[0] == '0') || word.size() > 20 || !isDigits(word));
    });
    if (hexOnly)
        return {ByteForm::Hex};
    if (words.size() == 1 || (oneWidth && words.front().size() == 2))
        return {ByteForm::Int64, ByteForm::Int32, ByteForm::Hex};
    return {ByteForm::Int64, ByteForm::Int32};
}

enum class Fit : std::uint8_t { Exact, LastWordDropped, LastWordFilled, None };

Fit fitOf(const Reading& reading, std::uint64_t expected)
{
    const std::uint64_t size = reading.bytes.size();
    if (size == expected)
        return Fit::Exact;
    if (size < expected)
        return expected - size < wordSize(reading.form) ? Fit::LastWordDropped : Fit::None;
    return size - expected < wordSize(reading.form) ? Fit::LastWordFilled : Fit::None;
}

bool isBinary(std::string_view input)
{
    return std::ranges::any_of(
        input, [](char c) { return static_cast<unsigned char>(c) < '\t' || c == '\xFF'; });
}

bool isUtf16(std::string_view input)
{
    return startsWithUtf16Bom(input) && input.size() > 2
        && std::ranges::count(input, '\0') == std::ssize(input) / 2 - 1;
}

Result<std::vector<Reading>> readingsOf(std::string_view input, std::uint64_t expected,
                                        std::optional<ByteForm> form)
{
    if (!form && isUtf16(input) && input.size() != expected)
        return inputError(Message::tr("the bytes are UTF-16 text: save them as UTF-8"));

    if (form ? form == ByteForm::Binary : isBinary(input)) {
        if (input.size() > maxDecodedBytes)
            return tooManyBytes();
        return std::vector{Reading{ByteForm::Binary, std::string(input)}};
    }
    const Result<std::string> payload = payloadOf(input).map(withOnlySpacesBetween);
    if (!payload)
        return Failure(payload.error());
    const Words words = wordsOf(*payload, " ");
    if (words.empty())
        return inputError(Message::tr("there are no tiling bytes to decode"));
    std::vector<Reading> readings;
    std::optional<Error> firstError;
    for (const ByteForm candidate : form ? std::vector{*form} : plausibleForms(words)) {
        if (Result<std::string> bytes = parseWords(words, candidate))
            readings.push_back({candidate, std::move(*bytes)});
        else if (!firstError)
            firstError = bytes.error();
    }
    if (readings.empty())
        return Failure(*firstError);
    return readings;
}

void addAlternative(Reading& reading, const Reading& other)
{
    reading.alternatives.push_back(other.form);
    reading.remarks.push_back(Message::tr("the form is ambiguous: it may also be {}, of {} bytes",
                                          formName(other.form), other.bytes.size()));
}

void remarkOnLength(Reading& reading, std::uint64_t expected)
{
    const Fit fit = fitOf(reading, expected);
    const std::size_t size = reading.bytes.size();
    if (fit == Fit::LastWordDropped) {
        reading.remarks.push_back(Message::tr(
            "the last {} bytes are missing: unit tests drop a partial word", expected - size));
    } else if (fit == Fit::None) {
        reading.remarks.push_back(
            Message::tr("read as {}, the input has {} bytes, but the struct takes {}",
                        formName(reading.form), size, expected));
    }
}

} // namespace

std::string_view formName(ByteForm form)
{
    constexpr std::array<std::string_view, 5> names{"int64", "int32", "log", "hex", "binary"};
    return names.at(static_cast<std::size_t>(form));
}

std::optional<ByteForm> parseByteForm(std::string_view name)
{
    const auto found = std::ranges::find(allByteForms, name, formName);
    return found == allByteForms.end() ? std::nullopt : std::optional(*found);
}

Result<Reading> readBytes(std::string_view input, std::uint64_t expected,
                          std::optional<ByteForm> form)
{
    if (input.size() > longestText)
        return tooManyBytes();
    const Result<std::vector<Reading>> readings = readingsOf(input, expected, form);
    if (!readings)
        return Failure(readings.error());
    const auto rank = [&](const Reading& reading) {
        const std::uint64_t size = reading.bytes.size();
        return std::pair(fitOf(reading, expected),
                         size > expected ? size - expected : expected - size);
    };
    Reading best = *std::ranges::min_element(*readings, {}, rank);
    const Fit fit = fitOf(best, expected);
    remarkOnLength(best, expected);
    for (const Reading& other : *readings) {
        if (other.form != best.form && fitOf(other, expected) == fit)
            addAlternative(best, other);
    }
    best.doubtful =
        !form && fit == Fit::None && (best.bytes.size() < expected || !best.alternatives.empty());
    return best;
}

Result<Reading> readLeadingBytes(std::string_view input, std::optional<ByteForm> form)
{
    if (input.size() > longestText)
        return tooManyBytes();
    return readingsOf(input, 0, form).map([](std::vector<Reading> readings) {
        for (const Reading& other : std::span(readings).subspan(1))
            addAlternative(readings.front(), other);
        return std::move(readings.front());
    });
}

Result<Reading> readBytesOfFile(std::string_view path, std::string_view content,
                                std::uint64_t expected, std::optional<ByteForm> form)
{
    if (!form && content.size() == expected
        && (path.ends_with(".bin") || !readBytes(content, expected)))
        form = ByteForm::Binary;
    return readBytes(content, expected, form);
}

std::string writeBytes(std::string_view bytes, ByteForm form)
{
    if (form == ByteForm::Binary)
        return std::string(bytes);
    if (form == ByteForm::Hex)
        return hexText(bytes);
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += wordSize(form)) {
        std::string word(bytes.substr(at, wordSize(form)));
        word.resize(wordSize(form));
        if (form == ByteForm::Log)
            text += "0x" + hexText(word) + ' ';
        else
            text += numberText(readScalar({Encoding::Signed, wordSize(form)}, word)) + ' ';
    }
    return text;
}

} // namespace opwright::layout
