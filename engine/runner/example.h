#pragma once

#include "runner/child/operator.h"

namespace opwright::runner {

/// A case to start from.
struct Example
{
    Request request;
    /// Absent where the operator refused every case that was tried.
    std::optional<Plan> accepted;
    /// Where none was accepted: the call of the SDK at which `request` ends, if it does.
    std::optional<Diagnostic> sdkCall;
};

/// The chips that a definition supports and Opwright knows, the default one first if it is among
/// them. Never none.
std::vector<Soc> supportedSocs(const Definition& definition);

/// A definition says nothing of shapes, so this tries common arrangements until one is accepted;
/// then also with integer attributes that the definition omits, named "attr0" and so on.
Result<Example> findExample(const Operator& target, const Definition& definition, const Soc& soc,
                            const Progress& progress);

} // namespace opwright::runner
