#pragma once

#include "model/common/location.h"
#include "tree/operators.h"

#include <QHash>

namespace opwright::model {

/// A project as a tree: folders, the operators in them, and each operator's files by their part.
struct ProjectOutline
{
    enum class Kind : std::uint8_t { Folder, Operator, Part, File };

    struct Node
    {
        Kind kind = Kind::Folder;
        QString label;
        /// Empty for a part.
        QString path;
        tree::Part part = tree::Part::Other;
        std::size_t parent = 0;
        /// Among its parent's children.
        int row = 0;
        std::vector<std::size_t> children;
    };

    /// The first is the project's folder.
    std::vector<Node> nodes = std::vector<Node>(1);
    /// Each file's node, by its path.
    QHash<QString, std::size_t> files;
    QList<Symbol> symbols;
};

ProjectOutline outlineOf(const QString& root, const std::vector<tree::Operator>& operators);

} // namespace opwright::model
