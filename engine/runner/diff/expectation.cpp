#include "runner/diff/expectation.h"

#include "core/text.h"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace opwright::runner {
namespace {

using tiling::DataField;
using tiling::Plan;

constexpr std::size_t wordBytes = sizeof(std::int64_t);
constexpr std::size_t maxNamedUnmet = 8;

std::uint64_t unsignedIn(const JsonField& field)
{
    return field.json().is_number_unsigned()
        ? field.json().get<std::uint64_t>()
        : static_cast<std::uint64_t>(field.integerUpTo(INT64_MAX));
}

/// Tests print a word as signed or as unsigned.
std::vector<std::int64_t> wordsIn(const JsonField& field)
{
    const std::string text = field.text();
    std::vector<std::int64_t> words;
    for (const std::string_view word : wordsOf(text, " \t\r\n")) {
        std::uint64_t bits = 0;
        const auto [end, error] = std::from_chars(word.begin(), word.end(), bits);
        const std::optional<std::int64_t> number = error == std::errc() && end == word.end()
            ? static_cast<std::int64_t>(bits)
            : parseInteger(word);
        if (!number)
            field.refuse(Message::tr("'{}' is not a 64-bit integer", abridged(word)));
        words.push_back(number.value_or(0));
    }
    return words;
}

std::vector<Shape> shapesIn(const JsonField& field)
{
    std::vector<Shape> shapes;
    for (const JsonField& item : field.items()) {
        Shape& shape = shapes.emplace_back();
        for (const JsonField& extent : item.items())
            shape.push_back(extent.integer());
    }
    return shapes;
}

std::int64_t wordAt(const Plan& plan, std::size_t index)
{
    std::int64_t word = 0;
    std::memcpy(&word, plan.tilingData.data() + index * wordBytes, wordBytes);
    return word;
}

/// A real number's text can hide a difference, as between two NaNs; its word then shows it.
void compareData(const Expectation& expected, std::span<const std::int64_t> words, const Plan& plan,
                 const FieldReader& fieldsOf, std::vector<ExpectedField>& rows)
{
    const std::size_t actualWords = plan.tilingData.size() / wordBytes;
    if (expected.wordsOnlyStart ? actualWords < words.size() : actualWords != words.size())
        rows.push_back(
            {"tilingData.words", std::to_string(words.size()), std::to_string(actualWords)});
    const std::size_t shared = std::min(actualWords, words.size());
    Plan wanted = plan;
    std::copy_n(reinterpret_cast<const char*>(words.data()), shared * wordBytes,
                wanted.tilingData.begin());

    std::vector<bool> named(shared);
    std::vector<bool> explained(shared);
    const std::vector<DataField> actual = fieldsOf(plan);
    const std::vector<DataField> hoped = actual.empty() ? actual : fieldsOf(wanted);
    for (std::size_t index = 0; index < std::min(actual.size(), hoped.size()); ++index) {
        const DataField& field = actual[index];
        if (field.offset + field.bytes > shared * wordBytes)
            continue;
        rows.push_back({field.name, hoped[index].value.text(), field.value.text()});
        named[field.offset / wordBytes] = true;
        if (!rows.back().same())
            explained[field.offset / wordBytes] = true;
    }
    for (std::size_t index = 0; index < shared; ++index) {
        if (words[index] == wordAt(plan, index) ? !named[index] : !explained[index])
            rows.push_back({formatted("tilingData[{}]", index), std::to_string(words[index]),
                            std::to_string(wordAt(plan, index))});
    }
}

} // namespace

Expectation expectationIn(const JsonField& field)
{
    // The last three are about the kernel's run.
    static const std::vector<std::string> known{
        "ok",         "blockDim",        "tilingKey", "workspaces", "outputShapes",
        "tilingData", "tilingDataStart", "ubBytes",   "noError",    "rule"};
    Expectation expected;
    for (const auto& [name, member] : field.members()) {
        if (name == "ok") {
            expected.ok = member.boolean();
        } else if (name == "blockDim") {
            expected.blockDim = unsignedIn(member);
        } else if (name == "tilingKey") {
            expected.tilingKey = unsignedIn(member);
        } else if (name == "workspaces") {
            std::ranges::transform(member.items(),
                                   std::back_inserter(expected.workspaces.emplace()), unsignedIn);
        } else if (name == "outputShapes") {
            expected.outputShapes = shapesIn(member);
        } else if (name == "tilingData"
                   || (name == "tilingDataStart" && !field.find("tilingData"))) {
            expected.words = wordsIn(member);
            expected.wordsOnlyStart = name != "tilingData";
        } else if (std::ranges::count(known, name) == 0) {
            expected.strays.push_back(Message::tr(
                "expect has no member '{}', so it is not checked; the valid members are: {}",
                abridged(name), joined(std::span(known).first(known.size() - 3), ", ")));
        }
    }
    return expected;
}

Result<Expectation> expectationFromJson(const Json& json)
{
    return readJson(json, expectationIn);
}

std::vector<ExpectedField> compareWithExpected(const Expectation& expected, const Plan& plan,
                                               const FieldReader& fieldsOf)
{
    std::vector<ExpectedField> rows;
    const auto compare = [&](const char* name, const auto& wanted, const Json& actual) {
        if (wanted)
            rows.push_back({name, compactJson(Json(*wanted)), compactJson(actual)});
    };
    // A crash is not the refusal that a test expects.
    const Json result = plan.fault.empty() || plan.hazards.empty()
        ? Json(plan.ok)
        : Json(plan.hazards.front().finding.rule);
    const bool expectsAPlan = expected.blockDim || expected.tilingKey || expected.workspaces
        || expected.words || expected.outputShapes;
    compare("ok", !expected.ok && expectsAPlan && !plan.ok ? true : expected.ok, result);
    if (!plan.ok || expected.ok == false)
        return rows;
    compare("blockDim", expected.blockDim, plan.blockDim ? Json(*plan.blockDim) : Json());
    compare("tilingKey", expected.tilingKey, Json(plan.tilingKey));
    compare("workspaces", expected.workspaces, Json(plan.workspaces));
    Json shapes = Json::array();
    for (const tiling::Tensor& output : plan.outputs)
        shapes.push_back(Json(output.shape));
    if (!plan.outputs.empty())
        compare("outputShapes", expected.outputShapes, shapes);
    if (expected.words)
        compareData(expected, *expected.words, plan, fieldsOf, rows);
    return rows;
}

std::vector<ExpectedField> unmetExpectations(const Expectation& expected, const Plan& plan,
                                             const FieldReader& fieldsOf)
{
    const auto unmetWith = [&](const FieldReader& reader) {
        std::vector<ExpectedField> rows = compareWithExpected(expected, plan, reader);
        std::erase_if(rows, std::mem_fn(&ExpectedField::same));
        return rows;
    };
    std::vector<ExpectedField> rows =
        unmetWith([](const Plan&) { return std::vector<DataField>(); });
    return !rows.empty() && rows.back().field.starts_with("tilingData[") ? unmetWith(fieldsOf)
                                                                         : rows;
}

Message unmetText(std::span<const ExpectedField> unmet)
{
    Message all;
    for (const ExpectedField& row : unmet.first(std::min(unmet.size(), maxNamedUnmet))) {
        const Message one = Message::tr("{} is {}, not {}", row.field, row.actual, row.expected);
        all = all.empty() ? one : Message::tr("{}; {}", all, one);
    }
    return unmet.size() > maxNamedUnmet
        ? Message::tr("{}; and {} more", all, unmet.size() - maxNamedUnmet)
        : all;
}

} // namespace opwright::runner
