#include "runner/kernel/source/keys.h"

#include "core/text.h"
#include "runner/kernel/rules/no_kernel_for_key.h"
#include "runner/kernel/source/macro_calls.h"
#include "runner/kernel/source/not_run.h"

#include <algorithm>
#include <set>

namespace opwright::runner {
namespace {

using Numbers = std::vector<std::uint64_t>;

/// `ASCENDC_TPL_INPUT` and `ASCENDC_TPL_OUTPUT` start here. They stand for any dtype or format.
constexpr std::uint64_t firstPortCode = 100'000'000;
constexpr std::size_t maxKeyValues = 65536;
constexpr std::size_t maxKeysShown = 12;

/// A template parameter of the entry, or the values that a selection allows it.
struct KeyParameter
{
    std::string name;
    unsigned bits = 8;
    /// The key holds a value's place in `values`, not the value.
    bool indexed = false;
    bool isKernelType = false;
    Numbers values;

    bool allows(std::uint64_t value) const
    {
        return std::ranges::any_of(values, [&](std::uint64_t each) {
            return each == value || (!indexed && each >= firstPortCode);
        });
    }
};

/// A list begins with its form: 1 is plain values, and the others begin with a count of ranges.
Numbers expandedList(const Numbers& list)
{
    if (list.size() < 2)
        return {};
    if (list.front() == 1)
        return {list.begin() + 1, list.end()};
    Numbers values;
    std::size_t next = 2;
    for (std::uint64_t range = 0; range < list[1] && next + 1 < list.size(); ++range, next += 2) {
        for (std::uint64_t value = list[next];
             value <= list[next + 1] && values.size() < maxKeyValues; ++value)
            values.push_back(value);
    }
    values.insert(values.end(), list.begin() + static_cast<std::ptrdiff_t>(next), list.end());
    return values;
}

/// Of an `ASCENDC_TPL_*_DECL` or `_SEL`. Nothing where a value is no number.
std::optional<KeyParameter> parameterOf(const MacroCall& call)
{
    if (!call.name.text.starts_with("ASCENDC_TPL_") || call.arguments.size() < 2)
        return std::nullopt;
    KeyParameter parameter{.name = cpp::spelling(call.arguments.front()),
                           .bits = call.name.is("ASCENDC_TPL_BOOL_DECL") ? 1U : 8U,
                           .indexed = containsAny(call.name.text, {"_UINT_"}),
                           .isKernelType = containsAny(call.name.text, {"_KERNEL_TYPE_"})};
    for (const cpp::Tokens argument : std::span(call.arguments).subspan(1)) {
        const std::optional<std::uint64_t> value = numberIn(argument);
        if (!value)
            return std::nullopt;
        parameter.values.push_back(*value);
    }
    if (call.name.is("ASCENDC_TPL_UINT_DECL")) {
        parameter.bits = static_cast<unsigned>(std::min<std::uint64_t>(parameter.values[0], 63));
        parameter.values.erase(parameter.values.begin());
    }
    if (parameter.indexed)
        parameter.values = expandedList(parameter.values);
    return parameter;
}

bool hasCubeCores(std::uint64_t kernelType)
{
    return kernelType == 1 || (kernelType >= 5 && kernelType <= 7);
}

/// For each template parameter of the entry, whether it is a type.
std::vector<bool> typeParameters(cpp::Tokens tokens, const stub::KernelEntry& entry)
{
    std::size_t start = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const cpp::Token& token = tokens[index];
        start = token.is("template") ? index + 1 : start;
        if (token.is(entry.name) && token.range() == entry.range && token.source() == entry.source)
            break;
    }
    std::vector<bool> types;
    for (const cpp::Tokens parameter :
         cpp::splitAtCommas(cpp::Cursor(tokens, start).angleGroup(), true))
        types.push_back(!parameter.empty()
                        && (parameter.front().is("typename") || parameter.front().is("class")));
    return types;
}

/// Unpacks a key as the vendor's `GET_TPL_TILING_KEY` packs it.
class TemplateKey
{
public:
    TemplateKey(const MacroCall& declaration, std::uint64_t key)
        : m_declaration(declaration)
        , m_key(key)
    {
    }

