#include "check/code/kernel_entries.h"
#include "check/code/syntax.h"
#include "check/code/tiling_structs.h"
#include "check/code/tiling_variables.h"
#include "check/context.h"
#include "core/text.h"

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

/// `holder` is a variable of type `target`; it lasts as long as the block that it is declared in.
void checkFieldsReadFrom(const Use& holder, const layout::Struct& target, Context& context)
{
    const bool hasAllFields = target.complete()
        || (target.traits.bases.empty() && !target.traits.certainFields && !target.traits.opaque
            && target.form == layout::Form::Macro);
    const Token* open = openingAround(holder.token);
    if (open->is("("))
        open = open[-1].text.starts_with("GET_TILING_DATA") ? openingAround(open)
                                                            : closingOf(open) + 1;
    if (!hasAllFields || !open->is("{"))
        return;
    std::vector<std::string> names;
    std::ranges::transform(target.fields, std::back_inserter(names), &layout::Field::name);
    const Token* close = closingOf(open);
    for (const Token* use : holder.file->uses(holder.token->text)) {
        if (use <= holder.token || use > close || isMember(use))
            continue;
        if (isDeclaredAt(use) || use[-2].text.starts_with("GET_TILING") || use[1].is(","))
            return;
        const Token* field = use + 2;
        if (!isMember(field) || !field->isIdentifier() || field[1].is("(")
            || field->uncertain != holder.token->uncertain
            || std::ranges::count(names, field->text) > 0
            || containsAny(target.source->slice(target.range),
                           {std::string(" ").append(field->text) + " ="})
            || context.subject.get<KernelEntries>().reaching({holder.file, field}) == nullptr)
            continue;
        Diagnostic& finding = context.report(
            tree::placeOf(*field), Message::tr("{} has no field '{}'", target.name, field->text),
            placeOf(target), Message::tr("the struct"));
        if (const auto near = closestWord(field->text, names))
            finding.fix = {
                Message::tr("Replace it with {}", *near), {{field->range(), *near}}, false};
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
        if (const layout::Struct* target = defaultStructOf(entry, context.subject)) {
            for (const Token* holder : defaultTilingVariables(*entry.file))
                checkFieldsReadFrom({entry.file, holder}, *target, context);
        }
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
            for (const Token* holder : variablesOfType(*file, target->name))
                checkFieldsReadFrom({file, holder}, *target, context);
        }
    }
}

} // namespace

extern const Check kernelFieldCheck = {
    .rule = {.name = "kernel-field",
             .severity = Severity::Error,
             .summary = "The kernel reads a field that its tiling struct does not have.",
             .reason = "The kernel does not compile, which shows only when its binary is built.",
             .remedy = "Correct the name, or add the field and set it on the host."},
    .run = findUnknownFields,
};

} // namespace opwright::check
