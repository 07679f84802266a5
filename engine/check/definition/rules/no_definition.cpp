#include "check/context.h"
#include "core/text.h"
#include "cpp/outline.h"
#include "tree/names.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// The name of the first class that derives from `OpDef`.
std::optional<tree::Place> definitionClassIn(const Source& source, Subject& subject)
{
    if (!containsAny(source->bytes(), {"OpDef"}))
        return std::nullopt;
    const cpp::Outline outline(subject.unitOf(source).tokens);
    for (const cpp::Declared& each : outline.all()) {
        if (each.kind == cpp::Declared::Kind::Class
            && std::ranges::count(each.head, "OpDef", &cpp::Token::text) > 0)
            return tree::placeOf(*each.name);
    }
    return std::nullopt;
}

bool reportUnregisteredClass(Context& context)
{
    for (const tree::Part part : {tree::Part::Definition, tree::Part::Tiling}) {
        for (const Source& source : context.subject.sourcesOf(part)) {
            const auto place = tree::isSourceName(source->path())
                ? definitionClassIn(source, context.subject)
                : std::nullopt;
            if (!place)
                continue;
            context.report(
                *place, Message::tr("no OP_ADD registers {}", place->source->slice(place->range)));
            return true;
        }
    }
    return false;
}

void findMissingDefinition(Context& context)
{
    // Where OP_ADD names no class, the reading ends at that name.
    const auto hasClass = [](const tree::Definition& each) {
        return each.unread != each.opType.place;
    };
    const std::vector<tree::Definition>& definitions = context.subject.definitions();
    if (std::ranges::any_of(definitions, hasClass) || reportUnregisteredClass(context)
        || !definitions.empty())
        return;
    for (const tree::OperatorFile& file : context.subject.target().files) {
        const bool needsOne =
            file.part != tree::Part::Tests && endsWithAny(file.path, {"_def.cpp", "_binary.json"});
        if (const Source source = needsOne ? context.subject.read(file.path) : nullptr) {
            context
                .report({source, {}},
                        Message::tr("no definition was found, so nothing is compared with one"))
                .severity = Severity::Note;
            return;
        }
    }
}

} // namespace

extern const Check noDefinitionCheck = {
    .rule = {.name = "no-definition",
             .severity = Severity::Warning,
             .summary = "An operator's files need a definition, and none is registered.",
             .reason = "Without OP_ADD the build makes no operator of the class. Nothing can be "
                       "compared with a definition either. It is a note where no source looks like "
                       "a definition, since the definition may be elsewhere.",
             .remedy = "Register the class with OP_ADD, in a source of the operator."},
    .run = findMissingDefinition,
};

} // namespace opwright::check
