#pragma once

#include "tree/definition/definition.h"

namespace opwright::tree {

/// Past this many, the combinations of a definition count as unknown.
inline constexpr std::size_t maxCombinations = 10'000;

/// An operator's ports on one chip.
struct Signature : Ports
{
    /// Item `n` of every port's dtypes and formats is one combination. 0 where they cannot be
    /// told, since a list is unknown or the lists differ in length; the lists are then as written.
    std::size_t combinations = 0;
};

/// The ports with `config` merged over them and `Follow` obeyed, their lists still as written.
/// A null `config` stands for a chip that changes nothing.
Ports mergedPorts(const Definition& definition, const ChipConfig* config);

/// The lists of `ports` that pair up by position, and so must be equally long.
std::vector<std::pair<const Port*, const TypeList*>> pairedLists(const Ports& ports);

/// The merged ports with every combination spelt out, in the order of the vendor's build.
Signature signatureOf(const Definition& definition, const ChipConfig* config);

/// As in "x float16, y float32 NCHW". The format ND is left out.
std::string combinationText(const Signature& signature, std::size_t index);
/// Each item once, in the order of the list.
std::vector<std::string> distinctWords(const TypeList& list);

/// The configs of the definition, or one null where it has none.
std::vector<const ChipConfig*> configsOf(const Definition& definition);
/// The config of a family, or null.
const ChipConfig* configFor(const Definition& definition, std::string_view family);

} // namespace opwright::tree
