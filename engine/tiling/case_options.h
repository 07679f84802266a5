#pragma once

#include "tiling/function.h"

namespace opwright::tiling {

/// Changes to a case, as users type them. What is absent stays as it is.
struct CaseOptions
{
    /// A whole case as JSON, to which the others apply.
    std::optional<std::string> json;
    std::optional<std::string> shape;
    std::optional<std::string> dtype;
    /// Each `name=value`.
    std::vector<std::string> attributes;
    std::optional<std::string> soc;
    /// The path of a platform ini, in place of `soc`.
    std::optional<std::string> platform;
    std::optional<std::string> ub;
    std::optional<std::string> cores;
};

Result<Request> applyOptions(const Description& description, Request request,
                             const CaseOptions& options);

} // namespace opwright::tiling
