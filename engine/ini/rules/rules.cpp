#include "ini/rules/rules.h"

#include <array>

namespace opwright::ini {

extern const Rule syntaxRule, missingHeaderRule, invalidEncodingRule, duplicateOperatorRule,
    duplicateKeyRule, interpolationRule, missingKeyRule, invalidCustomRule, invalidGroupRule,
    invalidPortKeyRule, invalidParamTypeRule, portListLengthRule, undefinedAttributeRule,
    attributeTypeRule, byteOrderMarkRule, commentEncodingRule, swallowedLineRule,
    trailingCommentRule, aicoreCommentRule, straySpaceRule, fullWidthRule, ignoredKeyRule,
    quotedValueRule, emptyValueRule, unknownKeyRule, unknownValueRule, unknownDtypeRule,
    unknownFormatRule, booleanRule, numberRule, portGapRule, duplicatePortNameRule, raggedPortsRule,
    unlistedAttributeRule, attributeValueRule, attributeDefaultRule, replacedOperatorRule,
    operatorNameRule, sectionNameRule, missingOpInfoRule, noOperatorsRule, unportableTypeRule,
    listSpaceRule, noPortsRule;

std::span<const Rule* const> allRules()
{
    static constexpr std::array rules = {
        &syntaxRule,
        &missingHeaderRule,
        &invalidEncodingRule,
        &duplicateOperatorRule,
        &duplicateKeyRule,
        &interpolationRule,
        &missingKeyRule,
        &invalidCustomRule,
        &invalidGroupRule,
        &invalidPortKeyRule,
        &invalidParamTypeRule,
        &portListLengthRule,
        &undefinedAttributeRule,
        &attributeTypeRule,
        &byteOrderMarkRule,
        &commentEncodingRule,
        &swallowedLineRule,
        &trailingCommentRule,
        &aicoreCommentRule,
        &straySpaceRule,
        &fullWidthRule,
        &ignoredKeyRule,
        &quotedValueRule,
        &emptyValueRule,
        &unknownKeyRule,
        &unknownValueRule,
        &unknownDtypeRule,
        &unknownFormatRule,
        &booleanRule,
        &numberRule,
        &portGapRule,
        &duplicatePortNameRule,
        &raggedPortsRule,
        &unlistedAttributeRule,
        &attributeValueRule,
        &attributeDefaultRule,
        &replacedOperatorRule,
        &operatorNameRule,
        &sectionNameRule,
        &missingOpInfoRule,
        &noOperatorsRule,
        &unportableTypeRule,
        &listSpaceRule,
        &noPortsRule,
    };
    return rules;
}

Result<const Rule*> findRule(std::string_view name)
{
    std::vector<std::string> names;
    for (const Rule* rule : allRules()) {
        if (rule->name == name)
            return rule;
        names.emplace_back(rule->name);
    }
    if (const std::optional<std::string> guess = closestWord(name, names))
        return usageError(Message::tr("no rule is named '{}'; did you mean '{}'?", name, *guess));
    return usageError(
        Message::tr("no rule is named '{}'; see 'opwright ini rules'", abridged(name)));
}

} // namespace opwright::ini