    std::optional<Diagnostic> unpack()
    {
        std::uint64_t rest = m_key;
        for (const cpp::Tokens argument : std::span(m_declaration.arguments).subspan(1)) {
            const std::optional<KeyParameter> parameter = parameterOf(callAt(argument));
            if (!parameter)
                return notRun(Message::tr("a value in '{}' is not a number or a macro",
                                          abridged(cpp::spelling(argument))),
                              argument.front().source(), argument.front().range());
            const std::uint64_t field = rest & ((std::uint64_t{1} << parameter->bits) - 1);
            rest >>= parameter->bits;
            if (parameter->indexed ? field >= parameter->values.size() : !parameter->allows(field))
                return refusal(Message::tr("the tiling key {} selects no kernel: its bits for {} "
                                           "hold {}, which stands for no declared value",
                                           m_key, parameter->name, field));
            m_values.emplace_back(*parameter,
                                  parameter->indexed ? parameter->values[field] : field);
        }
        if (rest != 0)
            return refusal(Message::tr("the tiling key {} selects no kernel: it has more bits "
                                       "than ASCENDC_TPL_ARGS_DECL declares",
                                       m_key));
        return std::nullopt;
    }

    /// What the first selection that allows the values says; nothing where none does.
    std::optional<Selection> selectAmong(const std::vector<MacroCall>& selections) const
    {
        for (const MacroCall& candidate : selections) {
            Selection selection;
            if (std::ranges::all_of(candidate.arguments, [&](cpp::Tokens argument) {
                    return admits(callAt(argument), selection);
                }))
                return selection;
        }
        return selections.empty() ? std::optional(Selection()) : std::nullopt;
    }

    Diagnostic unselected() const
    {
        std::vector<std::string> values;
        values.reserve(m_values.size());
        for (const auto& [parameter, value] : m_values)
            values.push_back(formatted("{}={}", parameter.name, value));
        return refusal(Message::tr("the tiling key {} selects no kernel: it means {}, which no "
                                   "ASCENDC_TPL_ARGS_SEL allows",
                                   m_key, joined(values, ", ")));
    }

    void complete(Selection& selection, const std::vector<bool>& areTypes) const
    {
        std::vector<std::string> arguments;
        for (const auto& [parameter, value] : m_values) {
            const bool isType = arguments.size() < areTypes.size() && areTypes[arguments.size()];
            arguments.push_back(formatted("{}{}", isType ? "STANDIN_TYPE_" : "", value));
            selection.launchesCubeCores |= parameter.isKernelType && hasCubeCores(value);
        }
        selection.templateArguments = formatted("<{}>", joined(arguments, ", "));
    }

private:
    bool admits(const MacroCall& call, Selection& selection) const
    {
        if (call.name.is("ASCENDC_TPL_TILING_STRUCT_SEL"))
            selection.tilingStruct = spellingFrom(call, 0);
        if (call.name.is("ASCENDC_TPL_KERNEL_TYPE_SEL") && !call.arguments.empty())
            selection.launchesCubeCores = hasCubeCores(numberIn(call.arguments[0]).value_or(0));
        const std::optional<KeyParameter> allowed = parameterOf(call);
        return !allowed || std::ranges::none_of(m_values, [&](const auto& each) {
            return each.first.name == allowed->name && !allowed->allows(each.second);
        });
    }

    Diagnostic refusal(Message message) const
    {
        Diagnostic finding = rules::noKernelForKey.finding(
            std::move(message), m_declaration.name.source(), m_declaration.name.range());
        finding.advice = Message::tr("Make the key with GET_TPL_TILING_KEY, and list each "
                                     "combination that the host chooses in ASCENDC_TPL_SEL.");
        return finding;
    }

