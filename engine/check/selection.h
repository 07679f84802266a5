#pragma once

#include "check/paths.h"
#include "tree/operators.h"
#include "tree/snapshot.h"

namespace opwright::check {

/// What some paths ask to have checked.
struct Selection
{
    /// By folder.
    std::vector<tree::Operator> operators;
    /// It holds the staged text, where that is asked for and differs from the disk's.
    tree::Snapshot snapshot;
    std::vector<Error> failures;
};

/// A path in an operator stands for the whole operator, and another folder for all below it. A
/// file in no operator stands for itself.
Selection selectOperators(const std::vector<std::string>& paths,
                          PathOptions::Scope scope = PathOptions::Scope::All,
                          const Progress& progress = {});

} // namespace opwright::check
