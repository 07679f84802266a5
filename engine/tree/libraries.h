#pragma once

#include "core/result.h"

#include <cstdint>
#include <span>

namespace opwright::tree {

/// The user's own checkout of one of the vendor's open libraries.
struct Library
{
    enum class Kind : std::uint8_t { Opbase, AscDevkit };

    Kind kind = Kind::Opbase;
    /// Absolute.
    std::string folder;

    /// "opbase" or "asc-devkit".
    std::string_view name() const;
    /// Of its git HEAD; empty where that is not known.
    std::string commit() const;
    /// The commit that the tree at `top` fetches; empty where it names none.
    std::string commitPinnedBy(const std::string& top) const;
};

/// Tells a checkout by what it holds.
Result<Library> libraryAt(const std::string& folder);

/// One of each kind at most: the first that is `named`, or else the one that lies where the build
/// of the tree at `top` leaves it.
Result<std::vector<Library>> librariesFor(std::span<const std::string> named,
                                          const std::string& top);

} // namespace opwright::tree
