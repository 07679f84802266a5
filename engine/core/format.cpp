#include "core/format.h"

namespace opwright {

std::string formattedFrom(fmt::string_view pattern, fmt::format_args arguments)
{
    return fmt::vformat(pattern, arguments);
}

} // namespace opwright
