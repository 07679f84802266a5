#pragma once

#include "tree/definition/signature.h"
#include "tree/snapshot.h"

/// What an editor offers in a source that holds a definition.
namespace opwright::check {

/// One text of such a source, and what it declares.
struct DefinitionFile
{
    Source source;
    /// Where its includes are read from.
    tree::Snapshot snapshot;
    /// None for most other sources, at the cost of a search.
    std::vector<tree::Definition> definitions;

    /// The last that begins at or before `offset`, or else the first. Null if there is none.
    const tree::Definition* definitionNear(std::size_t offset) const;
};

/// `source` may be unsaved text. Any thread may call this.
DefinitionFile readDefinitionFile(const Source& source, tree::Snapshot snapshot = {});

/// The config to show unasked: the default chip's, or else the first. Null if there is none.
const tree::ChipConfig* usualConfig(const tree::Definition& definition);

/// The JSON that the vendor's build makes of `tree::iniText`.
Result<std::string> opInfoJson(const tree::Definition& definition, const tree::ChipConfig& config);

} // namespace opwright::check
