#include "tree/definition/reader.h"

#include "core/text.h"
#include "tree/definition/calls.h"
#include "tree/definition/expressions.h"
#include "tree/definition/signature.h"

namespace opwright::tree {
namespace {

/// Each may take the reading's whole allowance of work.
constexpr std::size_t maxDefinitionsPerFile = 256;
constexpr std::size_t maxRegisteredConfigs = 64;

constexpr std::string_view configMacro = "REGISTER_OP_AICORE_CONFIG";

void markCutShort(Definition& definition, const cpp::Token* place)
{
    definition.hasAllNames = false;
    if (!definition.unread)
        definition.unread = place != nullptr ? placeOf(*place) : definition.opType.place;
}

/// `function` gives the config.
void addRegisteredConfig(Definition& definition, const cpp::Token& soc, cpp::Tokens function,
                         const cpp::Outline& outline)
{
    Machine machine(outline, definition);
    const Value* made = Calls(machine).callValue(
        *Expressions(machine, *machine.globals).evaluate(function), {soc, {}});
    if (machine.heap.stopped() || !made->is(Value::Kind::Config)) {
        markCutShort(definition, &soc);
        return;
    }
    definition.configs.push_back(*made->config);
    definition.configs.back().soc = {std::string(soc.text), placeOf(soc)};
}

Definition readDefinition(const cpp::Token& type, const cpp::Outline& outline)
{
    Definition definition;
    definition.opType = {std::string(type.text), placeOf(type)};
    Machine machine(outline, definition);
    const auto aliases = outline.named(type.text, cpp::Declared::Kind::Alias);
    const bool isAlias = aliases.size() == 1 && !aliases.front()->body.empty();
    const auto classes = outline.named(isAlias ? aliases.front()->body.back().text : type.text,
                                       cpp::Declared::Kind::Class);
    if (classes.size() == 1) {
        const cpp::Declared& declared = *classes.front();
        definition.opType.place = placeOf(*declared.name);
        machine.allUncertain = declared.name->uncertain;
        Calls(machine).construct(
            declared,
            {machine.heap.make(
                {.kind = Value::Kind::Text, .token = &type, .text = definition.opType.text})});
    } else {
        machine.heap.stop(&type);
    }
    if (machine.heap.stopped())
        markCutShort(definition, machine.heap.stoppedAt());
    return definition;
}

} // namespace

std::vector<Definition> readDefinitions(cpp::Tokens tokens)
{
    const cpp::Outline outline(tokens);
    std::vector<Definition> definitions;
    for (std::size_t at = 0; at + 2 < tokens.size() && definitions.size() < maxDefinitionsPerFile;
         ++at) {
        if (tokens[at].is("OP_ADD") && tokens[at + 1].is("(") && tokens[at + 2].isIdentifier())
            definitions.push_back(readDefinition(tokens[at + 2], outline));
    }
    for (Definition& definition : definitions)
        addRegisteredConfigs(definition, tokens);
    return definitions;
}

void addRegisteredConfigs(Definition& definition, cpp::Tokens tokens)
{
    std::optional<cpp::Outline> outline;
    for (cpp::Cursor cursor(tokens); !cursor.atEnd() && definition.hasAllNames;) {
        if (!cursor.next().is(configMacro))
            continue;
        // As in `Add, ascend310p, function`.
        const cpp::Tokens arguments = cursor.group();
        if (arguments.size() < 5 || !arguments[0].is(definition.opType.text)
            || configFor(definition, arguments[2].text) != nullptr)
            continue;
        if (!outline)
            outline.emplace(tokens);
        if (definition.configs.size() < maxRegisteredConfigs)
            addRegisteredConfig(definition, arguments[2], arguments.subspan(4), *outline);
        else
            markCutShort(definition, &arguments[2]);
    }
}

bool mayHoldDefinition(std::string_view text)
{
    return containsAny(text, {"OP_ADD", configMacro});
}

} // namespace opwright::tree
