#pragma once

#include "runner/child/definition.h"

namespace opwright::runner {

/// A declared input or output with the tensors that a case gives it. It is one argument of the
/// kernel's entry.
struct BoundPort
{
    std::string name;
    bool isOutput = false;
    /// The kernel gets a list of tensors.
    bool isList = false;
    /// None for an optional port that is left out.
    std::vector<Tensor> tensors;
    /// What the kernel is built for, also where there is no tensor.
    Dtype dtype = Dtype::Float32;
    std::string format = "ND";
};

/// The inputs, then the outputs as inference left them.
std::vector<BoundPort> bindPorts(const Request& request, const Plan& plan,
                                 const Definition& definition);
/// `DTYPE_X=half` and its like, as the vendor's build defines them.
std::vector<std::string> portDefines(const std::vector<BoundPort>& ports);

} // namespace opwright::runner
