#pragma once

#include "core/diagnostic.h"
#include "tree/operators.h"
#include "tree/snapshot.h"

namespace opwright::check {

struct FileEdit
{
    Source source;
    Edit edit;
};

/// For each `binary.json` of the operator that lacks combinations of its definition, the edit that
/// appends them. A new entry copies the one that is most like it, with other types and another
/// `bin_filename`. An entry with a `simplified_key` is never copied, since that key is its own.
std::vector<FileEdit> addMissingBinaries(const tree::Operator& target,
                                         const tree::Snapshot& snapshot = {});

} // namespace opwright::check
