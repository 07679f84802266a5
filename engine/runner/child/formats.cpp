#include "runner/child/formats.h"

#include "core/text.h"
#include "standin/protocol/enumerations.h"

#include <algorithm>
#include <array>

namespace opwright::runner {
namespace {

using FormatName = std::pair<std::uint32_t, std::string_view>;

#define FORMAT_NAME(name, value) {value, #name},
constexpr auto knownFormats = std::to_array<FormatName>({STANDIN_FORMATS(FORMAT_NAME)});
#undef FORMAT_NAME

constexpr std::uint32_t formatNd = 2;
constexpr std::int64_t maxFormat = 0xFF;

} // namespace

Result<std::uint32_t> formatNumber(std::string_view name)
{
    if (name == "ND")
        return formatNd;
    std::string wanted = lowered(trimmed(name));
    if (wanted.starts_with("format_"))
        wanted.erase(0, wanted.find('_') + 1);
    for (const auto& [number, known] : knownFormats) {
        if (known.size() == wanted.size() && lowered(known) == wanted)
            return number;
    }
    if (const std::int64_t number = parseInteger(wanted).value_or(-1);
        number >= 0 && number <= maxFormat)
        return static_cast<std::uint32_t>(number);
    return inputError(Message::tr("'{}' is not a tensor format", abridged(name)));
}

std::string formatName(std::uint32_t number)
{
    const auto* known = std::ranges::find(knownFormats, number, &FormatName::first);
    return known != knownFormats.end() ? std::string(known->second) : std::to_string(number);
}

} // namespace opwright::runner
