#pragma once

#include "core/result.h"
#include "core/source_text.h"

#include <string>
#include <vector>

namespace opwright::build {

/// A host source, and what a glance at its text tells.
struct HostFile
{
    std::string path;
    /// Empty where it serves every chip.
    std::string_view mark;
    bool registersTiling = false;
    bool definesOperator = false;
    bool registersInference = false;
    bool onlyInfers = false;
    /// It lies in `op_graph`, whose sources may need much that has no stand-in.
    bool inGraph = false;
    /// It registers nothing that a run could call, so only a need for its symbols brings it in.
    bool bystander = false;
    /// It lies in another operator's folder, and registers something for this one.
    bool borrowed = false;
    Source source;
};

/// The host sources of the operator in `folder`, with those of the operators that it depends on
/// which register its tiling or inference. Those that register a tiling function come first.
Result<std::vector<HostFile>> readHostFiles(const std::string& folder);

/// The operator types that the files of the operator's own folder define or tile.
std::vector<std::string> ownTypesOf(const std::vector<HostFile>& files);

} // namespace opwright::build
