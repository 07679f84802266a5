#include "ini/resemblance.h"

#include "core/files.h"
#include "core/text.h"
#include "core/utf8.h"
#include "ini/lexing.h"
#include "ini/vocabulary.h"

namespace opwright::ini {
namespace {

/// With ASCII for full-width characters. Without its NUL bytes, UTF-16 reads as ASCII too.
std::string inPlainAscii(std::string_view bytes)
{
    std::string plain;
    while (!bytes.empty()) {
        const Character first = firstCharacter(bytes);
        if (const char c = first.size == 1 ? bytes.front() : asciiTwin(first.code); c != 0)
            plain += c;
        bytes.remove_prefix(std::max<std::size_t>(first.size, 1));
    }
    return plain;
}

struct Signs
{
    std::size_t headers = 0;
    std::size_t keys = 0;
    std::size_t dottedKeys = 0;
    bool otherLines = false;
    bool ports = false;
    bool aicpu = false;
    bool aiCore = false;
    bool dtypes = false;
    /// The operators of ATB, a library of CANN, have ports too. They are named `...Operation...`
    /// and have formats in lower case.
    bool onlyOperations = true;
    bool upperCaseFormats = false;

    void addKey(const std::string& key, std::string_view value)
    {
        static const std::vector<std::string> opInfo = {"opinfo"};
        const auto [group, field] = groupAndField(key);
        ++keys;
        dottedKeys += !group.empty() && field.find('.') == std::string_view::npos ? 1 : 0;
        const bool port = parsePort(group).has_value();
        ports = ports || port;
        dtypes = dtypes || (port && field == "dtype");
        upperCaseFormats =
            upperCaseFormats || (port && field == "format" && value != lowered(value));
        aicpu = aicpu || key.ends_with("opkernellib") || closestWord(group, opInfo);
        aiCore = aiCore || (port && field == "paramtype") || key == "attr.list"
            || key == "opfile.value" || key == "opinterface.value"
            || (group.starts_with(attributePrefix) && field == "type");
    }
};

Signs signsOf(const SourceText& source)
{
    // What a file is shows early, and a huge file of another kind must not take long.
    constexpr std::size_t enoughBytes = std::size_t{1} << 16U;
    const std::string plain = inPlainAscii(source.bytes().substr(0, enoughBytes));
    Signs signs;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::string_view content = stripped(takeLine(rest));
        if (content.empty() || isComment(content))
            continue;
        if (content.starts_with('[')) {
            ++signs.headers;
            const bool cut = rest.empty() && source.bytes().size() > enoughBytes;
            signs.onlyOperations =
                signs.onlyOperations && (cut || containsAny(content, {"Operation"}));
        } else if (const auto assignment = splitAssignment(content, Dialect::Aicpu)) {
            signs.addKey(lowered(assignment->key), assignment->value);
        } else {
            signs.otherLines = true;
        }
    }
    return signs;
}

bool isAtbCatalogue(const Signs& signs)
{
    return signs.headers > 0 && signs.onlyOperations && signs.dtypes && !signs.upperCaseFormats
        && !signs.aicpu && !signs.aiCore;
}

} // namespace

std::optional<Dialect> resembledDialect(const SourceText& source)
{
    const Signs signs = signsOf(source);
    if (isAtbCatalogue(signs))
        return std::nullopt;
    if (signs.aicpu)
        return Dialect::Aicpu;
    const std::string_view name = fileNameOf(source.path());
    if (signs.aiCore || signs.dtypes
        || (name.starts_with("aic-") && name.ends_with("-ops-info.ini")
            && (signs.headers > 0 || signs.keys > 0)))
        return Dialect::AiCore;
    if (signs.ports || endsWithAny(name, {"aicpu_kernel.ini", "tf_kernel.ini", "cpu_kernel.ini"}))
        return Dialect::Aicpu;
    return std::nullopt;
}

bool mayBeOpInfo(const SourceText& source)
{
    const Signs signs = signsOf(source);
    if (signs.headers == 0)
        return signs.keys == 0 && !signs.otherLines;
    return !isAtbCatalogue(signs) && 2 * signs.dottedKeys >= signs.keys;
}

} // namespace opwright::ini
