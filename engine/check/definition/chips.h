#pragma once

#include "check/subject.h"
#include "tree/definition/signature.h"

namespace opwright::check {

/// A definition's ports on one chip.
struct OnChip
{
    const tree::Definition* definition = nullptr;
    /// Null where the definition adds no chip.
    const tree::ChipConfig* config = nullptr;
    /// Chips that change no port share it.
    std::shared_ptr<const tree::Signature> signature;
    /// No earlier chip has the same `signature`.
    bool isFirst = true;
};

/// For `Subject::get`: each AI Core definition that was read to its end, on each of its chips.
struct Chips
{
    explicit Chips(Subject& subject);

    std::vector<OnChip> all;
};

} // namespace opwright::check
