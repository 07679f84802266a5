#pragma once

#include "tiling/function.h"

/// A user's own operator, run in a child process.
namespace opwright::runner {

using namespace tiling;

/// What an `OpDef` declares for one family of chips, with that family's `OpAICoreConfig` merged in
/// and its lists multiplied out: every port has as many dtypes and formats as there are `columns`.
/// An operator type without an `OpDef` has no ports.
struct Definition
{
    std::string opType;
    /// As in "ascend910b".
    std::vector<std::string> families;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    /// The names of the inputs whose values the tiling function reads.
    std::vector<std::string> constants;
    /// With their defaults.
    std::vector<Attribute> attributes;
    /// The names of those that a caller must give. Their default is only a zero.
    std::vector<std::string> requiredAttributes;
    /// The names of the outputs that have an `InitValue`, and of those whose shape the kernel
    /// gives.
    std::vector<std::string> initialisedOutputs;
    std::vector<std::string> computedOutputs;
    /// `opFile.value` and `opInterface.value`; empty where the definition does not set them.
    std::string kernelFile;
    std::string kernelEntry;
    bool tiles = false;
    bool infersShapes = false;
    bool infersDtypes = false;
    /// It asks to be tiled and launched even where every output is empty.
    bool launchesWhenEmpty = false;
    /// The ports' lists differ in length, which fails the vendor's build. Here a short list
    /// repeats its last entry.
    bool ragged = false;
    /// There are more combinations than the `wire::maxColumns` that were kept.
    bool columnsCut = false;

    /// How many combinations of dtypes and formats there are.
    std::size_t columns() const;
};

/// What an operator is built and run for.
enum class Purpose : std::uint8_t { Tiling, Inference };

/// Asks a built program for the operator types that have a function for that purpose; at least one.
/// `onlyTypes` is that of its `BuildSpec`. Those with an `OpDef` come first, since nothing says
/// which cases the others take.
Result<std::vector<Definition>> readDefinitions(const std::string& program,
                                                const std::string& family, Purpose purpose,
                                                const std::vector<std::string>& onlyTypes,
                                                const Progress& progress);

} // namespace opwright::runner
