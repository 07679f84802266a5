#pragma once

#include "graph_operator.h"

// An operator's prototype is for graphs. It compiles here to a constant that nothing reads.

namespace standin {

struct Prototype
{
    constexpr Prototype entry() const { return *this; }
};

} // namespace standin

#define REG_OP(opType)                                                                             \
    [[maybe_unused]] constexpr auto standinPrototypeOf##opType = ::standin::Prototype()
#define INPUT(...) entry()
#define OPTIONAL_INPUT(...) entry()
#define DYNAMIC_INPUT(...) entry()
#define OUTPUT(...) entry()
#define DYNAMIC_OUTPUT(...) entry()
#define ATTR(...) entry()
#define REQUIRED_ATTR(...) entry()
#define DATATYPE(...) entry()
#define GRAPH(...) entry()
#define DYNAMIC_GRAPH(...) entry()
#define OP_END_FACTORY_REG(opType) entry();
