#include "tree/definition/calls.h"

#include "cpp/expression.h"
#include "tree/definition/expressions.h"
#include "tree/definition/statements.h"
#include "tree/definition/variables.h"

namespace opwright::tree {
namespace {

bool takes(const cpp::Declared& function, std::size_t arguments)
{
    std::size_t least = 0;
    std::size_t most = 0;
    for (const cpp::Tokens parameter : cpp::splitAtCommas(function.parameters, true)) {
        if (parameter.size() == 1 && parameter[0].is("void"))
            continue;
        ++most;
        if (std::ranges::count(parameter, "=", &cpp::Token::text) == 0)
            ++least;
    }
    return least <= arguments && arguments <= most;
}

bool isOperatorMethod(std::string_view name)
{
    return name == "Input" || name == "Output" || name == "Attr" || name == "AICore"
        || name == "AICPU" || name == "HostCPU" || name == "MC2" || name == "Comment"
        || name == "EnableFallBack" || name == "FormatMatchMode" || name.starts_with("SetInfer");
}

} // namespace

Value* Calls::callNamed(const Call& call, const Scope& scope)
{
    if (isOperatorMethod(call.name.text))
        return m_machine.builder.call(*m_machine.self, call);
    std::vector<const cpp::Declared*> functions =
        m_machine.outline.named(call.name.text, cpp::Declared::Kind::Function);
    m_heap.spend(functions.size());
    const bool isDeclared = !functions.empty();
    std::erase_if(functions, [&](const cpp::Declared* function) {
        const bool isForeign = !m_machine.classes.contains(function->owner)
            && !m_machine.outline.named(function->owner, cpp::Declared::Kind::Class).empty()
            && std::ranges::count(function->head, "static", &cpp::Token::text) == 0;
        return isForeign || !takes(*function, call.arguments.size());
    });
    if (functions.size() == 1)
        return callValue({.kind = Value::Kind::Function,
                          .parameters = functions.front()->parameters,
                          .body = functions.front()->body,
                          .scope = m_machine.globals},
                         call);
    if (Value* result = callStandard(call))
        return result;
    return isDeclared ? callUnknown(call)
                      : callValue(*Variables(m_machine).find(call.name, {}, scope), call);
}

Value* Calls::callMethod(Value& object, const Call& call)
{
    if (m_heap.stopped())
        return &object;
    if (object.isVendorObject())
        return m_machine.builder.call(object, call);
    if (Value* result = m_machine.containers.callMethod(object, call))
        return result;
    object = {};
    return callUnknown(call);
}

Value* Calls::callValue(const Value& function, const Call& call)
{
    if (!function.is(Value::Kind::Function))
        return callUnknown(call);
    const cpp::Tokens body = function.body;
    return Statements(m_machine).runFunction(
        body, *enter(function.parameters, call.arguments, function.scope));
}

Scope* Calls::enter(cpp::Tokens parameters, const Values& arguments, Scope* outer)
{
    Scope* scope = m_heap.scope(outer);
    Variables variables(m_machine);
    std::size_t index = 0;
    for (const cpp::Tokens parameter : cpp::splitAtCommas(parameters, true)) {
        if (std::ranges::count(parameter, "...", &cpp::Token::text) > 0)
            m_heap.stop(parameter.data());
        else if (index < arguments.size())
            variables.bind(parameter, arguments[index++], *scope);
        else
            variables.declare(parameter, *scope);
    }
    return scope;
}

Value* Calls::callStandard(const Call& call)
{
    const Values& arguments = call.arguments;
    const std::string_view name = call.name.text;
    if ((name == "move" || name == "forward") && arguments.size() == 1)
        return arguments[0];
    if ((name == "begin" || name == "end" || name == "size") && arguments.size() == 1)
        return m_machine.containers.callMethod(*arguments[0], {call.name, {}});
    if (name == "make_pair" || name == "make_tuple")
        return m_heap.copy(*m_heap.list(arguments));
    if (name == "strcmp" && arguments.size() == 2
        && arguments[0]->equals(*arguments[1]).has_value())
        return m_heap.integer(arguments[0]->text.compare(arguments[1]->text));
    if (name != "for_each" || arguments.size() != 3)
        return nullptr;
    const std::optional<Values> items = Containers::between(*arguments[0], *arguments[1]);
    if (!items)
        return nullptr;
    for (Value* item : *items)
        callValue(*arguments[2], {call.name, {item}});
    return m_heap.unknown();
}

Value* Calls::callUnknown(const Call& call)
{
    for (Value* argument : call.arguments) {
        if (argument->isVendorObject() || argument->is(Value::Kind::Function))
            m_heap.stop(&call.name);
        else if (argument->is(Value::Kind::Iterator))
            *argument->target = {};
        else if (argument->is(Value::Kind::List))
            *argument = {};
    }
    return m_heap.unknown(&call.name);
}

void Calls::construct(const cpp::Declared& type, const Values& arguments)
{
    std::vector<const cpp::Declared*> constructors =
        m_machine.outline.named(type.name->text, cpp::Declared::Kind::Function);
    std::erase_if(constructors, [&](const cpp::Declared* function) {
        return function->initialisers.empty() || !takes(*function, arguments.size());
    });
    if (constructors.size() != 1 || !m_machine.classes.insert(type.name->text).second
        || m_machine.classes.size() > cpp::maxNesting) {
        m_heap.stop(type.name);
        return;
    }
    const cpp::Declared& constructor = *constructors.front();
    Scope* scope = enter(constructor.parameters, arguments, m_machine.globals);
    for (const cpp::Tokens initialiser : cpp::splitAtCommas(constructor.initialisers, true))
        initialise(initialiser, *scope);
    Statements(m_machine).runFunction(constructor.body, *scope);
}

void Calls::initialise(cpp::Tokens initialiser, Scope& scope)
{
    cpp::Cursor cursor(initialiser);
    const cpp::Token* name = &cursor.next();
    while (cursor.accept("::"))
        name = &cursor.next();
    cursor.angleGroup();
    if (name->is("OpDef"))
        return;
    const auto bases = m_machine.outline.named(name->text, cpp::Declared::Kind::Class);
    const auto members = m_machine.outline.named(name->text, cpp::Declared::Kind::Variable);
    if (bases.size() == 1)
        construct(*bases.front(), Expressions(m_machine, scope).evaluateEach(cursor.group()));
    else if (members.size() == 1)
        m_machine.globals->variables[name->text] =
            Variables(m_machine).initial(members.front()->head, cursor.rest(), scope);
    else
        m_heap.stop(initialiser.empty() ? nullptr : initialiser.data());
}

} // namespace opwright::tree
