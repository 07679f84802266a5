#include "check/code/kernel_entries.h"
#include "check/code/syntax.h"
#include "check/code/tiling_structs.h"
#include "check/code/tiling_variables.h"
#include "check/context.h"
#include "core/text.h"
#include "cpp/lexer.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// The struct that `GET_TILING_DATA` gives the entry, if only one can be meant.
const layout::Struct* defaultStructOf(const KernelEntry& entry, Subject& subject)
{
    const auto& structs = subject.get<TilingStructs>();
    const CodeFiles& unit = subject.get<CodeBase>().ownUnitOf(*entry.file);
    std::set<const layout::Struct*> meant;
    for (const Use& use :
         callsIn({entry.file}, {"REGISTER_TILING_DEFAULT", "REGISTER_TILING_FOR_TILINGKEY"})) {
        const Token* name = plainTypeName(expressionFrom(use.token + 2));
        const auto found = structs.definedIn(unit, name != nullptr ? name->text : "");
        meant.insert(found.size() == 1 ? found[0] : nullptr);
    }
    if (meant.empty()) {
        for (const TilingStructs::Sent& sent : structs.sent())
            meant.insert(sent.token[1].is(")") ? sent.layout : nullptr);
    }
    return meant.size() == 1 ? *meant.begin() : nullptr;
}

/// Whether its fields are all known by name, if not by type.
bool hasAllFieldNames(const layout::Struct& target)
{
    return !target.traits.certainFields && !target.traits.opaque
        && std::ranges::all_of(target.gaps, [&](const layout::Gap& gap) {
               return std::ranges::any_of(target.fields, [&](const layout::Field& field) {
                   return !field.type && field.source == gap.source
                       && field.range.contains(gap.range.begin);
               });
           });
}

/// The uses that mean the variable `holder`, which is one of `holders`, the file's of its type.
std::vector<const Token*> usesOfHolder(const Use& holder, const std::vector<const Token*>& holders)
{
    std::vector<const Token*> uses = holder.file->uses(holder.token->text);
    std::erase_if(uses, [](const Token* use) { return isMember(use) && !use[-2].is("this"); });
    const auto declaresAnother = [&](const Token* use) {
        const bool byMacro =
            use[1].is(",") && openingAround(use)[-1].text.starts_with("GET_TILING");
        const bool isPointer = isAnyOf(use[-1], {"*", "&"}) && !isMember(use + 2)
            && !isAnyOf(use[-2], {"(", ",", "="});
        return (isDeclaredAt(use) || isPointer || byMacro) && std::ranges::count(holders, use) == 0;
    };
    const Token* open = openingAround(holder.token);
    // A member is also used above its declaration, and in methods outside its class.
    if (open->is("{") && holder.file->functionAround(holder.token) == nullptr)
        return std::ranges::none_of(uses, declaresAnother) ? uses : std::vector<const Token*>();
    if (open->is("("))
        open = open[-1].text.starts_with("GET_TILING") ? openingAround(open) : closingOf(open) + 1;
    const Token* close = open->is("{") ? closingOf(open) : holder.token;
    std::erase_if(uses, [&](const Token* use) {
        return use <= holder.token || use > close || isMember(use);
    });
    uses.erase(std::ranges::find_if(uses, declaresAnother), uses.end());
    return uses;
}

bool isUnderIfConstexpr(const Token* token)
{
    for (const Token* open = openingAround(token); isAnyOf(*open, {"(", "[", "{"});
         open = openingAround(open)) {
        if (open[-1].is(")") && openingAround(open - 1)[-1].is("constexpr"))
            return true;
    }
    return false;
}

