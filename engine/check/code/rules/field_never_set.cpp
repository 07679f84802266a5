#include "check/code/kernel_entries.h"
#include "check/code/syntax.h"
#include "check/code/tiling_structs.h"
#include "check/code/tiling_variables.h"
#include "check/context.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// Whether the function or macro at `callee` may change an argument.
bool mayTakeAReference(const Token& callee, const CodeFiles& host)
{
    bool declared = false;
    for (const CodeFile* file : host) {
        for (const Token* use : file->mentions(callee.text)) {
            if (use[-1].is("define"))
                return true;
            for (const Tokens parameter :
                 isDeclaredAt(use) ? callAt(use).arguments : std::vector<Tokens>()) {
                declared = true;
                if (std::ranges::count(parameter, "&", &Token::text) > 0
                    && !parameter[0].is("const"))
                    return true;
            }
        }
    }
    const std::string name = lowered(callee.text);
    return !declared
        && !containsAny(name,
                        {"log", "check", "ceil", "floor", "align", "min", "max", "setblockdim",
                         "settilingkey", "to_string"});
}

/// Whether `object.field`, which ends at `field`, may be written there.
bool mayWrite(const Token* field, const CodeFiles& host)
{
    const Token* start = chainStart(field);
    if (start[-1].is("&") || isAnyOf(start[-1], {"++", "--", ">>"})
        || (start[-1].is("=") && start[-3].is("&")))
        return true;
    if (!isAnyOf(field[1], {",", ")"}))
        return isAnyOf(field[1], {"=", "+=", "-=", "|=", "++", "--", "[", ".", "{"});
    const Token* callee = openingAround(field) - 1;
    return isAnyOf(start[-1], {",", "("}) && !isAnyOf(*callee, {"if", "while", "switch"})
        && (callee->isIdentifier()
                ? mayTakeAReference(*callee, host)
                : callee->is(">") && !containsAny(cpp::spelling(typeBefore(callee)), {"_cast"}));
}

bool mayBeSetIn(const CodeFiles& host, const layout::Field& field)
{
    // A plain struct may be the kernel's twin of one that the host declares with the macros.
    if (mentionedIn(host, {"set_" + field.name}))
        return true;
    if (field.macro != layout::Field::Macro::None)
        return field.macro == layout::Field::Macro::Array
            && mentionedIn(host, {"get_" + field.name});
    return std::ranges::any_of(host, [&](const CodeFile* file) {
        const bool isHome = file->path() == field.source->path();
        return std::ranges::any_of(file->mentions(field.name), [&](const Token* use) {
            if (isHome && field.range.contains(use->begin))
                return isAnyOf(use[1], {"=", "{"})
                    && !isAnyOf(use[2], {"0", "}", "0U", "0UL", "0.0f", "0.0", "false"});
            if (isMember(use))
                return mayWrite(use, host);
            // A method of the struct may set it, and so may a macro that is given its name.
            return isHome || openingAround(use)[-1].text.starts_with("SET");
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
