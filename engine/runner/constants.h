#pragma once

#include "tiling/request.h"

namespace opwright::runner {

using namespace tiling;

/// `tensor` as a constant of the numbers in `text`, parted by commas or spaces. It keeps its shape
/// if that has as many elements, and else becomes a vector. Empty text makes it no constant.
Result<Tensor> withConstant(Tensor tensor, std::string_view text);
/// `tensor` as a constant that has `number` in every element. One with more than a few thousand
/// elements becomes a vector of that many. It stays as it is where its dtype lacks the number.
Tensor filledConstant(Tensor tensor, std::string_view number);
/// What `withConstant` reads back; empty for a tensor that is no constant.
std::string constantText(const Tensor& tensor);

} // namespace opwright::runner
