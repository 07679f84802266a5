#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace opwright {

/// A file of `resources/data` or `resources/standin`, compiled into the engine.
struct EmbeddedFile
{
    /// Relative to `resources`, as in "data/socs.tsv".
    std::string_view path;
    std::string_view bytes;
};

std::span<const EmbeddedFile> embeddedFiles();

/// The cells of an embedded tab-separated table, without its `#` comments and its heading row.
std::vector<std::vector<std::string_view>> embeddedTable(std::string_view path);

} // namespace opwright
