#include "tree/definition/reader.h"

#include "tree/definition/calls.h"

namespace opwright::tree {
namespace {

/// Each may take the reading's whole allowance of work.
constexpr std::size_t maxDefinitionsPerFile = 256;

Definition readDefinition(const cpp::Token& type, const cpp::Outline& outline)
{
    Definition definition;
    definition.opType = {std::string(type.text), placeOf(type)};
    Machine machine(outline, definition);
    const auto classes = outline.named(type.text, cpp::Declared::Kind::Class);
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
    if (machine.heap.stopped()) {
        const cpp::Token* place = machine.heap.stoppedAt();
        definition.hasAllNames = false;
        if (!definition.unread)
            definition.unread = place != nullptr ? placeOf(*place) : definition.opType.place;
    }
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
    return definitions;
}

bool mayHoldDefinition(std::string_view text)
{
    return text.find("OP_ADD") != std::string_view::npos;
}

} // namespace opwright::tree
