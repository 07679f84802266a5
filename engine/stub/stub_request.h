#pragma once

#include "core/diagnostic.h"

#include <cstdint>
#include <string>
#include <vector>

namespace opwright::stub {

inline constexpr std::int64_t maxArguments = 256;
inline constexpr std::int64_t maxBlocks = 1024;
/// Of a kernel's name, and of a type's.
inline constexpr std::size_t maxNameLength = 256;
/// The most blocks that the vendor's replay build takes, and the number it asks for.
inline constexpr std::int64_t replayBlocks = 32;
/// The element type that the vendor's build asks for.
inline constexpr std::string_view replayType = "uint8_t";

enum class StubKind : std::uint8_t {
    Batch,     ///< Every core runs one function.
    Multicore, ///< Each block has a function of its own.
};

struct StubRequest
{
    StubKind kind = StubKind::Batch;
    std::string name;
    std::int64_t arguments = 1;
    /// What each argument points to.
    std::string type{replayType};
    /// Ignored by a batch stub.
    std::int64_t blocks = replayBlocks;

    bool operator==(const StubRequest&) const = default;
};

enum class Field : std::uint8_t { Name, Arguments, Type, Blocks };

struct FieldProblem
{
    Field field = Field::Name;
    Severity severity = Severity::Error;
    Message message;
};

/// At most one problem a field. A request without an error among them gives a stub.
std::vector<FieldProblem> checkRequest(const StubRequest& request);

} // namespace opwright::stub
