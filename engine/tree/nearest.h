#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace opwright::tree {

/// Absolute, and sorted by their bytes.
using SortedPaths = std::span<const std::string_view>;
/// Is given a few files that are equally near, and says whether the search is over.
using NearVisitor = std::function<bool(const std::vector<std::string>& paths)>;

/// Goes outwards from the file `from`, through the paths of `lists` that end with `suffix`. A unit
/// test's files come after all others, unless `from` is one of them.
void visitOutwards(std::initializer_list<SortedPaths> lists, std::string_view suffix,
                   const std::string& from, const NearVisitor& visit);

/// The folders that hold `path`, innermost first, each with its slash.
std::vector<std::string_view> foldersAbove(std::string_view path);

} // namespace opwright::tree
