#pragma once

#include "runner/child/operator.h"

namespace opwright::runner {

/// The attribute `N` of an operator with a list of tensors, which by custom is that list's length.
std::optional<std::size_t> listLengthAttribute(const Request& request,
                                               const Definition& definition);
/// With that attribute set to the length, if it has one.
Request withListLength(Request request, const Definition& definition);

/// The short words in quotes that the operator's own sources compare with something: what a string
/// attribute is likely to be.
std::vector<std::string> comparedWords(const Operator& target, const Program& program);

/// Values to try for an attribute that is now `current`, the likeliest to be accepted first. `rank`
/// is that of the first input, since many attributes name its axes.
std::vector<AttributeValue> likelyValues(const AttributeValue& current, std::size_t rank,
                                         std::span<const std::string> words);

/// `input` as several constants that an operator might take, beside a first input of shape `lead`.
std::vector<Tensor> likelyConstants(const Tensor& input, const Shape& lead);

} // namespace opwright::runner