void checkFieldsReadFrom(const CodeFile& file, const std::vector<const Token*>& holders,
                         const layout::Struct& target, Context& context)
{
    if (!hasAllFieldNames(target))
        return;
    std::vector<std::string> names;
    std::ranges::transform(target.fields, std::back_inserter(names), &layout::Field::name);
    const auto isOtherMember = [&](std::string_view name) {
        const std::vector<Token> words = cpp::lex(target.source->slice(target.range));
        return std::ranges::count(words, name, &Token::text) > 0;
    };
    for (const Token* holder : holders) {
        for (const Token* use : usesOfHolder({&file, holder}, holders)) {
            const Token* field = use + 2;
            if (!isMember(field) || !field->isIdentifier() || field[1].is("(")
                || field->is("template") || field->uncertain != holder->uncertain
                || std::ranges::count(names, field->text) > 0 || isOtherMember(field->text)
                || context.subject.get<KernelEntries>().reaching({&file, field}) == nullptr)
                continue;
            Diagnostic& finding =
                context.report(tree::placeOf(*field),
                               Message::tr("{} has no field '{}'", target.name, field->text),
                               placeOf(target), Message::tr("the struct"));
            if (file.functionAround(holder) == nullptr && isUnderIfConstexpr(field))
                finding.severity = Severity::Warning;
            if (const auto near = closestWord(field->text, names))
                finding.fix = {
                    Message::tr("Replace it with {}", *near), {{field->range(), *near}}, false};
        }
    }
}

/// Whether, by its bytes, `file` may read from a variable of `target` a name that is no field.
bool mayReadAnotherField(const CodeFile& file, const layout::Struct& target)
{
    const std::string_view text = file.source()->bytes();
    const auto wordAt = [&](std::size_t at) {
        return std::string_view(text.begin() + at,
                                std::find_if_not(text.begin() + at, text.end(), isNameCharacter));
    };
    std::set<std::string_view> variables;
    for (std::size_t at = text.find(target.name); at != std::string_view::npos;
         at = text.find(target.name, at + 1)) {
        std::size_t name = at + target.name.size();
        do
            name = std::min(text.find_first_not_of(" \t\r\n*&,", name), text.size());
        while ((wordAt(name) == "const" || wordAt(name).starts_with("__restrict"))
               && (name += wordAt(name).size()) > 0);
        variables.insert(wordAt(name));
    }
    variables.erase("");
    for (const std::string_view variable : variables) {
        for (std::size_t at = text.find(variable); at != std::string_view::npos;
             at = text.find(variable, at + 1)) {
            const std::string_view rest = text.substr(at + variable.size());
            const std::size_t sign = rest.starts_with("->") ? 2 : rest.starts_with('.') ? 1 : 0;
            if (sign > 0
                && std::ranges::count(target.fields, wordAt(at + variable.size() + sign),
                                      &layout::Field::name)
                    == 0)
                return true;
        }
    }
    return false;
}

void findUnknownFields(Context& context)
{
    const auto& code = context.subject.get<CodeBase>();
    const auto& structs = context.subject.get<TilingStructs>();
    const auto& entries = context.subject.get<KernelEntries>();
    for (const KernelEntry& entry : entries.all()) {
        if (const layout::Struct* target = defaultStructOf(entry, context.subject))
            checkFieldsReadFrom(*entry.file, defaultTilingVariables(*entry.file), *target, context);
    }
    for (const layout::StructPtr& target : structs.all()) {
        const auto isNamesake = [&](const layout::StructPtr& other) {
            return other->name == target->name;
        };
        if (!target->isTilingData() || std::ranges::count_if(structs.all(), isNamesake) > 1)
            continue;
        for (const CodeFile* file : entries.files()) {
            const CodeFile* home = code.open(target->source->path());
            if (home == nullptr || !code.onOneChip(*file, *home)
                || !mayReadAnotherField(*file, *target))
                continue;
            checkFieldsReadFrom(*file, variablesOfType(*file, target->name), *target, context);
        }
    }
}

} // namespace

extern const Check kernelFieldCheck = {
    .rule = {.name = "kernel-field",
             .severity = Severity::Error,
             .summary = "The kernel reads a field that its tiling struct does not have.",
             .reason = "The kernel does not compile, which shows only when its binary is built. It "
                       "is a warning under `if constexpr`, where no instance may use it.",
             .remedy = "Correct the name, or add the field and set it on the host.",
             .mayWarn = true},
    .run = findUnknownFields,
};

} // namespace opwright::check
