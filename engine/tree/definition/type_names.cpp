#include "tree/definition/type_names.h"

#include "core/text.h"

#include <algorithm>
#include <map>

namespace opwright::tree {
namespace {

std::vector<std::string> withPrefix(std::string_view prefix, std::string_view names)
{
    std::vector<std::string> constants;
    for (const std::string_view name : wordsOf(names, " "))
        constants.push_back(std::string(prefix).append(name));
    return constants;
}

const std::map<std::string, std::string, std::less<>>& iniWords()
{
    static const auto table = [] {
        std::map<std::string, std::string, std::less<>> words{{"DT_FLOAT", "float32"},
                                                              {"DT_BF16", "bfloat16"}};
        for (const std::string& constant : dtypeConstants())
            words.try_emplace(constant, lowered(constant.substr(constant.find('_') + 1)));
        for (const std::string& constant : formatConstants())
            words.try_emplace(constant, constant.substr(constant.find('_') + 1));
        return words;
    }();
    return table;
}

const std::map<std::string, std::string, std::less<>>& constantsByWord()
{
    static const auto table = [] {
        std::map<std::string, std::string, std::less<>> constants;
        for (const auto& [constant, word] : iniWords())
            constants.emplace(word, constant);
        return constants;
    }();
    return table;
}

} // namespace

const std::vector<std::string>& dtypeConstants()
{
    static const std::vector<std::string> constants = withPrefix(
        "DT_",
        "FLOAT FLOAT16 BF16 DOUBLE INT2 INT4 INT8 INT16 INT32 INT64 UINT1 UINT2 UINT8 UINT16 "
        "UINT32 "
        "UINT64 BOOL COMPLEX32 COMPLEX64 COMPLEX128 QINT8 QINT16 QINT32 QUINT8 QUINT16 HIFLOAT4 "
        "HIFLOAT8 FLOAT8_E5M2 FLOAT8_E4M3FN FLOAT8_E8M0 FLOAT6_E3M2 FLOAT6_E2M3 FLOAT4_E2M1 "
        "FLOAT4_E1M2 STRING STRING_REF DUAL DUAL_SUB_INT8 DUAL_SUB_UINT8 RESOURCE VARIANT "
        "UNDEFINED MAX");
    return constants;
}

const std::vector<std::string>& formatConstants()
{
    static const std::vector<std::string> constants = withPrefix(
        "FORMAT_",
        "ND NCHW NHWC NCDHW NDHWC NCL NC CN MD CHWN HWCN DHWCN DHWNC NC1HWC0 NDC1HWC0 NC1HWC0_C04 "
        "NC1C0HWPAD NHWC1C0 NC1KHKWHWC0 C1HWC0 C1HWNC0 C1HWNCoC0 FRACTAL_NZ FRACTAL_NZ_C0_2 "
        "FRACTAL_NZ_C0_4 FRACTAL_NZ_C0_8 FRACTAL_NZ_C0_16 FRACTAL_NZ_C0_32 FRACTAL_Z FRACTAL_ZZ "
        "FRACTAL_Z_3D FRACTAL_Z_3D_TRANSPOSE FRACTAL_Z_C04 FRACTAL_Z_G FRACTAL_Z_WINO "
        "FRACTAL_ZN_LSTM FRACTAL_ZN_RNN FRACTAL_DECONV FRACTAL_DECONV_TRANSPOSE "
        "FRACTAL_DECONV_SP_STRIDE_TRANS FRACTAL_DECONV_SP_STRIDE8_TRANS FSR_NCHW BN_WEIGHT "
        "FILTER_HWCK ND_RNN_BIAS NYUV NYUV_A HASHTABLE_LOOKUP_LOOKUPS HASHTABLE_LOOKUP_KEYS "
        "HASHTABLE_LOOKUP_VALUE HASHTABLE_LOOKUP_OUTPUT HASHTABLE_LOOKUP_HITS RESERVED ALL NULL "
        "END MAX");
    return constants;
}

std::optional<std::string> iniWordOf(std::string_view constant)
{
    const auto word = iniWords().find(constant);
    return word == iniWords().end() ? std::nullopt : std::optional(word->second);
}

std::string constantOf(std::string_view word)
{
    const auto constant = constantsByWord().find(word);
    return constant == constantsByWord().end() ? std::string() : constant->second;
}

bool isDtypeWord(std::string_view word)
{
    return constantOf(word).starts_with("DT_");
}

bool isFormatWord(std::string_view word)
{
    return constantOf(word).starts_with("FORMAT_");
}

std::string snakeCase(std::string_view opType)
{
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::string name;
    for (std::size_t at = 0; at < opType.size(); ++at) {
        const bool endsCapitals = at + 1 < opType.size() && opType[at + 1] >= 'a';
        if (at > 0 && isUpper(opType[at]) && opType[at - 1] != '_'
            && (!isUpper(opType[at - 1]) || endsCapitals))
            name += '_';
        name += opType[at];
    }
    return lowered(name);
}

} // namespace opwright::tree
