#pragma once

#include "core/progress.h"
#include "core/soc.h"
#include "tree/snapshot.h"

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace opwright::channel {

enum class Method : std::uint8_t {
    Auto,    ///< The best evidence at hand.
    Shipped, ///< The vendor's script, which looks at nothing but the chip.
    Api,     ///< The calls of a source file, whatever it declares.
    Opcodes, ///< The instructions of an object file, whatever it records.
    Compile, ///< The instructions that the vendor's compiler makes of a source file.
};

struct ChannelRequest
{
    Soc soc;
    Method method = Method::Auto;
    std::vector<std::string> includeFolders;
    /// Each "NAME" or "NAME=VALUE".
    std::vector<std::string> defines;
    /// Included before the kernel, if not empty.
    std::string tilingHeader;

    /// The vendor's compiler: a path, or a name to look for on `PATH`. Empty for none.
    std::string compiler = "ccec";
    std::vector<std::string> compilerOptions;
    /// For each run of the compiler.
    std::chrono::milliseconds timeLimit = std::chrono::minutes(2);

    Progress progress;
    /// Unsaved text, which stands for the files on disk. The vendor's compiler does not see it.
    tree::Snapshot snapshot;
};

} // namespace opwright::channel
