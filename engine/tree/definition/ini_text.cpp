#include "tree/definition/ini_text.h"

#include "core/text.h"
#include "tree/definition/signature.h"
#include "tree/definition/type_names.h"

#include <algorithm>

namespace opwright::tree {
namespace {

void addList(Settings& lines, std::string key, const TypeList& list)
{
    std::vector<std::string> words;
    words.reserve(list.items.size());
    for (const Word& item : list.items)
        words.push_back(item.text);
    if (!words.empty())
        lines.emplace_back(std::move(key), joined(words, ","));
}

void addPort(Settings& lines, const std::string& group, const Port& port)
{
    const bool isVirtual = port.paramType == "virtual";
    lines.emplace_back(group + "name", port.name.text);
    addList(lines, group + "dtype", port.dtypes);
    addList(lines, group + "for_bin_dtype", port.binaryDtypes);
    addList(lines, group + "format", port.formats);
    addList(lines, group + "for_bin_format", port.binaryFormats);
    addList(lines, group + "unknownshape_format", port.unknownShapeFormats);
    lines.emplace_back(group + "shape", "all");
    lines.emplace_back(group + "paramType", isVirtual ? "optional" : port.paramType);
    if (isVirtual)
        lines.emplace_back(group + "virtual", "true");
    if (!port.valueDepend.empty())
        lines.emplace_back(group + "valueDepend", port.valueDepend);
    if (!port.initValue.empty())
        lines.emplace_back(group + "initValue", port.initValue);
    if (port.shapeDependsOnCompute)
        lines.emplace_back(group + "outputShapeDependOnCompute", "true");
}

void addAttributes(Settings& lines, const std::vector<Attribute>& attributes)
{
    std::vector<std::string> names;
    names.reserve(attributes.size());
    for (const Attribute& attribute : attributes)
        names.push_back(attribute.name.text);
    if (!names.empty())
        lines.emplace_back("attr.list", joined(names, ","));
    for (const Attribute& attribute : attributes) {
        const std::string group = "attr_" + attribute.name.text + '.';
        lines.emplace_back(group + "type", attribute.type);
        lines.emplace_back(group + "value", "all");
        lines.emplace_back(group + "paramType", attribute.required ? "required" : "optional");
        if (!attribute.required)
            lines.emplace_back(group + "defaultValue", attribute.defaultValue);
    }
}

/// Builds after CANN 8 add two settings, and are the only ones that know the later chips.
bool needsLaterBuild(std::string_view family)
{
    return !family.starts_with("ascend310") && !family.starts_with("ascend610")
        && family != "ascend910" && family != "ascend910b" && family != "ascend910_93";
}

void addSettings(Settings& lines, const Definition& definition, const ChipConfig& config)
{
    lines.insert(lines.end(), config.settings.begin(), config.settings.end());
    const auto byDefault = [&](const std::string& key, const std::string& value) {
        if (std::ranges::count(config.settings, key, &Settings::value_type::first) == 0)
            lines.emplace_back(key, value);
    };
    if (definition.fallsBack)
        byDefault("aclnnSupport.value", "support_aclnn");
    if (needsLaterBuild(config.soc.text)) {
        byDefault("prebuildPattern.value", "Opaque");
        // The vendor's generator takes that setting for a core type.
        if (std::ranges::count(config.settings, "jitCompile.flag", &Settings::value_type::first)
            == 0)
            byDefault("coreType.value", "AiCore");
    }
    byDefault("opFile.value", snakeCase(definition.opType.text));
    byDefault("opInterface.value", snakeCase(definition.opType.text));
    std::vector<std::string> contexts;
    while (contexts.size() < definition.hcclGroups.size())
        contexts.push_back(formatted("mc2_context_{}", contexts.size()));
    if (!contexts.empty())
        lines.emplace_back("mc2.ctx", joined(contexts, ","));
}

} // namespace

Result<std::string> iniText(const Definition& definition, const ChipConfig& config)
{
    if (const std::optional<Place>& place = definition.unread)
        return inputError(Message::tr(
            "{}:{}: this part of {} cannot be read without running it", place->source->path(),
            place->source->position(place->range.begin).line, definition.opType.text));
    const Signature signature = signatureOf(definition, &config);
    if (signature.combinations == 0)
        return inputError(Message::tr("the dtype and format lists of {} make no combinations on "
                                      "{}; 'opwright check' shows where they differ",
                                      definition.opType.text, config.soc.text));
    Settings lines;
    for (const bool output : {false, true}) {
        std::size_t index = 0;
        for (const Port& port : signature.side(output))
            addPort(lines, formatted("{}{}.", output ? "output" : "input", index++), port);
    }
    addAttributes(lines, definition.attributes);
    addSettings(lines, definition, config);

    std::string text = formatted("[{}]\n", definition.opType.text);
    for (const auto& [key, value] : lines) {
        if (containsAny(key + value, {"\n", "\r"}))
            return inputError(Message::tr(
                "{} contains a line break, which an ini file cannot store", abridged(key)));
        text += formatted("{}={}\n", key, value);
    }
    return text;
}

} // namespace opwright::tree
