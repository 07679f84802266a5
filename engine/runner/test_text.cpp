#include "runner/test_text.h"

#include "core/text.h"
#include "runner/child/formats.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace opwright::runner {
namespace {

std::string bracedList(const auto& items, const auto& textOf)
{
    std::vector<std::string> texts;
    texts.reserve(std::size(items));
    for (const auto& item : items)
        texts.push_back(textOf(item));
    return '{' + joined(texts, ", ") + '}';
}

std::string cppLiteral(bool value)
{
    return value ? "true" : "false";
}

std::string cppLiteral(std::int64_t value)
{
    return value == std::numeric_limits<std::int64_t>::min() ? "INT64_MIN" : std::to_string(value);
}

std::string cppLiteral(double value)
{
    const auto single = static_cast<float>(value);
    if (!std::isfinite(single))
        return std::isnan(single) ? "NAN" : formatted("{}INFINITY", single < 0 ? "-" : "");
    const std::string digits = formatted("{}", single);
    return digits + (containsAny(digits, {".", "e"}) ? "f" : ".0f");
}

std::string cppLiteral(const std::string& value)
{
    std::string text = "\"";
    for (const char each : value) {
        const auto byte = static_cast<unsigned char>(each);
        text += byte < ' ' || byte > '~' || each == '"' || each == '\\' || each == '?'
            ? formatted("\\{:03o}", byte)
            : std::string(1, each);
    }
    return text + '"';
}

template <class Item>
std::string cppLiteral(const std::vector<Item>& values)
{
    return bracedList(values, [](const Item& value) { return cppLiteral(value); });
}

/// In the order of the alternatives of `AttributeValue`.
constexpr std::array<std::string_view, std::variant_size_v<tiling::AttributeValue>>
    cppAttributeTypes{"int64_t",
                      "float",
                      "bool",
                      "std::string",
                      "std::vector<int64_t>",
                      "std::vector<float>",
                      "std::vector<bool>",
                      "std::vector<std::vector<int64_t>>"};

std::string geDtypeText(Dtype dtype)
{
    if (dtype == Dtype::Float32)
        return "ge::DT_FLOAT";
    if (dtype == Dtype::BFloat16)
        return "ge::DT_BF16";
    if (dtypeName(dtype) == "float64")
        return "ge::DT_DOUBLE";
    std::string name(dtypeName(dtype));
    std::ranges::transform(name, name.begin(),
                           [](char each) { return static_cast<char>(std::toupper(each)); });
    return "ge::DT_" + name;
}

std::string geFormatText(const std::string& format)
{
    const std::string name = formatName(formatNumber(format).value_or(0));
    return isDigit(name.front()) ? formatted("static_cast<ge::Format>({})", name)
                                 : "ge::FORMAT_" + name;
}

/// Adds the arrays that hold the constants' values to `declarations`.
std::string tensorListText(std::span<const tiling::Tensor> tensors, std::string& declarations)
{
    std::string text = "        {\n";
    for (const tiling::Tensor& tensor : tensors) {
        text += formatted("            {{{{{}, {}}}, {}, {}",
                          cppLiteral(tensor.originShape.value_or(tensor.shape)),
                          cppLiteral(tensor.shape), geDtypeText(tensor.dtype),
                          geFormatText(tensor.format));
        if (tensor.constBytes) {
            const std::string name = formatted("bytesOfInput{}", &tensor - tensors.data());
            declarations += formatted("    alignas(8) uint8_t {}[{}] = {};\n", name,
                                      std::max<std::size_t>(tensor.constBytes->size(), 1),
                                      bracedList(*tensor.constBytes, [](char byte) {
                                          return std::to_string(static_cast<unsigned char>(byte));
                                      }));
            text += ", true, " + name;
        }
        text += "},\n";
    }
    return text + "        },\n";
}

std::string attributeListText(std::span<const tiling::Attribute> attributes, std::string_view space)
{
    if (attributes.empty())
        return {};
    std::string text = "        {\n";
    for (const tiling::Attribute& attribute : attributes)
        text += formatted(
            "            gert::TilingContextPara::OpAttr({}, "
            "Ops::{}::AnyValue::CreateFrom<{}>({})),\n",
            cppLiteral(attribute.name), space, cppAttributeTypes[attribute.value.index()],
            std::visit([](const auto& value) { return cppLiteral(value); }, attribute.value));
    return text + "        },\n";
}

/// What lies between the first `opening` and the next `closing`; empty if there is none.
std::string_view textBetween(std::string_view text, std::string_view opening, char closing)
{
    const std::size_t start = text.find(opening);
    const std::size_t end = text.find(closing, start);
    return end == std::string_view::npos
        ? ""
        : trimmed(text.substr(start + opening.size(), end - start - opening.size()));
}

/// The neighbours' first line that declares `compileInfo` and needs no other, or else an empty one.
std::string compileInfoLine(std::string_view neighbours)
{
    for (const std::string_view line : wordsOf(neighbours, "\r\n")) {
        const std::vector<std::string_view> words = wordsOf(line, " \t=;{");
        if (words.size() >= 2 && words[1] == "compileInfo" && words[0].ends_with("CompileInfo")
            && trimmed(line).ends_with(';'))
            return formatted("    {}\n", trimmed(line));
    }
    return "    struct {} compileInfo; // Put the operator's compile info here, if it has one.\n";
}

std::string testNameOf(const tiling::Request& request)
{
    if (request.inputs.empty())
        return "no_inputs";
    std::string name = formatted("{}_{}", dtypeName(request.inputs.front().dtype),
                                 shapeText(request.inputs.front().shape));
    std::ranges::replace_if(name, std::not_fn(isNameCharacter), '_');
    return "case_" + name;
}

std::string expectationText(const tiling::Plan& plan)
{
    if (!plan.ok)
        return "    ExecuteTestCase(para, ge::GRAPH_FAILED);\n";
    return formatted(
        "    uint64_t expectTilingKey = {}ULL;\n"
        "    std::string expectTilingData = \"{}\";\n"
        "    std::vector<size_t> expectWorkspaces = {};\n"
        "    ExecuteTestCase(para, ge::GRAPH_SUCCESS, expectTilingKey, expectTilingData, "
        "expectWorkspaces);\n",
        plan.tilingKey, tiling::expectTilingData(plan.tilingData),
        bracedList(plan.workspaces, [](std::uint64_t bytes) { return std::to_string(bytes); }));
}

} // namespace

