#pragma once

#include "layout/struct.h"

namespace opwright::layout {

struct Reordering
{
    /// By the host's rule.
    std::uint64_t size = 0;
    /// The struct's definition with its fields in the new order.
    std::string text;
    /// The text is the source's own lines, comments and all, and can replace the struct's range.
    /// Otherwise it is written afresh and holds only the fields.
    bool replacesSource = false;
};

/// An order of the fields that makes the struct smaller, if sorting by alignment gives one.
std::optional<Reordering> smallerOrder(const Struct& target);

} // namespace opwright::layout
