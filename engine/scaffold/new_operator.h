#pragma once

#include "scaffold/spec.h"
#include "scaffold/templates.h"

namespace opwright::scaffold {

/// An elementwise operator in the vendor's folder layout: definition, inference, tiling and kernel.
/// An output is the sum of the first two inputs where all three have a dtype that can be added,
/// else a copy of the first input of its dtype, else zeros.
Result<Files> operatorFiles(const Spec& spec);

/// Writes those into `folder`, which is made if need be, and gives their paths. It replaces no
/// file, and refuses a folder that holds an operator.
Result<std::vector<std::string>> writeOperator(const Spec& spec, const std::string& folder);

} // namespace opwright::scaffold
