#pragma once

#include "core/dtype.h"

#include <string>
#include <vector>

/// New operators.
namespace opwright::scaffold {

/// Of inputs, and of outputs: a position has events for no more buffers.
inline constexpr std::size_t maxPorts = 8;

struct Port
{
    std::string name;
    /// The lists of all ports pair up by position. A single dtype holds for every position.
    std::vector<Dtype> dtypes;
};

struct Spec
{
    /// As in "AddScale" or "add_scale".
    std::string name;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    /// Of `offeredFamilies`; none means the default chip's.
    std::vector<std::string> families;
};

/// What a port of a new operator may have, and the chips that its kernel is sound on.
const std::vector<Dtype>& offeredDtypes();
std::vector<std::string> offeredFamilies();

/// From `x:float16,float32`.
Result<Port> parsePort(std::string_view text);

/// With the operator's type as its name, lists of one length and at least one family; or what is
/// wrong with it.
Result<Spec> settled(Spec spec);

} // namespace opwright::scaffold
