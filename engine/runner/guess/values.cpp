#include "runner/guess/values.h"

#include "core/files.h"
#include "core/text.h"
#include "runner/child/case_list.h"
#include "runner/constants.h"

#include <algorithm>
#include <numeric>

namespace opwright::runner {
namespace {

constexpr std::size_t maxWords = 24;
constexpr std::size_t maxWordLength = 24;

using Integers = std::vector<std::int64_t>;

void addWordsOf(std::string_view line, std::vector<std::string>& words)
{
    if (!containsAny(line, {"==", "!=", "cmp(", "compare(", "{\""}))
        return;
    const std::vector<std::string_view> pieces = split(line, '"');
    for (std::size_t index = 1; index + 1 < pieces.size(); index += 2) {
        const std::string_view word = pieces[index];
        if (!word.empty() && word.size() <= maxWordLength && words.size() < maxWords
            && std::ranges::all_of(word, isNameCharacter) && std::ranges::count(words, word) == 0)
            words.emplace_back(word);
    }
}

/// A list keeps its length where it has one, since callers check that before the operator does.
std::vector<AttributeValue> likelyLists(const Integers& current, std::size_t rank)
{
    if (!current.empty())
        return {Integers(current.size(), 1), Integers(current.size(), 2),
                Integers(current.size(), 0)};
    Integers axes(rank);
    std::iota(axes.begin(), axes.end(), 0);
    return {Integers{1}, Integers{0}, Integers{-1}, Integers(2, 1), Integers(rank, 1), axes};
}

} // namespace

std::optional<std::size_t> listLengthAttribute(const Request& request, const Definition& definition)
{
    const auto found = std::ranges::find(request.attributes, "N", &Attribute::name);
    if (found == request.attributes.end() || !std::holds_alternative<std::int64_t>(found->value)
        || std::ranges::count(definition.inputs, Port::Presence::Dynamic, &Port::presence) == 0)
        return std::nullopt;
    return found - request.attributes.begin();
}

Request withListLength(Request request, const Definition& definition)
{
    const std::optional<std::size_t> length = listLengthAttribute(request, definition);
    const std::vector<std::uint32_t> counts = tensorsPerInput(request, definition.inputs);
    const auto list = static_cast<std::size_t>(
        std::ranges::find(definition.inputs, Port::Presence::Dynamic, &Port::presence)
        - definition.inputs.begin());
    if (length && list < counts.size())
        request.attributes[*length].value = std::int64_t{counts[list]};
    return request;
}

std::vector<std::string> comparedWords(const Operator& target, const Program& program)
{
    std::vector<std::string> words;
    for (const std::string& file : program.build.files) {
        if (!file.starts_with(target.folder()))
            continue;
        const std::string text = readFile(file).value_or("");
        for (const std::string_view line : split(text, '\n'))
            addWordsOf(line, words);
    }
    return words;
}

std::vector<AttributeValue> likelyValues(const AttributeValue& current, std::size_t rank,
                                         std::span<const std::string> words)
{
    std::vector<AttributeValue> values;
    if (std::holds_alternative<std::int64_t>(current)) {
        for (const std::int64_t number : {1, 2, 0, -1, 3, 4, 64})
            values.emplace_back(number);
    } else if (std::holds_alternative<double>(current)) {
        values = {1.0, 0.5, 0.0, -1.0};
    } else if (const bool* flag = std::get_if<bool>(&current)) {
        values = {!*flag};
    } else if (std::holds_alternative<std::string>(current)) {
        values.assign(words.begin(), words.end());
    } else if (const Integers* list = std::get_if<Integers>(&current)) {
        values = likelyLists(*list, rank);
    } else if (const auto* reals = std::get_if<std::vector<double>>(&current)) {
        values = {std::vector<double>(std::max<std::size_t>(reals->size(), 1), 1.0)};
    } else if (const auto* flags = std::get_if<std::vector<bool>>(&current)) {
        for (const bool each : {true, false})
            values.emplace_back(std::vector<bool>(std::max<std::size_t>(flags->size(), 1), each));
    } else {
        values = {std::vector<Integers>(rank, Integers{1, 1})};
    }
    std::erase(values, current);
    return values;
}

std::vector<Tensor> likelyConstants(const Tensor& input, const Shape& lead)
{
    std::string extents;
    std::string ones;
    std::string reversedAxes;
    for (std::size_t axis = 0; axis < lead.size(); ++axis) {
        extents += formatted("{} ", lead[axis]);
        ones += "1 ";
        reversedAxes += formatted("{} ", lead.size() - 1 - axis);
    }
    std::vector<Tensor> tensors;
    for (const std::string& values :
         {std::string("1"), std::string("0"), extents, ones, ones + ones, reversedAxes})
        tensors.push_back(withConstant(input, values).value_or(filledConstant(input, "1")));
    return tensors;
}

} // namespace opwright::runner
