#include "check/code/kernel_entries.h"
#include "check/code/syntax.h"
#include "check/code/tiling_structs.h"
#include "check/code/tiling_variables.h"
#include "check/context.h"

#include <algorithm>

namespace opwright::check {
namespace {

bool mayBeSetIn(const CodeFiles& host, const layout::Field& field)
{
    // A plain struct may be the kernel's twin of one that the host declares with the macros.
    if (const bool hasSetter = mentionedIn(host, {"set_" + field.name});
        hasSetter || field.macro != layout::Field::Macro::None)
        return hasSetter
            || (field.macro == layout::Field::Macro::Array
                && mentionedIn(host, {"get_" + field.name}));
    return std::ranges::any_of(host, [&](const CodeFile* file) {
        return std::ranges::any_of(file->mentions(field.name), [&](const Token* use) {
            const bool declares =
                file->path() == field.source->path() && field.range.contains(use->begin);
            // Any other use may set it, as through a reference or a macro's argument.
            return declares
                ? isAnyOf(use[1], {"=", "{"})
                    && !isAnyOf(use[2], {"0", "}", "0U", "0UL", "0.0f", "0.0", "false"})
                : isMember(use) || use[1].is("(") || file->path() == field.source->path()
                    || openingAround(use)[-1].text.starts_with("SET");
        });
    });
}

/// Whether the host may fill a struct without naming each field.
bool mayFillWhole(const CodeFiles& host, const layout::Struct& target)
{
    return std::ranges::any_of(host, [&](const CodeFile* file) {
        const auto givesValues = [](const Token* after) {
            after += after->is("=") ? 1 : 0;
            return after->is("{") && !after[1].is("}") && !(after[1].is("0") && after[2].is("}"));
        };
        const auto pastesSetters = [](const Token* use) { return use[1].is("##"); };
        return std::ranges::any_of(file->mentions("set_"), pastesSetters)
            || std::ranges::any_of(variablesOfType(*file, target.name),
                                   [&](const Token* name) { return givesValues(name + 1); });
    });
}

/// `x = tiling->field;` where nothing uses `x`.
bool isCopiedInVain(const Token* read, const CodeFiles& kernel)
{
    const Token* start = chainStart(read);
    const Token* copy = read[1].is(";") ? assignedName(start) : nullptr;
    return copy != nullptr && std::ranges::all_of(kernel, [&](const CodeFile* file) {
               return std::ranges::all_of(file->mentions(copy->text), [&](const Token* use) {
                   return use[1].is("=") || isDeclaredAt(use)
                       || (isMember(use) && use[1].is(";") && use->is(read->text)
                           && assignedName(chainStart(use)) != nullptr);
               });
           });
}

/// The kernel's reads of `field` from a variable that holds `target`.
std::vector<Use> kernelReadsOf(const layout::Field& field, const layout::Struct& target,
                               Subject& subject)
{
    const auto& entries = subject.get<KernelEntries>();
    const bool isOnlyStruct =
        std::ranges::all_of(subject.get<TilingStructs>().sent(),
                            [&](const auto& sent) { return sent.layout == &target; });
    std::vector<Use> reads;
    for (const CodeFile* file : entries.files()) {
        for (const Token* use : file->mentions(field.name)) {
            if (!isMember(use) || isAnyOf(use[1], {"=", "("}))
                continue;
            std::vector<const Token*> holders = variablesOfType(*file, target.name);
            if (isOnlyStruct)
                std::ranges::copy(defaultTilingVariables(*file), std::back_inserter(holders));
            if (std::ranges::count(holders, use[-2].text, &Token::text) > 0
                && !isCopiedInVain(use, entries.files())
                && (file->inDirective(use) || entries.reaching({file, use}) != nullptr))
                reads.push_back({file, use});
        }
    }
    return reads;
}

void findUnsetFieldsOf(const layout::Struct& target, Context& context)
{
    const auto& code = context.subject.get<CodeBase>();
    std::vector<const layout::Field*> unset;
    for (const layout::Field& field : target.fields) {
        if (field.type && !field.type->nested && !field.inUnion
            && (field.lengths.empty() || field.macro != layout::Field::Macro::None)
            && !mayBeSetIn(code.host(), field))
            unset.push_back(&field);
    }
    // Where no field is set, something else fills the struct.
    if (unset.empty() || unset.size() == target.fields.size())
        return;
    for (const layout::Field* field : unset) {
        const std::vector<Use> reads = kernelReadsOf(*field, target, context.subject);
        if (reads.empty() || mayBeSetIn(code.wholeHost(), *field)
            || mayFillWhole(code.wholeHost(), target))
            continue;
        const auto divides = std::ranges::find_if(reads, [](const Use& read) {
            return isAnyOf(chainStart(read.token)[-1], {"/", "%", "/=", "%="});
        });
        const bool isDivisor = divides != reads.end();
        context
            .report(tree::placeOf(*(isDivisor ? *divides : reads.front()).token),
                    isDivisor ? Message::tr("the kernel divides by '{}', which the host never sets",
                                            field->name)
                              : Message::tr("the kernel reads '{}', which the host never sets",
                                            field->name),
                    placeOf(*field), Message::tr("'{}' is declared here", field->name))
            .severity = isDivisor ? Severity::Error : Severity::Warning;
    }
}

void findFieldsNeverSet(Context& context)
{
    std::set<const layout::Struct*> seen{nullptr};
    for (const TilingStructs::Sent& sent : context.subject.get<TilingStructs>().sent()) {
        if (seen.insert(sent.layout).second)
            findUnsetFieldsOf(*sent.layout, context);
    }
}

} // namespace

extern const Check fieldNeverSetCheck = {
    .rule = {.name = "field-never-set",
             .severity = Severity::Error,
             .summary = "The kernel reads a field of the tiling data that the host never sets.",
             .reason = "The kernel gets 0, or whatever the buffer held. It is an error where the "
                       "kernel divides by the field, and a warning elsewhere.",
             .remedy = "Set the field in the tiling function, or remove it.",
             .mayWarn = true},
    .run = findFieldsNeverSet,
};

} // namespace opwright::check
