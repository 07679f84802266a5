#include "stub/stub_request.h"

#include "core/text.h"
#include "stub/names.h"

#include <algorithm>

namespace opwright::stub {
namespace {

using Finding = std::optional<FieldProblem>;

FieldProblem refusal(Field field, Message message)
{
    return {field, Severity::Error, std::move(message)};
}

Finding checkName(const StubRequest& request)
{
    const std::string& name = request.name;
    if (name.empty())
        return refusal(Field::Name, Message::tr("the kernel needs a name"));
    if (name.size() > maxNameLength)
        return refusal(Field::Name,
                       Message::tr("a name can have at most {} characters", maxNameLength));
    if (!isIdentifier(name))
        return refusal(Field::Name,
                       Message::tr("'{}' is not an identifier: use letters, digits and _, and do "
                                   "not begin with a digit",
                                   abridged(name)));
    if (isReserved(name) || isKnownType(name) || name == request.type)
        return refusal(Field::Name,
                       Message::tr("'{}' already has a meaning in kernel code", abridged(name)));
    return std::nullopt;
}

Finding checkArguments(const StubRequest& request)
{
    if (request.arguments < 1)
        return refusal(Field::Arguments,
                       Message::tr("a stub needs at least one argument, or it does not compile"));
    if (request.arguments > maxArguments)
        return refusal(Field::Arguments,
                       Message::tr("a stub can have at most {} arguments", maxArguments));
    return std::nullopt;
}

Finding checkType(const StubRequest& request)
{
    const std::string& type = request.type;
    if (trimmed(type).empty())
        return refusal(Field::Type, Message::tr("the arguments need a type, such as uint8_t"));
    if (type.size() > maxNameLength)
        return refusal(Field::Type,
                       Message::tr("a type can have at most {} characters", maxNameLength));
    if (type.ends_with('*') || type == "GM_ADDR")
        return refusal(Field::Type,
                       Message::tr("'{}' is a pointer: give the type it points to, such as uint8_t",
                                   abridged(type)));
    if (!isTypeName(type))
        return refusal(Field::Type, Message::tr("'{}' is not a type name", abridged(type)));
    if (isIdentifier(type) && !isKnownType(type)) {
        if (const std::optional<std::string> near = closestWord(type, elementTypes()))
            return FieldProblem{Field::Type, Severity::Warning,
                                Message::tr("'{}' is not a built-in type; did you mean {}?",
                                            abridged(type), *near)};
    }
    return std::nullopt;
}

Finding checkBlocks(const StubRequest& request)
{
    if (request.kind == StubKind::Batch)
        return std::nullopt;
    if (request.blocks < 1)
        return refusal(Field::Blocks,
                       Message::tr("a stub needs at least one block, or it does nothing"));
    if (request.blocks > maxBlocks)
        return refusal(Field::Blocks, Message::tr("a stub can have at most {} blocks", maxBlocks));
    if (request.blocks > replayBlocks)
        return FieldProblem{
            Field::Blocks, Severity::Warning,
            Message::tr("the vendor's replay build takes no more than {} blocks", replayBlocks)};
    return std::nullopt;
}

} // namespace

std::vector<FieldProblem> checkRequest(const StubRequest& request)
{
    std::vector<FieldProblem> problems;
    for (const auto check : {checkName, checkArguments, checkType, checkBlocks}) {
        if (Finding problem = check(request))
            problems.push_back(std::move(*problem));
    }
    return problems;
}

} // namespace opwright::stub
