#pragma once

#include "tree/parts.h"
#include "tree/tree.h"

#include <optional>

namespace opwright::tree {

struct OperatorFile
{
    Part part = Part::Other;
    /// Absolute.
    std::string path;
};

struct Operator
{
    /// Absolute.
    std::string folder;
    /// By part, then by path.
    std::vector<OperatorFile> files;
    /// The folder is no operator's, and only holds some files of the kinds that one has.
    bool loose = false;

    std::vector<std::string> filesOf(Part part) const;
    /// It has tiling code, or a definition and a kernel, for which another operator may tile.
    bool mayTile() const;
};

/// The folder of the operator that a file or folder is or lies in. That is the nearest with an
/// `op_host` or `op_kernel` folder, or with a source that registers a tiling function.
std::optional<std::string> findOperatorFolder(const std::string& path);
/// That, or failing any the folder that `path` is or lies in. Absolute.
std::string operatorFolderOf(const std::string& path);

/// The files of a tree by their operators, in the order of the folders.
std::vector<Operator> operatorsOf(const Tree& tree, const Progress& progress = {});
/// The whole operator that `path` names or, for a folder in no operator, those below it.
Result<std::vector<Operator>> operatorsAt(const std::string& path, const Progress& progress = {});

} // namespace opwright::tree
