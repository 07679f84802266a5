#pragma once

#include "core/message.h"

#include <cstdint>
#include <span>

namespace opwright::check {

/// A method of the vendor's `OpDef`, or of one of its parts.
struct Method
{
    enum class Owner : std::uint8_t { Operator, Port, Attribute, AiCore, Config };
    enum class Takes : std::uint8_t { Other, Dtypes, Formats, Chip, Input, Option, Flag };

    std::string_view name;
    Owner owner = Owner::Operator;
    Takes takes = Takes::Other;
    Message help;
};

std::span<const Method> definitionMethods();
/// The first of that name, or null.
const Method* findMethod(std::string_view name);

} // namespace opwright::check
