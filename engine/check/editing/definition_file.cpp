#include "check/editing/definition_file.h"

#include "check/subject.h"
#include "core/soc.h"
#include "ini/json_writer.h"
#include "ini/reader.h"
#include "tree/definition/ini_text.h"
#include "tree/definition/reader.h"

namespace opwright::check {

const tree::Definition* DefinitionFile::definitionNear(std::size_t offset) const
{
    const tree::Definition* found = definitions.empty() ? nullptr : definitions.data();
    for (const tree::Definition& definition : definitions) {
        if (definition.opType.place.range.begin <= offset)
            found = &definition;
    }
    return found;
}

DefinitionFile readDefinitionFile(const Source& source, tree::Snapshot snapshot)
{
    DefinitionFile file{.source = source, .snapshot = std::move(snapshot)};
    if (!tree::mayHoldDefinition(source->bytes()))
        return file;
    const tree::Operator around{.folder = tree::operatorFolderOf(source->path())};
    Workspace workspace(file.snapshot);
    Subject subject(around, workspace);
    file.definitions = tree::readDefinitions(subject.unitOf(source).tokens);
    return file;
}

const tree::ChipConfig* usualConfig(const tree::Definition& definition)
{
    const tree::ChipConfig* config = tree::configFor(definition, defaultSoc().family);
    return config != nullptr || definition.configs.empty() ? config : definition.configs.data();
}

Result<std::string> opInfoJson(const tree::Definition& definition, const tree::ChipConfig& config)
{
    const Result<ini::File> file = tree::iniText(definition, config).and_then([](std::string text) {
        return ini::readIni(makeSource({}, std::move(text)), ini::Dialect::AiCore);
    });
    if (!file)
        return Failure(file.error());
    std::vector<const ini::Operator*> operators;
    operators.reserve(file->operators.size());
    for (const ini::Operator& op : file->operators)
        operators.push_back(&op);
    return ini::operatorsJson(operators);
}

} // namespace opwright::check
