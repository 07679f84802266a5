#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace opwright::tree {

/// What a file is to its operator.
enum class Part : std::uint8_t {
    Definition, ///< The `OpDef`, the prototype and shape inference.
    OpInfo,     ///< Ini files and `binary.json`.
    Tiling,     ///< The other host code. A file that holds a whole operator is among it.
    Kernel,
    Tests,
    Other, ///< The aclnn API, examples, documents and build files.
};

/// Of a file in the operator's `folder`, by its path. Code that lies in none of the vendor's
/// folders is read to tell.
Part partOf(const std::string& path, std::string_view folder);

/// Whether a folder that lies directly in an operator's has a name that the vendor gives one.
bool isPartFolderName(std::string_view name);

/// Whether the text of a source does, in either style.
bool registersTilingFunction(std::string_view text);

} // namespace opwright::tree
