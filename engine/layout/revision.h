#pragma once

#include "layout/scan.h"

namespace opwright::layout {

/// A scanned tree in which one header is as an editor has it now.
struct Revision
{
    /// That header, with every finding about it.
    FileStructs file;
    /// Of the whole tree.
    std::vector<StructPtr> structs;
    std::vector<Conflict> conflicts;
    /// Of the other files, only what is a fault for certain: a tree lacks many of its includes,
    /// and one in which many names clash holds rival versions of operators on purpose.
    Diagnostics otherFaults;
};

/// `file` has no source while no header is being edited.
Revision revise(const Scan& scan, FileStructs file);

} // namespace opwright::layout
