#include "channel/units.h"

#include <array>

namespace opwright::channel {

std::string_view channelName(Channel channel)
{
    switch (channel) {
    case Channel::Mix: return "mix";
    case Channel::Cube: return "cube";
    case Channel::Vec: break;
    }
    return "vec";
}

std::string channelLabel(Channel channel)
{
    constexpr std::array<std::string_view, 3> labels{"MIX (0)", "CUBE (1)", "VEC (2)"};
    return std::string(labels.at(static_cast<std::size_t>(channel)));
}

Channel Units::channel() const
{
    if (!cube)
        return Channel::Vec;
    return vector ? Channel::Mix : Channel::Cube;
}

Message Units::description() const
{
    if (cube)
        return vector ? Message::tr("cube and vector") : Message::tr("cube");
    return vector ? Message::tr("vector") : Message::tr("neither unit");
}

} // namespace opwright::channel
