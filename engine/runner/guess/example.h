#pragma once

#include "runner/child/operator.h"

namespace opwright::runner {

/// A case to start from.
struct Example
{
    Request request;
    /// Absent where no case that was tried is tiled.
    std::optional<Plan> accepted;
    /// Where none was accepted: the call of the SDK at which `request` ends, if it does.
    std::optional<Diagnostic> sdkCall;
    /// Where none was accepted: how `request` ends.
    Message refusal;
};

/// The project's starting case, where it has one. A definition says nothing of shapes, so otherwise
/// this tries common arrangements until one is accepted; then with other attributes, without
/// optional inputs, with values for the other inputs, and with attributes that the definition does
/// not declare; then the cases of its unit tests; and at last `followRefusals`. The outputs of a
/// guess follow from the operator's shape inference, unless it has none or no guess gets past it.
Result<Example> findExample(const Operator& target, const Definition& definition, const Soc& soc,
                            const Progress& progress);

/// `request` with the shapes of each other common arrangement.
std::vector<Request> otherArrangements(const Request& request, const Definition& definition);

} // namespace opwright::runner
