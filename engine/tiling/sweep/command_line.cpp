#include "tiling/sweep/command_line.h"

#include "core/text.h"
#include "tiling/attribute_text.h"
#include "tiling/case_options.h"
#include "tiling/request_json.h"

namespace opwright::tiling {

namespace {

/// What turns the function's example into `request`: single options where they can, else JSON.
CaseOptions optionsFor(const Description& description, const Request& request)
{
    CaseOptions options;
    if (!request.inputs.empty()) {
        options.shape = shapeText(request.inputs.front().shape);
        options.dtype = dtypeName(request.inputs.front().dtype);
    }
    for (const Attribute& attribute : request.attributes)
        options.attributes.push_back(attribute.name + '=' + attributeText(attribute.value));
    const Soc preset = presetOf(request.soc);
    options.soc = preset.name;
    if (request.soc.ubBytes != preset.ubBytes)
        options.ub = sizeText(static_cast<std::int64_t>(request.soc.ubBytes));
    if (request.soc.cores != preset.cores)
        options.cores = std::to_string(request.soc.cores);

    if (applyOptions(description, description.example, options).value_or(Request()) == request)
        return options;
    return {.json = compactJson(toJson(request))};
}

/// A space, the flag and its quoted value; nothing without a value.
std::string flagText(std::string_view flag, const std::optional<std::string>& value)
{
    return value ? formatted(" {} {}", flag, shellWord(*value)) : std::string();
}

std::string caseFlags(const CaseOptions& options)
{
    std::string text = flagText("--case", options.json) + flagText("--shape", options.shape);
    for (const std::string& assignment : options.attributes) {
        constexpr std::string_view dim = "dim=";
        text += assignment.starts_with(dim) ? flagText("--dim", assignment.substr(dim.size()))
                                            : flagText("--attr", assignment);
    }
    return text + flagText("--dtype", options.dtype) + flagText("--soc", options.soc)
        + flagText("--ub", options.ub) + flagText("--cores", options.cores);
}

} // namespace

std::string sweepCommand(const Description& description, const SweepSpec& spec)
{
    std::string command = "opwright sweep";
    if (!description.folder.empty())
        command += ' ' + shellWord(description.folder);
    if (!spec.base.opType.empty())
        command += flagText("--op-type", spec.base.opType);
    command += caseFlags(optionsFor(description, spec.base));
    for (const Axis& axis : spec.axes)
        command += flagText("--over", axisText(axis));
    command += flagText("--lines", linesText(spec.lines));
    if (!spec.measures.empty())
        command += flagText("--measure", joined(spec.measures, ","));
    return command + " --format csv";
}

std::string caseCommand(const Description& description, const Request& request)
{
    const CaseOptions options = optionsFor(description, request);
    if (description.folder.empty() && !options.json)
        return "opwright cross" + caseFlags(options);
    const Knob cores{Knob::Kind::Cores};
    SweepSpec spec{request, {{cores, request.soc.cores, request.soc.cores}}, {}, {}};
    for (const Measure& measure : description.measures)
        spec.measures.push_back(measure.key);
    return sweepCommand(description, spec);
}

} // namespace opwright::tiling
