#pragma once

#include "check/editing/definition_file.h"
#include "core/diagnostic.h"

namespace opwright::check {

/// As the ini spells them, as in "float16" and "ND".
struct PortType
{
    std::string dtype;
    std::string format;

    bool operator==(const PortType&) const = default;
};

/// One type for each input, then for each output.
using Combination = std::vector<PortType>;

/// None where `signature` has none.
std::vector<Combination> combinationsOf(const tree::Signature& signature);

/// The edits to `file.source` that change every list of a combination, ascending, for one undo
/// step. `definition` is one of the file's, and `config` one of that or null. Chips that share all
/// these lists change too. They fail, with the reason, where the text would not then read as asked.
Result<std::vector<Edit>> addCombination(const DefinitionFile& file,
                                         const tree::Definition& definition,
                                         const tree::ChipConfig* config, const Combination& added);
Result<std::vector<Edit>> removeCombination(const DefinitionFile& file,
                                            const tree::Definition& definition,
                                            const tree::ChipConfig* config, std::size_t index);

} // namespace opwright::check
