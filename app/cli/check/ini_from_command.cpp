#include "app/cli/check/check_commands.h"
#include "app/cli/output.h"
#include "core/atomic_write.h"
#include "core/soc.h"
#include "core/text.h"
#include "tree/definition/ini_text.h"
#include "tree/definition/signature.h"

#include <algorithm>

namespace opwright::cli {
namespace {

/// The family that is asked for. Unasked it is the default chip's if that is listed, or the first.
Result<std::string> chooseFamily(const FoundDefinitions& found, const Arguments& arguments)
{
    std::vector<std::string> listed;
    for (const auto& [folder, definition] : found.definitions) {
        for (const tree::ChipConfig& config : definition.configs) {
            if (std::ranges::count(listed, config.soc.text) == 0)
                listed.push_back(config.soc.text);
        }
    }
    if (listed.empty())
        return inputError(Message::tr("no definition in {} adds a chip with AddConfig, so the "
                                      "build makes no AI Core ini",
                                      arguments.value("DIR")));
    const auto isListed = [&](const std::string& name) {
        return std::ranges::count(listed, name) > 0;
    };
    if (!arguments.has("--soc")) {
        std::string chosen = isListed(defaultSoc().family) ? defaultSoc().family : listed.front();
        if (listed.size() > 1)
            printStatus(Message::tr("This is the ini for {}. --soc chooses among {}.", chosen,
                                    joined(listed, ", ")));
        return chosen;
    }
    const std::string asked = arguments.value("--soc");
    const Result<Soc> soc = findSoc(asked);
    std::string family = soc && !isListed(asked) ? soc->family : lowered(asked);
    if (isListed(family))
        return family;
    if (!soc && findSocFamily(family) == nullptr)
        return Failure(soc.error());
    return inputError(Message::tr("no definition in {} adds {}; these are added: {}",
                                  arguments.value("DIR"), family, joined(listed, ", ")));
}

Result<std::string> iniOfAll(const FoundDefinitions& found, const Arguments& arguments)
{
    // The chips of a definition that was read in part are not known.
    for (const auto& [folder, definition] : found.definitions) {
        if (!definition.hasAllNames)
            return tree::iniText(definition, {});
    }
    Result<std::string> family = chooseFamily(found, arguments);
    if (!family)
        return family;
    std::multimap<std::string, std::string> sections;
    for (const auto& [folder, definition] : found.definitions) {
        const tree::ChipConfig* config = tree::configFor(definition, *family);
        if (config == nullptr)
            continue;
        Result<std::string> section = tree::iniText(definition, *config);
        if (!section)
            return section;
        sections.emplace(definition.opType.text, std::move(*section));
    }
    std::string text;
    for (const auto& [type, section] : sections)
        text += section;
    return text;
}

Result<> writeIni(const FoundDefinitions& found, const std::string& path, const std::string& text)
{
    std::vector<std::string> inputs;
    inputs.reserve(found.definitions.size());
    for (const auto& [folder, definition] : found.definitions)
        inputs.push_back(definition.opType.place.source->path());
    return requireApart(path, inputs).and_then([&] { return writeFile(path, text); });
}

Exit runIniFrom(const Arguments& arguments)
{
    const FoundDefinitions found = definitionsAt({arguments.value("DIR")});
    if (!found.failures.empty())
        return fail(found.failures.front());
    const Result<std::string> text = iniOfAll(found, arguments);
    if (!text)
        return fail(text.error());
    if (!arguments.has("--output"))
        print(*text);
    else if (const Result<> written = writeIni(found, arguments.value("--output"), *text); !written)
        return fail(written.error());
    return Exit::Done;
}

} // namespace

Command iniFromCommand()
{
    return {.name = "from",
            .summary = "Write the AI Core ini that the vendor's build generates from a definition.",
            .details =
                "The definition is read, not run. A tree gives one ini with all its operators "
                "for the\nchip, in the order of their names.",
            .examples = {"opwright ini from resources/examples/add_bias"},
            .options = {{.names = "DIR",
                         .valueName = "DIR",
                         .help = "An operator, any path in one, or a tree",
                         .required = true},
                        {.names = "--soc",
                         .valueName = "SOC",
                         .help = "The chip or its family; by default ascend910b, or else the first "
                                 "chip that the definition adds"},
                        {.names = "-o,--output",
                         .valueName = "OUT.ini",
                         .help = "The file to write, in place of standard output"}},
            .run = runIniFrom};
}

} // namespace opwright::cli
