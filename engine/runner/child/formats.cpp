#include "runner/child/formats.h"

#include "core/text.h"
#include "standin/host/types.h"

#include <algorithm>

namespace opwright::runner {
namespace {

using FormatName = std::pair<ge::Format, std::string_view>;

const std::vector<FormatName>& knownFormats()
{
    using namespace ge;
    static const std::vector<FormatName> formats{STANDIN_FORMATS(STANDIN_FORMAT_NAME)};
    return formats;
}

} // namespace

Result<std::uint32_t> formatNumber(std::string_view name)
{
    if (name == "ND")
        return ge::FORMAT_ND;
    if (name.starts_with("FORMAT_"))
        name.remove_prefix(name.find('_') + 1);
    const auto known = std::ranges::find(knownFormats(), name, &FormatName::second);
    if (known != knownFormats().end())
        return known->first;
    if (const std::int64_t number = parseInteger(name).value_or(-1);
        number >= 0 && number <= ge::FORMAT_MAX)
        return static_cast<std::uint32_t>(number);
    return inputError(Message::tr("'{}' is not a tensor format", abridged(name)));
}

std::string formatName(std::uint32_t number)
{
    const auto known = std::ranges::find(knownFormats(), number, &FormatName::first);
    return known != knownFormats().end() ? std::string(known->second) : std::to_string(number);
}

} // namespace opwright::runner
