#pragma once

#include <string>
#include <vector>

namespace opwright::tree {

/// What an operator shares with the tree around it. Each folder is absolute, and exists.
struct Surroundings
{
    /// The highest folder above the operator that has shared headers, or else the operator's own.
    std::string top;
    /// As the vendor's build searches them: the operator's own, those of its tree, then those of
    /// the operators that it depends on.
    std::vector<std::string> includeFolders;
    /// Their sources may define what those headers declare.
    std::vector<std::string> sourceFolders;
    /// As after `-D`, from the tree's CMake text or its `compile_commands.json`.
    std::vector<std::string> defines;
    /// The folders within those of the shared headers. Some targets of a build search them, too.
    std::vector<std::string> innerFolders;
};

/// Of the operator in `folder`. It only reads.
Surroundings surroundingsOf(const std::string& folder);

/// The folders of the other operators that it may use: those after `DEPENDENCIES`, and neighbours
/// with shared code.
std::vector<std::string> neighboursOf(const std::string& folder);

/// Just the include folders that can be told without reading the whole tree's CMake text.
std::vector<std::string> includeFoldersOf(const std::string& folder);

} // namespace opwright::tree
