#include "scaffold/new_operator.h"

#include "core/files.h"
#include "core/naming.h"
#include "core/text.h"

#include <algorithm>
#include <filesystem>

namespace opwright::scaffold {
namespace {

using Ports = std::vector<Port>;
using Lines = std::vector<std::string>;

constexpr std::string_view boolHelper = R"(
// Copies and vector instructions take a bool as a byte.
template <typename T> struct Stored { using Type = T; };
template <> struct Stored<bool> { using Type = int8_t; };
)";

std::string inCapitals(std::string text)
{
    for (char& c : text)
        c = static_cast<char>(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
    return text;
}

/// As in "ge::DT_FLOAT16".
std::string codeOf(Dtype dtype)
{
    switch (dtype) {
    case Dtype::Float32: return "ge::DT_FLOAT";
    case Dtype::Float64: return "ge::DT_DOUBLE";
    case Dtype::BFloat16: return "ge::DT_BF16";
    default: return "ge::DT_" + inCapitals(std::string(dtypeName(dtype)));
    }
}

bool hasBool(const Port& port)
{
    return std::ranges::count(port.dtypes, Dtype::Bool) > 0;
}

/// `pattern` for each port, with `{0}` as its name and `{1}` as its type in the kernel.
std::string forEach(const Ports& ports, std::string_view pattern, std::string_view separator)
{
    Lines pieces;
    for (const Port& port : ports)
        pieces.push_back(
            fmt::format(fmt::runtime(pattern), port.name, inCamelCase(port.name) + "Element"));
    return joined(pieces, separator);
}

/// The same as lines of a member function.
std::string statements(const Ports& ports, std::string_view pattern)
{
    return forEach(ports, formatted("        {}", pattern), "\n");
}

std::string portDefinitions(const Ports& ports, std::string_view side)
{
    Lines lines;
    for (const Port& port : ports) {
        Lines codes(port.dtypes.size());
        std::ranges::transform(port.dtypes, codes.begin(), codeOf);
        lines.push_back(formatted("        this->{0}(\"{1}\")\n"
                                  "            .ParamType(REQUIRED)\n"
                                  "            .DataType({{{2}}})\n"
                                  "            .Format({{{3}}})\n"
                                  "            .UnknownShapeFormat({{{3}}}){4};",
                                  side, port.name, joined(codes, ", "),
                                  joined(Lines(codes.size(), "ge::FORMAT_ND"), ", "),
                                  side == "Input" ? "\n            .AutoContiguous()" : ""));
    }
    return joined(lines, "\n");
}

Ports::const_iterator inputLike(const Port& output, const Spec& spec)
{
    return std::ranges::find(spec.inputs, output.dtypes, &Port::dtypes);
}

std::string dtypeInference(const Spec& spec)
{
    Lines lines;
    for (std::size_t index = 0; index < spec.outputs.size(); ++index) {
        const Port& output = spec.outputs[index];
        const auto set = [&](const std::string& dtype) {
            return formatted("    context->SetOutputDataType({}, {});", index, dtype);
        };
        if (const auto like = inputLike(output, spec); like != spec.inputs.end()) {
            lines.push_back(
                set(formatted("context->GetInputDataType({})", like - spec.inputs.begin())));
            continue;
        }
        lines.push_back(set(codeOf(output.dtypes.front())));
        for (std::size_t column = 1; column < output.dtypes.size(); ++column) {
            Lines tests;
            for (const Port& input : spec.inputs)
                tests.push_back(formatted("context->GetInputDataType({}) == {}", tests.size(),
                                          codeOf(input.dtypes[column])));
            if (output.dtypes[column] != output.dtypes.front())
                lines.push_back(formatted("    if ({})\n    {}", joined(tests, "\n        && "),
                                          set(codeOf(output.dtypes[column]))));
        }
    }
    lines.emplace_back("    return ge::GRAPH_SUCCESS;");
    return joined(lines, "\n");
}

std::string computation(const Port& output, const Spec& spec)
{
    const auto like = inputLike(output, spec);
    if (like == spec.inputs.end())
        return statements({output},
                          "Duplicate({0}Local.template ReinterpretCast<int16_t>(), int16_t(0), "
                          "(count * sizeof({1}) + 1) / 2);");
    const bool addable = std::ranges::all_of(output.dtypes, [](Dtype dtype) {
        return dtype == Dtype::Float16 || dtype == Dtype::Float32 || dtype == Dtype::Int16
            || dtype == Dtype::Int32;
    });
    if (addable && like == spec.inputs.begin() && spec.inputs.size() > 1
        && spec.inputs[1].dtypes == output.dtypes)
        return formatted("        Add({}Local, {}Local, {}Local, count);", output.name, like->name,
                         spec.inputs[1].name);
    return formatted("        DataCopy({}Local, {}Local, (count + 31) / 32 * 32);", output.name,
                     like->name);
}

Blanks hostBlanks(const Spec& spec)
{
    Lines configs;
    for (const std::string& family : spec.families)
        configs.push_back(formatted("        this->AICore().AddConfig(\"{}\", config);", family));
    return {
        {"inputCount", std::to_string(spec.inputs.size())},
        {"outputCount", std::to_string(spec.outputs.size())},
        {"definePorts",
         portDefinitions(spec.inputs, "Input") + '\n' + portDefinitions(spec.outputs, "Output")},
        {"addConfigs", joined(configs, "\n")},
        {"inferDtypes", dtypeInference(spec)}};
}

Blanks kernelBlanks(const Spec& spec, const std::string& bufferCount)
{
    const Ports& inputs = spec.inputs;
    const Ports& outputs = spec.outputs;
    Ports all = inputs;
    all.insert(all.end(), outputs.begin(), outputs.end());
    Lines macros;
    for (const Port& port : all) {
        const std::string macro = "DTYPE_" + inCapitals(port.name);
        macros.push_back(hasBool(port) ? formatted("Ns{}::Stored<{}>::Type", spec.name, macro)
                                       : macro);
    }
    Lines computations;
    for (const Port& output : outputs)
        computations.push_back(computation(output, spec));
    const bool roomy = std::max(inputs.size(), outputs.size()) * 2 <= maxPorts;
    return {
        {"bufferCount", roomy ? "2" : "1"},
        {"boolHelper", std::string(std::ranges::any_of(all, hasBool) ? boolHelper : "")},
        {"parameters", forEach(all, "GM_ADDR {0}", ", ")},
        {"arguments", forEach(all, "{0}", ", ")},
        {"dtypeMacros", joined(macros, ", ")},
        {"typeParameters", forEach(all, "typename {1}", ", ")},
        {"setGlobals",
         statements(all, "{0}Gm_.SetGlobalBuffer((__gm__ {1}*){0} + shareStart, length_);")},
        {"initBuffers",
         statements(
             all, "pipe_.InitBuffer({0}Queue_, " + bufferCount + ", tileLength_ * sizeof({1}));")},
        {"loads", statements(inputs, "Load({0}Queue_, {0}Gm_[offset], count);")},
        {"takeTensors",
         statements(inputs, "LocalTensor<{1}> {0}Local = {0}Queue_.template DeQue<{1}>();") + '\n'
             + statements(outputs,
                          "LocalTensor<{1}> {0}Local = {0}Queue_.template AllocTensor<{1}>();")},
        {"computations", joined(computations, "\n")},
        {"releaseTensors",
         statements(outputs, "{0}Queue_.EnQue({0}Local);") + '\n'
             + statements(inputs, "{0}Queue_.FreeTensor({0}Local);")},
        {"stores", statements(outputs, "Store({0}Queue_, {0}Gm_[offset], count);")},
        {"members",
         joined(Lines{forEach(inputs, "    TQue<TPosition::VECIN, 1> {0}Queue_;", "\n"),
                      forEach(outputs, "    TQue<TPosition::VECOUT, 1> {0}Queue_;", "\n"),
                      forEach(all, "    GlobalTensor<{1}> {0}Gm_;", "\n")},
                "\n")}};
}

Result<> requireRoom(const std::string& folder, const Files& files)
{
    if (folder.empty())
        return usageError(Message::tr("name a folder for the new operator"));
    Lines paths{"op_host", "op_kernel"};
    for (const auto& [path, text] : files)
        paths.push_back(path);
    for (const std::string& path : paths) {
        std::error_code ignored;
        if (exists(std::filesystem::symlink_status(folder + '/' + path, ignored)))
            return ioError(Message::tr("{} already holds {}, so nothing was written; choose a "
                                       "new folder",
                                       folder, path));
    }
    return {};
}

} // namespace

Result<Files> operatorFiles(const Spec& spec)
{
    return settled(spec).map([](const Spec& whole) {
        const std::string name = inSnakeCase(whole.name);
        Blanks blanks{{"Type", whole.name}, {"name", name}, {"NAME", inCapitals(name)}};
        blanks.merge(hostBlanks(whole));
        blanks.merge(kernelBlanks(whole, inCapitals(name) + "_BUFFER_COUNT"));
        return filledTemplates("new_operator", blanks);
    });
}

Result<std::vector<std::string>> writeOperator(const Spec& spec, const std::string& folder)
{
    return operatorFiles(spec).and_then([&](const Files& files) {
        return requireRoom(folder, files).and_then([&] { return writeInto(folder, files); });
    });
}

} // namespace opwright::scaffold
