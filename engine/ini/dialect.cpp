#include "ini/dialect.h"

#include "core/text.h"
#include "ini/file.h"
#include "ini/lexing.h"
#include "ini/resemblance.h"

#include <algorithm>

namespace opwright::ini {
namespace {

/// `key` is in lower case, so that a key in the wrong case still betrays its dialect.
bool isAiCoreKey(std::string_view key)
{
    const std::optional<Port> port = parsePort(key.substr(0, key.find('.')));
    return (port && key.ends_with(".paramtype")) || key == "opfile.value"
        || key == "opinterface.value";
}

bool isModeSetting(std::string_view key, std::string_view value)
{
    return (key == "default" || namesSocFamily(key)) && (value == "None" || parseInteger(value));
}

} // namespace

std::string_view dialectName(Dialect dialect)
{
    switch (dialect) {
    case Dialect::Aicpu: return "aicpu";
    case Dialect::AiCore: return "aicore";
    case Dialect::SimplifiedKey: return "simplified-key";
    }
    return {};
}

std::optional<Dialect> parseDialect(std::string_view name)
{
    const auto found = std::ranges::find(allDialects, name, dialectName);
    return found == allDialects.end() ? std::nullopt : std::optional(*found);
}

std::optional<Dialect> detectDialect(const SourceText& source)
{
    bool aiCore = false;
    bool modes = false;
    bool onlyModes = true;
    for (std::string_view rest = withoutBom(source.bytes()); !rest.empty();) {
        const std::string_view content = stripped(takeLine(rest));
        if (isComment(content))
            continue;
        const std::optional<Assignment> assignment = splitAssignment(content, Dialect::Aicpu);
        const std::string key = lowered(assignment ? assignment->key : content);
        if (key.starts_with("opinfo."))
            return Dialect::Aicpu;
        aiCore = aiCore || isAiCoreKey(key);
        if (assignment) {
            modes = true;
            onlyModes = onlyModes && isModeSetting(key, assignment->value);
        }
    }
    if (aiCore)
        return Dialect::AiCore;
    if (source.path().ends_with(simplifiedKeySuffix) || (modes && onlyModes))
        return Dialect::SimplifiedKey;
    return resembledDialect(source);
}

bool namesSocFamily(std::string_view key)
{
    // New chips appear with each release, so the shape of the name decides and not a list.
    return std::ranges::any_of(
        std::array<std::string_view, 7>{"ascend", "kirin", "hi", "sd", "bs", "mc", "as"},
        [&](std::string_view line) {
            if (!key.starts_with(line) || key.size() == line.size())
                return false;
            const std::string_view model = key.substr(line.size());
            return model.find_first_of("0123456789x") == 0
                && model.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz_")
                == std::string_view::npos;
        });
}

} // namespace opwright::ini
