#include "app/cli/check/check_commands.h"
#include "app/cli/output.h"
#include "app/cli/table.h"
#include "check/editing/definition_file.h"
#include "core/json.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::cli {
namespace {

std::vector<std::string> wordsIn(const tree::TypeList& list)
{
    std::vector<std::string> words;
    words.reserve(list.items.size());
    for (const tree::Word& item : list.items)
        words.push_back(item.text);
    return words;
}

std::vector<std::string> chipsOf(const tree::Definition& definition)
{
    std::vector<std::string> names;
    names.reserve(definition.configs.size());
    for (const tree::ChipConfig& config : definition.configs)
        names.push_back(config.soc.text);
    return names;
}

/// The operator's own ports, or a chip's where those leave their lists to the chips.
tree::Signature commonSignature(const tree::Definition& definition)
{
    tree::Signature own = tree::signatureOf(definition, nullptr);
    return own.combinations > 0 ? own
                                : tree::signatureOf(definition, check::usualConfig(definition));
}

Json portsJson(const std::vector<tree::Port>& ports)
{
    Json list = Json::array();
    for (const tree::Port& port : ports) {
        Json& entry = list.emplace_back(Json{{"name", port.name.text},
                                             {"paramType", port.paramType},
                                             {"dtypes", wordsIn(port.dtypes)},
                                             {"formats", wordsIn(port.formats)}});
        if (!port.valueDepend.empty())
            entry["valueDepend"] = port.valueDepend;
    }
    return list;
}

Json definitionJson(const std::string& folder, const tree::Definition& definition)
{
    const tree::Signature common = commonSignature(definition);
    Json json = {{"opType", definition.opType.text},
                 {"folder", folder},
                 {"file", definition.opType.place.source->path()},
                 {"complete", definition.complete()},
                 {"aicpu", !definition.aicpuSettings.empty()},
                 {"socs", chipsOf(definition)},
                 {"inputs", portsJson(common.inputs)},
                 {"outputs", portsJson(common.outputs)},
                 {"attrs", Json::array()},
                 {"configs", Json::array()}};
    for (const tree::Attribute& attribute : definition.attributes) {
        Json& entry = json["attrs"].emplace_back(Json{{"name", attribute.name.text},
                                                      {"type", attribute.type},
                                                      {"required", attribute.required}});
        if (!attribute.required)
            entry["default"] = attribute.defaultValue;
    }
    for (const tree::ChipConfig& config : definition.configs) {
        const tree::Signature signature = tree::signatureOf(definition, &config);
        json["configs"].push_back({{"soc", config.soc.text},
                                   {"inputs", portsJson(signature.inputs)},
                                   {"outputs", portsJson(signature.outputs)}});
    }
    if (const std::optional<tree::Place>& place = definition.unread)
        json["unread"] = {{"file", place->source->path()},
                          {"line", place->source->position(place->range.begin).line}};
    return json;
}

std::string portsText(const tree::Signature& signature)
{
    TextRows rows;
    for (const bool output : {false, true}) {
        std::size_t index = 0;
        for (const tree::Port& port : signature.side(output)) {
            std::vector<std::string>& row = rows.emplace_back(wordsIn(port.dtypes));
            row.insert(row.begin(),
                       {formatted("{}{}", output ? "output" : "input", index++), port.name.text,
                        port.paramType});
            std::vector<std::string> formats = wordsIn(port.formats);
            if (std::ranges::count(formats, "ND") == std::ssize(formats))
                continue;
            formats.insert(formats.begin(), 3, "");
            rows.push_back(std::move(formats));
        }
    }
    return alignedText(rows, {.indent = "  "});
}

std::string attributesText(const tree::Definition& definition)
{
    TextRows rows;
    for (const tree::Attribute& attribute : definition.attributes)
        rows.push_back({formatted("attr{}", rows.size()), attribute.name.text, attribute.type,
                        attribute.required ? "required" : "= " + attribute.defaultValue});
    if (rows.empty())
        return {};
    return shown(Message::tr("Attributes:")) + '\n' + alignedText(rows, {.indent = "  "});
}

std::string definitionText(const tree::Definition& definition)
{
    std::string text =
        formatted("{}  {}\n", definition.opType.text, definition.opType.place.source->path());
    // Chips with the same ports are shown together.
    std::vector<std::pair<std::string, std::vector<std::string>>> groups;
    for (const tree::ChipConfig* config : tree::configsOf(definition)) {
        const std::string ports = portsText(tree::signatureOf(definition, config));
        auto group =
            std::ranges::find_if(groups, [&](const auto& each) { return each.first == ports; });
        if (group == groups.end())
            group = groups.insert(group, {ports, {}});
        if (config != nullptr)
            group->second.push_back(config->soc.text);
        else
            group->second.emplace_back(definition.isAicpuOnly() ? "AICPU"
                                                                : shown(Message::tr("no chip")));
    }
    for (const auto& [ports, chips] : groups)
        text += shown(Message::tr("Ports on {}:", joined(chips, ", "))) + '\n' + ports;
    text += attributesText(definition);
    if (const std::optional<tree::Place>& place = definition.unread)
        text += shown(Message::tr("Incomplete: {}:{} cannot be read without running it.",
                                  place->source->path(),
                                  place->source->position(place->range.begin).line))
            + '\n';
    return text;
}

Exit runDescribe(const Arguments& arguments)
{
    const FoundDefinitions found = definitionsAt(arguments.values("PATH"));
    if (arguments.value("--format") == "json") {
        Json operators = Json::array();
        for (const auto& [folder, definition] : found.definitions)
            operators.push_back(definitionJson(folder, definition));
        print(jsonText({{"operators", std::move(operators)}}));
    } else {
        std::vector<std::string> texts;
        texts.reserve(found.definitions.size());
        for (const auto& [folder, definition] : found.definitions)
            texts.push_back(definitionText(definition));
        print(joined(texts, "\n"));
    }
    Exit exit = Exit::Done;
    for (const Error& failure : found.failures)
        exit = std::max(exit, fail(failure));
    return exit;
}

} // namespace

Command describeCommand()
{
    return {
        .name = "describe",
        .summary = "Print what each definition declares, without running it.",
        .details =
            "Item n of every port's dtypes and formats is one combination.\n\n"
            "JSON: operators (opType, folder, file, complete, aicpu, socs, inputs, outputs,\n"
            "attrs, configs). A port has name, paramType, dtypes and formats, and an attribute\n"
            "name, type, required and default. Each of configs has soc, and the inputs and\n"
            "outputs on that chip. Where complete is false, unread has the file and line.",
        .examples = {"opwright describe resources/examples/add_bias"},
        .options = {{.names = "PATH",
                     .valueName = "PATH",
                     .help = "Files, operators or trees",
                     .takes = Option::Takes::Many,
                     .required = true},
                    formatOption()},
        .run = runDescribe};
}

} // namespace opwright::cli
