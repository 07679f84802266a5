#include "check/code/context_reads.h"

#include "check/code/constants.h"
#include "check/code/syntax.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// The graph's `Operator` and `OpDesc` have methods of the same names, which count otherwise.
bool isCalledOnAContext(const Use& call)
{
    const Token* receiver =
        call.token[-2].is(")") ? openingAround(call.token - 2) - 1 : call.token - 2;
    if (containsAny(lowered(receiver->text), {"context", "ctx"}))
        return true;
    return std::ranges::any_of(call.file->uses(receiver->text), [](const Token* use) {
        return use[-1].is("*") && use[-2].text.ends_with("Context");
    });
}

std::optional<PortRead> portRead(const Use& call, std::int64_t index)
{
    std::string_view name = call.token->text;
    const auto take = [&](std::string_view word) {
        const bool there = name.starts_with(word);
        name.remove_prefix(there ? word.size() : 0);
        return there;
    };
    if (!take("Get"))
        take("Set");
    const bool byPort = take("Optional") || take("Required") || take("Dynamic");
    const bool output = take("Output");
    if (!(output || take("Input")) || !isCalledOnAContext(call))
        return std::nullopt;
    for (const std::string_view what : {"Shape", "Desc", "Tensor", "DataType", "ShapeRange"}) {
        if (name == what)
            return PortRead{call, index, output,
                            byPort ? PortRead::Access::ByPort : PortRead::Access::ByPosition};
    }
    return std::nullopt;
}

std::pair<std::string, int> scalarNamed(std::string_view word)
{
    static const std::map<std::string_view, std::pair<std::string, int>> known = {
        {"bool", {"bool", 1}},    {"float", {"float", 4}}, {"double", {"float", 8}},
        {"char", {"str", 0}},     {"int", {"int", 4}},     {"int32_t", {"int", 4}},
        {"uint32_t", {"int", 4}}, {"int64_t", {"int", 8}}, {"uint64_t", {"int", 8}},
        {"size_t", {"int", 8}},   {"int16_t", {"int", 2}}, {"uint16_t", {"int", 2}},
        {"int8_t", {"int", 1}},   {"uint8_t", {"int", 1}}, {"ContinuousVector", {"list", 0}}};
    const auto found = known.find(word);
    return found == known.end() ? std::pair<std::string, int>() : found->second;
}

std::pair<std::string, int> typeReadBy(const Token& method, Tokens templateArguments)
{
    static const std::map<std::string_view, std::pair<std::string, int>> getters = {
        {"GetInt", {"int", 8}}, {"GetFloat", {"float", 4}},     {"GetBool", {"bool", 1}},
        {"GetStr", {"str", 0}}, {"GetListInt", {"listInt", 8}}, {"GetListFloat", {"listFloat", 4}}};
    if (const auto getter = getters.find(method.text); getter != getters.end())
        return getter->second;
    std::vector<std::string_view> words;
    for (const Token& token : templateArguments) {
        if (!isAnyOf(token, {"const", "gert", "std", "::", "<", ">"}))
            words.push_back(token.text);
    }
    if (words.size() == 2 && words[0] == "TypedContinuousVector") {
        const auto [item, bytes] = scalarNamed(words[1]);
        return {item == "int" ? "listInt" : item == "float" ? "listFloat" : "list", bytes};
    }
    return words.size() == 1 ? scalarNamed(words[0]) : std::pair<std::string, int>();
}

bool readsAnAttribute(const Token* method)
{
    if (method->is("GetAttrPointer"))
        return true;
    return isAnyOf(*method,
                   {"GetInt", "GetFloat", "GetBool", "GetStr", "GetListInt", "GetListFloat"})
        && containsAny(lowered(cpp::spelling({chainStart(method), method})), {"attr"});
}

bool isNull(const Token& token)
{
    return isAnyOf(token, {"nullptr", "NULL"});
}

/// Whether what the `if` or checking macro at `open` does on its condition is to fail.
bool leadsToFailure(const Token* open)
{
    const Token* close = closingOf(open);
    if (!open[-1].is("if"))
        return containsAny(open[-1].text, {"CHECK", "ERR_IF", "LOGE_IF", "ASSERT"});
    const Tokens branch =
        close[1].is("{") ? Tokens(close + 1, closingOf(close + 1)) : expressionFrom(close + 1);
    return std::ranges::any_of(branch, [](const Token& token) {
        return containsAny(token.text, {"FAILED", "LOGE", "PARAM_INVALID"});
    });
}

