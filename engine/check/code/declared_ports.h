#pragma once

#include "check/subject.h"

namespace opwright::check {

/// The operator's ports as its code must count them, on whichever chip. Get it from `Subject::get`.
struct DeclaredPorts
{
    explicit DeclaredPorts(Subject& subject);

    /// Null unless the operator has one definition, and all its names were read.
    const tree::Definition* definition = nullptr;
    /// The definition's ports, then any that only a chip's config adds. A port has the `paramType`
    /// that all chips agree on, or "", and the `valueDepend` of any.
    tree::Ports ports;
    /// Whether a chip's config adds a port.
    bool varies = false;
};

} // namespace opwright::check
