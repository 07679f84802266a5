#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace opwright {

/// A file of `resources/data` or `engine/standin`, compiled into the engine.
struct EmbeddedFile
{
    /// As in "data/socs.tsv" or "standin/host/log.h".
    std::string_view path;
    std::string_view bytes;
};

std::span<const EmbeddedFile> embeddedFiles();

/// The cells of an embedded tab-separated table, without its `#` comments and its heading row.
std::vector<std::vector<std::string_view>> embeddedTable(std::string_view path);

} // namespace opwright
