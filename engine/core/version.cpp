#include "core/version.h"

namespace opwright {

std::string_view version()
{
    return OPWRIGHT_VERSION;
}

} // namespace opwright
