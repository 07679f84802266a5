#include "check/context.h"
#include "check/listings/listing.h"
#include "check/spelling.h"
#include "core/dtype.h"
#include "core/text.h"
#include "tree/definition/type_names.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// The constant that is most likely meant, also by a name such as DT_FLOAT32 or DT_HALF.
std::optional<std::string> constantMeantBy(const std::string& name, bool isDtype)
{
    const std::vector<std::string>& known =
        isDtype ? tree::dtypeConstants() : tree::formatConstants();
    const auto same = std::ranges::find_if(known, [&](const std::string& constant) {
        return haveSameLetters(constant, name)
            || haveSameLetters(constant.substr(constant.find('_')), name);
    });
    if (same != known.end())
        return *same;
    if (const Result<Dtype> dtype = parseDtype(name); dtype && isDtype)
        return tree::constantOf(usualDtypeWord(dtypeName(*dtype)));
    return closestWord(name, known);
}

void checkTypeName(Context& context, const tree::Word& item, bool isDtype)
{
    if (isDtype ? tree::isDtypeWord(item.text) : tree::isFormatWord(item.text))
        return;
    const std::string other = tree::constantOf(item.text);
    const std::string name = abridged(other.empty() ? item.text : other);
    Diagnostic& finding = context.report(item.place,
                                         isDtype ? Message::tr("{} is not a dtype", name)
                                                 : Message::tr("{} is not a format", name));
    if (!other.empty())
        return;
    if (const std::optional<std::string> meant = constantMeantBy(name, isDtype)) {
        finding.message = Message::tr("{}; did you mean {}?", finding.message, *meant);
        finding.fix = renaming({&item, 1}, *meant, haveSameLetters(name, *meant));
    } else {
        finding.severity = Severity::Warning;
    }
}

void checkTypeNames(Context& context, const tree::Ports& ports)
{
    for (const tree::Port* port : ports.all()) {
        for (const tree::TypeList* list : port->lists()) {
            for (const tree::Word& item : list->items)
                checkTypeName(context, item, port->holdsDtypes(*list));
        }
    }
}

void findMisspeltTypes(Context& context)
{
    for (const tree::Definition& definition : context.subject.definitions()) {
        checkTypeNames(context, definition);
        for (const tree::ChipConfig& config : definition.configs)
            checkTypeNames(context, config);
    }
}

} // namespace

extern const Check misspeltTypeCheck = {
    .rule = {.name = "misspelt-type",
             .severity = Severity::Error,
             .summary =
                 "A list of a definition contains a name that is not a valid dtype or format.",
             .reason = "The definition does not compile. A name that is not similar to any known "
                       "name gives only a warning, since a later SDK may have it.",
             .remedy = "Use the vendor's constant. --fix corrects letter case; any other guess is "
                       "only offered.",
             .mayWarn = true},
    .run = findMisspeltTypes,
};

} // namespace opwright::check
