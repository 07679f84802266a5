#pragma once

#include "standin/host/definition.h"

namespace standin {

/// A definition's ports on one family of chips, each with a dtype and a format for every
/// combination that the operator takes.
struct Columns
{
    ops::Ports ports;
    /// Lists that pair up by position differ in length; a short one repeats its last entry.
    bool ragged = false;
    /// There are more combinations than `wire::maxColumns`.
    bool cut = false;
};

/// `overrides` are the ports of the family's `OpAICoreConfig`.
Columns columnsOf(const ops::Ports& declared, const ops::Ports& overrides);

/// Null if none has that name.
template <class Entries>
auto findNamed(Entries& entries, std::string_view name) -> decltype(&entries.front())
{
    for (auto& entry : entries) {
        if (entry.name == name)
            return &entry;
    }
    return nullptr;
}

} // namespace standin
