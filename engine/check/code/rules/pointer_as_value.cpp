#include "check/code/context_reads.h"
#include "check/code/syntax.h"
#include "check/context.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// Whether `pointer` alone is what a cast to `bool` or the setter of a tiling field is given.
bool isTakenForANumber(const Token* pointer)
{
    if (!pointer[-1].is("(") || !pointer[1].is(")"))
        return false;
    const bool isCast =
        pointer[-2].is(">") && pointer[-3].is("bool") && pointer[-5].is("static_cast");
    return isCast || (pointer[-2].text.starts_with("set_") && isMember(pointer - 2));
}

/// Whether `pointer` alone is the condition of an `if` or a `?` that never reads through it.
bool decidesAlone(const Token* pointer)
{
    Tokens decided;
    if (pointer[1].is("?") && isAnyOf(pointer[-1], {"=", "(", ",", "return"}))
        decided = expressionFrom(pointer + 1);
    else if (pointer[-2].is("if") && pointer[-1].is("(") && pointer[1].is(")"))
        decided = pointer[2].is("{") ? Tokens(pointer + 2, closingOf(pointer + 2))
                                     : expressionFrom(pointer + 2);
    return !decided.empty() && std::ranges::none_of(decided, [&](const Token& token) {
        return token.is(pointer->text);
    });
}

void findPointersTakenAsValues(Context& context)
{
    for (const AttributeRead& read : context.subject.get<ContextReads>().attributes) {
        if (read.type != "bool" && read.type != "int")
            continue;
        const Token* variable =
            callAt(read.token).end->is(";") ? assignedName(chainStart(read.token)) : nullptr;
        // Until a null pointer is refused, a test of the pointer may be meant.
        if (variable == nullptr || ifAbsent(read) != IfAbsent::Refuses)
            continue;
        const std::vector<const Token*> uses = laterUses({read.file, variable});
        for (const Token* use : std::span(uses).subspan(1)) {
            if (!isTakenForANumber(use) && !decidesAlone(use))
                continue;
            context
                .report(tree::placeOf(*use),
                        Message::tr("'{}' points to the attribute, so here it is always true, "
                                    "whatever the attribute is",
                                    use->text),
                        tree::placeOf(*read.token), Message::tr("the pointer comes from here"))
                .fix = Fix{Message::tr("Read the value with *{}", use->text),
                           {{{use->begin, use->begin}, "*"}},
                           false};
        }
    }
}

} // namespace

extern const Check pointerAsValueCheck = {
    .rule = {.name = "pointer-as-value",
             .severity = Severity::Warning,
             .summary = "The pointer to an attribute is used in place of its value.",
             .reason = "C++ turns a pointer into `true` without a warning. The operator then acts "
                       "as if the attribute were always true.",
             .remedy = "Put `*` before the pointer."},
    .run = findPointersTakenAsValues,
};

} // namespace opwright::check
