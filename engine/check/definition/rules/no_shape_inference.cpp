#include "check/context.h"
#include "core/text.h"
#include "tree/names.h"
#include "tree/surroundings.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// In either of the vendor's styles, or through a macro of the tree's own.
bool registersInference(const Source& source, const std::string& opType)
{
    if (!containsAny(source->bytes(), {"INFER", "InferShape"})
        || !containsAny(source->bytes(), {opType}))
        return false;
    const std::vector<cpp::Token> tokens = cpp::lex(source->bytes());
    bool registers = false;
    bool namesType = false;
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        const cpp::Token& token = tokens[at];
        const bool isCall = tokens[at + 1].is("(");
        registers = registers || (isCall && token.is("InferShape") && tokens[at - 1].is("."))
            || (isCall && containsAny(token.text, {"INFER"}) && !token.is("IMPL_OP_INFERSHAPE")
                && !token.is("INFER_SHAPE"));
        namesType =
            namesType || (token.is(opType) && (tokens[at - 1].is("(") || tokens[at - 1].is(",")));
    }
    return registers && namesType;
}

bool hasInference(Subject& subject, const tree::Definition& definition)
{
    if (definition.setsInferShape
        || std::ranges::all_of(definition.outputs, &tree::Port::followsShape))
        return true;
    return std::ranges::any_of(subject.target().files, [&](const tree::OperatorFile& file) {
        const bool mayRegister = file.part == tree::Part::Definition
            || file.part == tree::Part::Tiling
            || (file.part == tree::Part::Other && tree::isSourceName(file.path)
                && !containsAny(file.path.substr(subject.target().folder.size()),
                                {"/op_api/", "/examples/"}));
        const Source source = mayRegister ? subject.read(file.path) : nullptr;
        return source && registersInference(source, definition.opType.text);
    });
}

/// Operators of one kind may share a source in a folder that their builds depend on.
bool isRegisteredNearby(Subject& subject, const std::string& opType)
{
    const std::string& own = subject.target().folder;
    for (const std::string& folder : tree::includeFoldersOf(own)) {
        if ((folder + '/').starts_with(own + '/'))
            continue;
        for (const std::string& path : folderEntries(folder)) {
            if (!tree::isSourceName(path) || !containsAny(lowered(fileNameOf(path)), {"infer"}))
                continue;
            const Result<Source> source = subject.workspace().snapshot.read(path);
            if (source && registersInference(*source, opType))
                return true;
        }
    }
    return false;
}

/// Where the operator's sources register inference under another name, if they do.
tree::Place otherRegistration(Subject& subject, std::string_view opType)
{
    for (const Source& source : subject.sourcesOf(tree::Part::Definition)) {
        const std::vector<cpp::Token> tokens = cpp::lex(source->bytes(), &source);
        for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
            if (tokens[at].is("IMPL_OP_INFERSHAPE") && !tokens[at + 2].is(opType))
                return tree::placeOf(tokens[at + 2]);
        }
    }
    return {};
}

void findMissingInference(Context& context)
{
    if (context.subject.target().loose)
        return;
    for (const tree::Definition& definition : context.subject.definitions()) {
        if (definition.hasAllNames && !definition.isAicpuOnly()
            && !hasInference(context.subject, definition)
            && !isRegisteredNearby(context.subject, definition.opType.text))
            context.report(definition.opType.place,
                           Message::tr("{} registers no shape inference", definition.opType.text),
                           otherRegistration(context.subject, definition.opType.text),
                           Message::tr("this registers it for another operator type"));
    }
}

} // namespace

extern const Check noShapeInferenceCheck = {
    .rule = {.name = "no-shape-inference",
             .severity = Severity::Warning,
             .summary = "An operator registers no shape inference.",
             .reason = "A graph cannot then tell the shapes of its outputs, unless the installed "
                       "CANN has an operator of the same type.",
             .remedy = "Register a function with IMPL_OP_INFERSHAPE or SetInferShape, or let each "
                       "output Follow an input."},
    .run = findMissingInference,
};

} // namespace opwright::check
