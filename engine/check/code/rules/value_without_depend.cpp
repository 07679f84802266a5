#include "check/code/constants.h"
#include "check/code/context_reads.h"
#include "check/code/declared_ports.h"
#include "check/code/registrations.h"
#include "check/code/syntax.h"
#include "check/context.h"
#include "cpp/cursor.h"

#include <algorithm>

namespace opwright::check {
namespace {

bool takesValues(const Token* after)
{
    return after->is("->") && after[1].is("GetData");
}

/// Where the tensor in `variable` is asked for its values, here or in a function of the file that
/// it is passed to; or null.
const Token* valuesTakenFrom(const Use& variable, int depth)
{
    constexpr int deepest = 3;
    for (const Token* use : laterUses(variable)) {
        if (takesValues(use + 1))
            return use + 2;
        if (depth == deepest || !isAnyOf(use[-1], {"(", ","}) || !isAnyOf(use[1], {")", ","}))
            continue;
        const Token* open = openingAround(use);
        const Token* callee = open[-1].is(">") && open[-3].is("<") ? open - 4 : open - 1;
        if (callee->is("GetValueToShape"))
            return callee;
        const std::size_t position = cpp::splitAtCommas({open + 1, use + 1}).size() - 1;
        for (const cpp::Declared* function :
             variable.file->outline().named(callee->text, cpp::Declared::Kind::Function)) {
            const std::vector<Tokens> parameters = cpp::splitAtCommas(function->parameters, true);
            if (position < parameters.size() && !parameters[position].empty()
                && valuesTakenFrom({variable.file, &parameters[position].back()}, depth + 1)
                    != nullptr)
                return callee;
        }
    }
    return nullptr;
}

const Token* valuesTakenFrom(const PortRead& read)
{
    const Token* end = callAt(read.token).end;
    if (takesValues(end))
        return end + 1;
    const Token* variable = end->is(";") ? assignedName(chainStart(read.token)) : nullptr;
    return variable != nullptr ? valuesTakenFrom({read.file, variable}, 0) : nullptr;
}

/// Each place where the values of an input are read, with that input.
std::vector<PortRead> valueReads(Subject& subject)
{
    std::vector<PortRead> reads;
    for (PortRead read : subject.get<ContextReads>().ports) {
        read.token = read.token->text.ends_with("InputTensor") ? valuesTakenFrom(read) : nullptr;
        if (read.token != nullptr)
            reads.push_back(read);
    }
    const auto& code = subject.get<CodeBase>();
    for (const Use& use : callsIn(code.host(), {"GetConstInt", "GetConstIntToShape"})) {
        const Call call = callAt(use.token);
        if (const auto index = call.arguments.size() == 3
                ? constantOf(call.arguments[1], *use.file, code)
                : std::nullopt)
            reads.push_back({use, *index});
    }
    return reads;
}

bool mayBeRegisteredAsDependency(std::int64_t index, const CodeBase& code)
{
    for (const Use& use :
         callsIn(code.host(), {"InputsDataDependency", "TilingInputsDataDependency"})) {
        if (!use.token[2].is("{"))
            return true;
        for (const Tokens item : cpp::splitAtCommas({use.token + 3, closingOf(use.token + 2)})) {
            if (constantOf(item, *use.file, code).value_or(index) == index)
                return true;
        }
    }
    return false;
}

void findValuesWithoutDepend(Context& context)
{
    const std::vector<tree::Port>& inputs = context.subject.get<DeclaredPorts>().ports.inputs;
    if (inputs.empty())
        return;
    for (const PortRead& read : valueReads(context.subject)) {
        if (read.index < 0 || read.index >= std::ssize(inputs))
            continue;
        const tree::Port& port = inputs[read.index];
        const auto shifts = [](const tree::Port& each) { return each.paramType != "required"; };
        const bool mayBeAnother = read.access == PortRead::Access::ByPosition
            && std::any_of(inputs.data(), &port, shifts);
        if (mayBeAnother || !port.valueDepend.empty()
            || mayBeRegisteredAsDependency(read.index, context.subject.get<CodeBase>())
            || !context.subject.get<Registrations>().runsOnlyForThis(read))
            continue;
        Diagnostic& finding = context.report(
            tree::placeOf(*read.token),
            Message::tr("the values of '{}' are read on the host, but it has no ValueDepend",
                        port.name.text),
            port.name.place, Message::tr("'{}' is declared here", port.name.text));
        if (isConditional(read) || ifAbsent(read) != IfAbsent::Crashes)
            finding.severity = Severity::Warning;
    }
}

} // namespace

extern const Check valueWithoutDependCheck = {
    .rule =
        {.name = "value-without-depend",
         .severity = Severity::Error,
         .summary =
             "Tiling or inference reads the values of an input that is not marked `ValueDepend`.",
         .reason = "Only such an input is copied to the host. For any other input, the pointer is "
                   "null or points "
                   "into the device. It is a warning where the code may not use the pointer.",
         .remedy = "Add `.ValueDepend(REQUIRED)` or `.ValueDepend(OPTIONAL)` to the input, or read "
                   "the values in the kernel.",
         .mayWarn = true},
    .run = findValuesWithoutDepend,
};

} // namespace opwright::check
