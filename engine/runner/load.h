#pragma once

#include "runner/function.h"

namespace opwright::runner {

struct Loaded
{
    /// Null where `diagnostics` hold an error.
    OperatorFunctionPtr function;
    Diagnostics diagnostics;
    /// A change to any of these calls for loading it again. The tiling function's comes first.
    std::vector<std::string> files;
    /// All that the folder has a tiling function for.
    std::vector<std::string> opTypes;
};

/// Builds the operator whose folder or source is `path`, and runs its code. Among several,
/// `opType` chooses, or else that source. Fails where there is no operator, or no compiler.
Result<Loaded> loadOperator(const std::string& path, const std::string& opType = {},
                            const Progress& progress = {}, const build::Options& options = {});

/// The warning that no guessed case is tiled; `refusal` is how the first of them ends.
Diagnostic noAcceptedCaseRemark(const Definition& definition, const Message& refusal);

/// Whether `request` is a case of another of the folder's operators than the described one.
bool namesAnotherType(const Request& request, const Description& description);

/// With the fields of the struct of `plan`, which `function` made of `request` and lacks.
OperatorFunctionPtr withStructOf(const OperatorFunctionPtr& function, const Request& request,
                                 const Plan& plan);
/// With the fields of each further struct that `requests` fill added to the function's measures,
/// or a note where a struct is not found. Where there is none, the function stays the same object.
/// `no-accepted-case` goes once one of them is tiled.
Loaded withStructsOf(Loaded loaded, std::vector<Request> requests, const Progress& progress = {});

} // namespace opwright::runner
