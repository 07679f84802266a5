#include "check/context.h"
#include "core/text.h"
#include "tree/names.h"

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
            || (isCall && containsAny(token.text, {"INFER"}) && !token.is("IMPL_OP_INFERSHAPE"));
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

void findMissingInference(Context& context)
{
    if (context.subject.target().loose)
        return;
    for (const tree::Definition& definition : context.subject.definitions()) {
        if (definition.hasAllNames && !definition.isAicpuOnly()
            && !hasInference(context.subject, definition))
            context.report(definition.opType.place,
                           Message::tr("{} registers no shape inference", definition.opType.text));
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
