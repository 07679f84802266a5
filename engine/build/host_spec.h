#pragma once

#include "build/build_spec.h"
#include "core/result.h"

namespace opwright::build {

inline constexpr std::size_t maxSourceFiles = 256;

Standins hostStandins();

/// The host side of the operator in `folder`, for one family of chips. Its first source registers
/// the tiling function, and its extras are those of inference. Only reads. Where no source does,
/// the error lists the operators below.
Result<BuildSpec> hostSpec(const std::string& folder, std::string_view family,
                           const Options& options = {});

/// Only the definition and shape inference, which may build where the tiling function does not.
Result<BuildSpec> inferenceSpec(const std::string& folder, const Options& options = {});

} // namespace opwright::build
