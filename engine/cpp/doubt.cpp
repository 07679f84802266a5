#include "cpp/doubt.h"

namespace opwright::cpp {

const Doubt* rivalOf(std::string_view name, std::span<const Doubt> doubts,
                     std::optional<std::size_t> innermost)
{
    for (std::optional<std::size_t> index = innermost; index; index = doubts[*index].outer) {
        const Doubt& doubt = doubts[*index];
        if (doubt.skipsInclude || doubt.mentioned.contains(name))
            return &doubt;
    }
    return nullptr;
}

} // namespace opwright::cpp
