#include "check/check.h"
#include "check/editing/assistance.h"
#include "check/editing/combinations.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/blend_operator.h"

namespace opwright::fuzz {
namespace {

/// Checks a sound operator in which `text` stands for one file. No file is on disk.
void checkWith(std::string_view replaced, const std::string& text)
{
    tree::Operator target{.folder = "/none"};
    tree::Snapshot snapshot;
    for (const auto& [name, sound] : test::blend::files()) {
        const std::string path = "/none/" + name;
        target.files.push_back({tree::partOf(path, target.folder), path});
        snapshot.overlay(makeSource(path, name == replaced ? text : sound));
    }
    inspect(check::checkOperator(target, snapshot));
}

void edit(const std::string& text)
{
    const check::DefinitionFile file =
        check::readDefinitionFile(makeSource("/none/a_def.cpp", text));
    check::completeDefinition(text, file.definitionNear(0));
    check::describeDefinitionAt(file, text.size() / 2);
    for (const tree::Definition& definition : file.definitions) {
        const tree::ChipConfig* config = check::usualConfig(definition);
        if (config != nullptr && check::opInfoJson(definition, *config))
            require(definition.complete());
        if (const auto edits = check::removeCombination(file, definition, config, 0))
            require(applyEdits(text, *edits).size() < text.size());
    }
}

} // namespace

/// The bytes go into each file of the operator in turn, where their first two say. Most inputs thus
/// stay near enough to a sound file to reach the rules.
void run(std::string_view bytes)
{
    if (bytes.size() < 2)
        return;
    const auto share = static_cast<unsigned char>(bytes[0]);
    const auto dropped = static_cast<unsigned char>(bytes[1]);
    for (auto [name, text] : test::blend::files()) {
        text.replace(text.size() * share / 256, dropped, bytes.substr(2));
        checkWith(name, text);
        if (name == test::blend::definitionPath)
            edit(text);
    }
}

} // namespace opwright::fuzz
