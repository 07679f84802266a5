#include "layout/source/resolution.h"

#include "core/text.h"

namespace opwright::layout {
namespace {

constexpr std::size_t maxResolverSteps = 4 * cpp::maxTokens;

} // namespace

tl::unexpected<Gap> unknown(std::string_view name, Message message)
{
    return tl::unexpected(Gap{std::string(name), std::move(message)});
}

tl::unexpected<Gap> invalid(std::string_view name, Message message)
{
    return tl::unexpected(Gap{std::string(name), std::move(message), Gap::Kind::Invalid});
}

bool Budget::spend(std::size_t more)
{
    steps += more;
    return steps <= maxResolverSteps && depth <= cpp::maxNesting;
}

tl::unexpected<Gap> Budget::exhausted(std::string_view name) const
{
    return invalid(abridged(name),
                   steps > maxResolverSteps
                       ? Message::tr("evaluating {} takes more than the limit of {} steps",
                                     abridged(name), withThousands(maxResolverSteps))
                       : Message::tr("{} is nested deeper than the limit of {}", abridged(name),
                                     cpp::maxNesting));
}

} // namespace opwright::layout
