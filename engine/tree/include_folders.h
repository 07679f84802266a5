#pragma once

#include <string>
#include <vector>

// What an operator shares with the tree around it. Each folder is absolute, and exists.
namespace opwright::tree {

/// The folders that the vendor's build searches for the includes of the operator in `folder`, in
/// its order: the operator's own, then those of the operators that it depends on and of its tree.
std::vector<std::string> includeFoldersOf(const std::string& folder);

/// The folders whose sources may define what the operator's includes declare.
std::vector<std::string> sharedSourceFoldersOf(const std::string& folder);

} // namespace opwright::tree
