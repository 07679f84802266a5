#include "check/context.h"
#include "check/spelling.h"
#include "core/soc.h"
#include "core/text.h"
#include "tree/definition/signature.h"

namespace opwright::check {
namespace {

/// The family of a name that can mean only one, such as "Ascend910B" or "ascend910b2".
std::optional<std::string> familySurelyMeantBy(const std::string& name)
{
    for (const SocFamily& family : socFamilies()) {
        if (haveSameLetters(family.name, trimmed(name)))
            return family.name;
    }
    for (const Soc& soc : knownSocs()) {
        if (haveSameLetters(soc.name, name))
            return soc.family;
    }
    return std::nullopt;
}

void checkChipName(Context& context, const tree::Definition& definition, const tree::Word& soc)
{
    std::vector<std::string> families;
    for (const SocFamily& family : socFamilies())
        families.push_back(family.name);
    const std::optional<std::string> sure = familySurelyMeantBy(soc.text);
    const std::optional<std::string> meant = sure ? sure : closestWord(soc.text, families);
    Diagnostic& finding = context.report(
        soc.place, Message::tr("'{}' is not a known chip family", abridged(soc.text)));
    if (meant) {
        finding.message = Message::tr("{}; did you mean {}?", finding.message, *meant);
        // A second config for a chip would replace the first.
        finding.fix =
            renaming({&soc, 1}, *meant, sure && tree::configFor(definition, *meant) == nullptr);
    }
    if (!sure && (!meant || soc.text.starts_with("ascend") || soc.text.starts_with("kirin")))
        finding.severity = Severity::Warning;
}

void findMisspeltChips(Context& context)
{
    for (const tree::Definition& definition : context.subject.definitions()) {
        for (const tree::ChipConfig& config : definition.configs) {
            if (findSocFamily(config.soc.text) == nullptr)
                checkChipName(context, definition, config.soc);
        }
    }
}

} // namespace

extern const Check misspeltChipCheck = {
    .rule = {.name = "misspelt-chip",
             .severity = Severity::Error,
             .summary = "AddConfig does not name a known chip family.",
             .reason =
                 "The build compares the name letter by letter, and makes no operator for the chip "
                 "that was meant. A name that could be a later chip's gives only a warning.",
             .remedy = "Use the family's name in lower case. --fix corrects letter case and a "
                       "chip's full name.",
             .mayWarn = true},
    .run = findMisspeltChips,
};

} // namespace opwright::check
