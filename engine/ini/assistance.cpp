#include "ini/assistance.h"

#include "core/naming.h"
#include "core/text.h"
#include "ini/lexing.h"

#include <algorithm>

namespace opwright::ini {
namespace {

std::vector<std::string> keyChoices(std::string_view typed, const Vocabulary& vocabulary,
                                    const Operator* op)
{
    std::vector<std::string> keys = vocabulary.keysNear(typed.substr(0, typed.find('.')));
    const Group* attr = op != nullptr ? op->group("attr") : nullptr;
    if (attr == nullptr || typed.find('.') != std::string_view::npos)
        return keys;
    std::erase_if(keys, [](const std::string& key) { return key.starts_with(attributePrefix); });
    for (const std::string_view name : attr->items("list")) {
        for (const std::string& field : vocabulary.fields(attributePrefix))
            keys.push_back(formatted("{}{}.{}", attributePrefix, name, field));
    }
    return keys;
}

bool isSet(const Operator* op, std::string_view key)
{
    const auto [group, field] = groupAndField(key);
    const Entry* entry = op != nullptr ? op->find(group, field) : nullptr;
    return entry != nullptr && !entry->inherited;
}

std::vector<std::string> valueChoices(std::string_view key, const Vocabulary& vocabulary)
{
    const auto [group, field] = groupAndField(key);
    const KeyInfo* info = vocabulary.find(group, field);
    if (const TypeWords* words = vocabulary.typeWords(info))
        return words->names();
    return info != nullptr && info->kind != ValueKind::Integer ? info->values
                                                               : std::vector<std::string>();
}

} // namespace

Completions complete(std::string_view lineStart, const Vocabulary& vocabulary, const Operator* op)
{
    const std::string_view content = stripped(lineStart);
    Completions result;
    if (isComment(content) || content.starts_with('[') || !lineStart.ends_with(content))
        return result;
    if (const std::optional<Assignment> parts = splitAssignment(content, Dialect::Aicpu)) {
        result.typed = parts->value.empty() ? "" : listItems(parts->value).back();
        result.choices = valueChoices(parts->key, vocabulary);
    } else {
        result.typed = content;
        result.choices = keyChoices(content, vocabulary, op);
        std::erase_if(result.choices, [&](const std::string& key) { return isSet(op, key); });
        for (std::string& key : result.choices)
            key += '=';
    }
    const std::string start = lowered(result.typed);
    std::erase_if(result.choices,
                  [&](const std::string& choice) { return !lowered(choice).starts_with(start); });
    return result;
}

Message describeKey(std::string_view line, const Vocabulary& vocabulary)
{
    const std::optional<Assignment> parts = splitAssignment(stripped(line), Dialect::Aicpu);
    if (!parts)
        return {};
    const auto [group, field] = groupAndField(parts->key);
    const KeyInfo* info = vocabulary.find(group, field);
    if (info == nullptr || info->help.empty())
        return {};
    if (info->values.empty() || info->kind == ValueKind::Integer || info->kind == ValueKind::Text)
        return Message::tr("{}: {}", parts->key, info->help);
    return Message::tr("{}: {}\nValues: {}", parts->key, info->help, joined(info->values, ", "));
}

std::string operatorTemplate(std::string_view name, Dialect dialect)
{
    std::string text = formatted("[{}]\n", name);
    if (dialect == Dialect::SimplifiedKey)
        return text + "default=0\n";
    if (dialect == Dialect::Aicpu) {
        text += "opInfo.engine=DNN_VM_AICPU\nopInfo.opKernelLib=CUSTAICPUKernel\n"
                "opInfo.kernelSo=libcust_aicpu_kernels.so\nopInfo.functionName=RunCpuKernel\n"
                "opInfo.flagPartial=False\nopInfo.flagAsync=False\nopInfo.computeCost=100\n";
    } else {
        text += formatted("opFile.value={0}\nopInterface.value={0}\n", inSnakeCase(name));
    }
    for (const auto& [port, tensor] : {std::pair("input0", "x"), std::pair("output0", "y")}) {
        text += formatted("{}.name={}\n", port, tensor);
        text += dialect == Dialect::Aicpu
            ? formatted("{}.type=DT_FLOAT16,DT_FLOAT\n", port)
            : formatted("{0}.paramType=required\n{0}.dtype=float16,float\n{0}.format=ND,ND\n",
                        port);
    }
    return text;
}

} // namespace opwright::ini