    const MacroCall& m_declaration;
    std::uint64_t m_key;
    std::vector<std::pair<KeyParameter, std::uint64_t>> m_values;
};

tl::expected<Selection, Diagnostic>
selectTemplate(cpp::Tokens tokens, const stub::KernelEntry& entry, std::uint64_t key)
{
    const std::vector<MacroCall> declarations = callsOf("ASCENDC_TPL_ARGS_DECL", tokens);
    if (declarations.empty())
        return tl::unexpected(notRun(Message::tr("{} is a template, but its file includes no "
                                                 "ASCENDC_TPL_ARGS_DECL that gives its arguments",
                                                 entry.name),
                                     entry.source, entry.range));
    // As for the vendor's build, the last one counts.
    TemplateKey unpacked(declarations.back(), key);
    if (std::optional<Diagnostic> refusal = unpacked.unpack())
        return tl::unexpected(std::move(*refusal));
    std::optional<Selection> selection =
        unpacked.selectAmong(callsOf("ASCENDC_TPL_ARGS_SEL", tokens));
    if (!selection)
        return tl::unexpected(unpacked.unselected());
    unpacked.complete(*selection, typeParameters(tokens, entry));
    return *selection;
}

/// The vendor's build makes one binary for each key that a branch names, and none for any other.
std::optional<Diagnostic> unservedKey(cpp::Tokens tokens, std::uint64_t key)
{
    const std::string mark = markedKey(key);
    std::set<std::uint64_t> served;
    const cpp::Token* first = nullptr;
    for (std::size_t index = 0; index + 2 < tokens.size(); ++index) {
        if (!tokens[index].is(mark) || !tokens[index + 1].is("==") || !tokens[index + 2].is("("))
            continue;
        for (const cpp::Tokens each : cpp::splitAtCommas(cpp::Cursor(tokens, index + 2).group()))
            served.insert(numberIn(each).value_or(key));
        first = first != nullptr ? first : &tokens[index];
    }
    if (first == nullptr || served.contains(key))
        return std::nullopt;
    std::vector<std::string> keys;
    for (const std::uint64_t each : served) {
        if (keys.size() <= maxKeysShown)
            keys.push_back(keys.size() < maxKeysShown ? std::to_string(each) : "...");
    }
    Diagnostic finding = rules::noKernelForKey.finding(
        Message::tr("the tiling key is {}, but the kernel has branches only for {}", key,
                    joined(keys, ", ")),
        first->source(), first->range());
    finding.advice = Message::tr("Add a branch with TILING_KEY_IS({}), or let the host choose "
                                 "another key. No kernel is built for a plain else.",
                                 key);
    return finding;
}

bool declaresCubeCores(cpp::Tokens tokens, std::uint64_t key)
{
    std::string type;
    for (const MacroCall& call : callsOf("KERNEL_TASK_TYPE_DEFAULT", tokens))
        type = spellingFrom(call, 0);
    for (const MacroCall& call : callsOf("KERNEL_TASK_TYPE", tokens))
        type = numberIn(call.arguments.front()) == key ? spellingFrom(call, 1) : type;
    return containsAny(type, {"_AIC_"});
}

} // namespace

std::string markedKey(std::uint64_t key)
{
    return formatted("0x{:020X}UL", key);
}

tl::expected<Selection, Diagnostic> selectKernel(cpp::Tokens tokens, const stub::KernelEntry& entry,
                                                 std::uint64_t key)
{
    tl::expected<Selection, Diagnostic> selection;
    if (entry.isTemplate)
        selection = selectTemplate(tokens, entry, key);
    else if (std::optional<Diagnostic> refusal = unservedKey(tokens, key))
        selection = tl::unexpected(std::move(*refusal));
    if (selection)
        selection->launchesCubeCores |=
            declaresCubeCores(tokens, key) || entry.coreAttribute == "__cube__";
    return selection;
}

} // namespace opwright::runner
