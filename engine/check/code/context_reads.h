#pragma once

#include "check/code/code_base.h"

namespace opwright::check {

/// A call such as `context->GetInputShape(1)` with a constant index.
struct PortRead : Use
{
    enum class Access : std::uint8_t {
        ByPosition, ///< It counts the tensors that are given.
        ByPort,     ///< It counts the declared ports, as `GetOptionalInputShape` does.
    };

    std::int64_t index = 0;
    bool output = false;
    Access access = Access::ByPosition;
};

/// A call such as `attrs->GetInt(1)` with a constant index.
struct AttributeRead : Use
{
    std::int64_t index = 0;
    /// As the ini spells it, as in "int" or "listFloat"; "list" for a list of anything, and empty
    /// for a type that is not known.
    std::string type;
    /// Of the number or of each number in the list; 0 for other types.
    int bytes = 0;
    /// As written, as in `GetInt` or `GetAttrPointer<int32_t>`.
    std::string spelling;
};

/// What the host's code asks its context for. Get it from `Subject::get`.
struct ContextReads
{
    explicit ContextReads(Subject& subject);

    std::vector<PortRead> ports;
    std::vector<AttributeRead> attributes;
};

/// What the code does when a read gives a null pointer.
enum class IfAbsent : std::uint8_t { Crashes, Refuses, GoesOn, Unknown };

IfAbsent ifAbsent(const Use& read);
/// Whether something in its function may keep `use` from running on a sound case.
bool isConditional(const Use& use);
/// Whether every case fails if `read` gives a null pointer.
bool failsIfAbsent(const Use& read);
/// Whether `read` is in shape inference, which the graph runs with the ports and attributes of the
/// prototype, and the prototype has more than `index` whose macros end with `kind`.
bool fitsThePrototype(const Use& read, std::int64_t index, std::string_view kind,
                      const CodeBase& code);
/// The uses of the variable `name` in the rest of its function, up to its next assignment.
std::vector<const Token*> laterUses(const Use& name);

} // namespace opwright::check