/// Of the pointer that the tokens from `first` up to `end` give.
IfAbsent handlingAt(const Token* first, const Token* end)
{
    if (first[-1].is("*") || isAnyOf(*end, {"->", "["}))
        return IfAbsent::Crashes;
    const Token* open = openingAround(first);
    while (open->is("(") && isAnyOf(open[-1], {"(", "||", "&&", "!", "unlikely"}))
        open = openingAround(open);
    if (open->is("(") && containsAny(open[-1].text, {"NULL"}))
        return IfAbsent::Refuses;
    const bool isAbsent = first[-1].is("!") || (end->is("==") && isNull(end[1]))
        || (first[-1].is("==") && isNull(first[-2]));
    if (isAbsent)
        return open->is("(") && leadsToFailure(open) ? IfAbsent::Refuses : IfAbsent::GoesOn;
    const bool tested = (end->is("!=") && isNull(end[1]))
        || (first[-1].is("!=") && isNull(first[-2])) || isAnyOf(*end, {"?", "&&"})
        || (end->is(")") && first[-2].is("if"));
    return tested ? IfAbsent::GoesOn : IfAbsent::Unknown;
}

} // namespace

ContextReads::ContextReads(Subject& subject)
{
    const auto& code = subject.get<CodeBase>();
    for (const CodeFile* file : code.host()) {
        if (!file->holds("->Get") && !file->holds(".Get"))
            continue;
        for (const Token& token : file->code()) {
            if (!(token.text.starts_with("Get") || token.is("SetOutputDataType"))
                || !isMember(&token))
                continue;
            const bool ofAttribute = readsAnAttribute(&token);
            std::optional<PortRead> port = ofAttribute ? std::nullopt : portRead({file, &token}, 0);
            const Call call = ofAttribute || port ? callAt(&token) : Call();
            const auto index =
                call.arguments.empty() ? std::nullopt : constantOf(call.arguments[0], *file, code);
            if (index && port) {
                port->index = *index;
                ports.push_back(*port);
            } else if (index && call.arguments.size() == 1) {
                auto [type, bytes] = typeReadBy(token, call.templateArguments);
                attributes.push_back({{file, &token},
                                      *index,
                                      std::move(type),
                                      bytes,
                                      cpp::spelling({&token, call.arguments[0].data() - 1})});
            }
        }
    }
}

std::vector<const Token*> laterUses(const Use& name)
{
    const cpp::Declared* function = name.file->functionAround(name.token);
    std::vector<const Token*> found;
    for (const Token* use : name.file->uses(name.token->text)) {
        if (use <= name.token || isMember(use))
            continue;
        if (function == nullptr || use > &function->body.back() || use[1].is("="))
            break;
        found.push_back(use);
    }
    return found;
}

IfAbsent ifAbsent(const Use& read)
{
    const Token* first = chainStart(read.token);
    const Token* end = callAt(read.token).end;
    const Token* variable = end->is(";") ? assignedName(first) : nullptr;
    if (variable == nullptr)
        return handlingAt(first, end);
    const std::vector<const Token*> uses = laterUses({read.file, variable});
    return uses.empty() ? IfAbsent::Unknown : handlingAt(uses[0], uses[0] + 1);
}

bool isConditional(const Use& use)
{
    const cpp::Declared* function = use.file->functionAround(use.token);
    if (function == nullptr || use.token->uncertain)
        return true;
    const Token* block = openingAround(use.token);
    while (isAnyOf(*block, {"(", "["}))
        block = openingAround(block);
    if (block + 1 != function->body.data())
        return true;
    bool inBranch = false;
    for (const Token* at = block; at != use.token; ++at) {
        if (at->is("return") && containsAny(cpp::spelling(expressionFrom(at)), {"SUCCESS", "true"}))
            return true;
        inBranch = !isAnyOf(*at, {";", "}"})
            && (inBranch || isAnyOf(*at, {"?", "&&", "||", "else"})
                || (at->is(")") && openingAround(at)[-1].is("if")));
    }
    return inBranch;
}

bool fitsThePrototype(const Use& read, std::int64_t index, std::string_view kind,
                      const CodeBase& code)
{
    const cpp::Declared* function = read.file->functionAround(read.token);
    if (function == nullptr || !containsAny(cpp::spelling(function->parameters), {"Infer"}))
        return false;
    return std::ranges::any_of(callsIn(code.host(), {"REG_OP"}), [&](const Use& prototype) {
        return index < std::ranges::count_if(
                   expressionFrom(prototype.token),
                   [&](const Token& word) { return isMember(&word) && word.text.ends_with(kind); });
    });
}

bool failsIfAbsent(const Use& read)
{
    const IfAbsent handling = ifAbsent(read);
    return (handling == IfAbsent::Crashes || handling == IfAbsent::Refuses) && !isConditional(read);
}

} // namespace opwright::check
