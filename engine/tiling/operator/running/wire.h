#pragma once

// The harness is compiled from these very files, so the two sides cannot drift apart.
#include "../../../../resources/standin/harness/wire.h"
#include "../../../../resources/standin/standin/hooks.h"
#include "../../../../resources/standin/standin/types.h"

#include <utility>

namespace opwright::tiling::user {

namespace wire = standin::wire;

using FormatName = std::pair<ge::Format, std::string_view>;

inline const std::vector<FormatName>& knownFormats()
{
    using namespace ge;
    static const std::vector<FormatName> formats{STANDIN_FORMATS(STANDIN_FORMAT_NAME)};
    return formats;
}

} // namespace opwright::tiling::user
