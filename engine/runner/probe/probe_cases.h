#pragma once

#include "runner/child/definition.h"

namespace opwright::runner {

/// Cases that differ in one extent of the first input, and in what follows that extent.
struct Growth
{
    Request start;
    std::size_t axis = 0;
    /// Every tensor has the shape of the first input.
    bool uniform = false;
    /// In place of the first input, the extent is the value of this attribute, or the last value of
    /// this constant input. The outputs follow from inference.
    std::optional<std::size_t> attribute;
    std::optional<std::size_t> constant;

    Request at(std::int64_t extent) const;
    /// The elements of the first input at an extent of 1.
    std::int64_t others() const;
};

/// Along each axis of `base`, from its own shape and from one element. `anyRank` adds tensors that
/// are all alike, of other ranks. A `fixedAxis` keeps its extent in all of them.
std::vector<Growth> growthsOf(const Request& base, bool anyRank,
                              std::optional<std::size_t> fixedAxis = {});
/// Along each integer attribute and constant, any of which may be a size.
std::vector<Growth> valueGrowthsOf(const Request& base);

/// Scalars, and along each growth: empty, one element, around multiples of 32 bytes and of the core
/// count, and around 2^31 elements.
std::vector<Request> edgeCases(const Request& base, std::span<const Growth> growths);
/// A few of those.
std::vector<Request> fewEdgeCases(const Request& base);

/// With one of the other inputs broadcast, empty, uneven or huge.
std::vector<Request> withOtherInputsVaried(const Request& base);
/// With one thing changed that is no shape: an attribute, a constant, the presence of an optional
/// input, or the length of the dynamic ones. Then each again in deterministic mode.
std::vector<Request> withSettingsVaried(const Request& base, const Definition& definition,
                                        std::span<const std::string> words);

} // namespace opwright::runner