std::string unitTestText(const std::string& opType, const tiling::Request& request,
                         const tiling::Plan& plan, std::string_view neighbours)
{
    const std::string_view fixture = textBetween(neighbours, "TEST_F(", ',');
    std::string suite = fixture.empty() ? opType + "Tiling" : std::string(fixture);
    std::ranges::replace_if(suite, std::not_fn(isNameCharacter), '_');
    std::string_view space = "Math";
    for (const std::string_view other : {"NN", "Cv", "Transformer"})
        space =
            neighbours.find(formatted("Ops::{}", other)) != std::string_view::npos ? other : space;

    std::string declarations = compileInfoLine(neighbours);
    std::string lists = tensorListText(request.inputs, declarations);
    lists += tensorListText(plan.outputs.empty() ? request.outputs : plan.outputs, declarations);
    lists += attributeListText(request.attributes, space);
    if (!request.irInstances.empty()) {
        const auto countText = [](std::uint32_t count) { return std::to_string(count); };
        lists +=
            formatted("        std::vector<uint32_t>{}, std::vector<uint32_t>{},\n",
                      bracedList(request.irInstances, countText),
                      bracedList(std::vector<std::uint32_t>(request.outputs.size(), 1), countText));
    }
    // A test gives the size of the whole UB, and a case what the tiling function is told.
    return formatted("{}({}, {})\n{{\n{}    gert::TilingContextPara para(\n        {},\n{}        "
                     "&compileInfo, {}, {}, {});\n{}}}\n",
                     fixture.empty() ? "TEST" : "TEST_F", suite, testNameOf(request), declarations,
                     cppLiteral(opType), lists, request.soc.cores,
                     request.soc.ubBytes + request.soc.familyFacts().keptBytes, request.tilingCap,
                     expectationText(plan));
}

} // namespace opwright::runner
