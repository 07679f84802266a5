#pragma once

#include "runner/child/definition.h"

namespace opwright::runner {

/// Whether a file's stem or a function's name is the operator's type, as "add_bias" is "AddBias".
bool namesOperator(std::string_view name, std::string_view opType);

/// The sources in an operator's folder that have a kernel's entry, for any chip.
std::vector<std::string> kernelFilesIn(const std::string& folder);
/// The one of them that the vendor's build takes for that operator and chip. Where the folder
/// holds several operators, only a file that is named after it counts.
std::optional<std::string> kernelFileFor(const std::vector<std::string>& files,
                                         const std::string& folder, const Definition& definition,
                                         const SocFamily& family, bool sharesFolder);

} // namespace opwright::runner
