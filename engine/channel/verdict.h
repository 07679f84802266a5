#pragma once

#include "channel/kernel_type.h"
#include "channel/opcodes.h"
#include "core/diagnostic.h"
#include "core/result.h"

#include <optional>
#include <string>
#include <vector>

namespace opwright::channel {

/// What decided a channel.
enum class Basis : std::uint8_t { Soc, Shipped, Declared, Metadata, Opcodes, Api, Default };

/// "soc", "shipped", "declared", "metadata", "opcodes", "api" or "default".
std::string_view basisName(Basis basis);
/// A word or two for people.
Message basisLabel(Basis basis);

/// One fact that bears on a kernel's channel.
struct Evidence
{
    /// The kind of fact. Those of another kind than the verdict's basis did not decide it.
    Basis kind = Basis::Api;
    /// The API, macro, function or instruction class.
    std::string name;
    Units units;
    Message message;
    /// Null where the fact has no place in a source file.
    Source source;
    Range range;
    /// How often it occurs; `range` is the first place.
    std::uint64_t count = 1;
    /// Of a declaration or a record.
    std::optional<KernelType> type;
    /// Of a declaration that holds for one tiling key only.
    std::string tilingKey;

    /// `message`, with the count if there is more than one.
    Message summary() const;
    Position position() const { return source ? source->position(range.begin) : Position(); }
};

struct Verdict
{
    Channel channel = Channel::Vec;
    Basis basis = Basis::Default;
    /// How the answer was reached, as a sentence.
    Message reason;
    /// Absent where the basis says nothing about the kernel's code.
    std::optional<Units> units;
    /// Each distinct way the kernel is launched, where that is known.
    std::vector<KernelType> launchTypes;
    /// What decided comes first.
    std::vector<Evidence> evidence;
    std::optional<OpcodeCounts> opcodes;
    /// As written, without the SDK's own headers.
    std::vector<std::string> missingIncludes;
    Diagnostics diagnostics;

    void decide(Basis decidedBy, Units used, Message why);
    /// Decides by the kernel types in `evidence`, if it has any.
    bool decideByTypes(Basis decidedBy, Message why);
    /// Records the counts, with a piece of evidence for each class that bears on the answer.
    void addOpcodes(const OpcodeCounts& counts);
    /// Decides by the counts that were added.
    void decideByOpcodes(Message why);
    /// As in "AIV_ONLY, MIX_AIV_1_0".
    std::string launchText() const;
};

} // namespace opwright::channel
