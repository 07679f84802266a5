#pragma once

#include "core/result.h"
#include "core/source_text.h"
#include "stub/stub_request.h"

#include <string>
#include <vector>

namespace opwright::stub {

/// Where one block's code lies in a multicore stub.
struct StubBlock
{
    Range declaration;
    Range caseLine;
    Range function;
};

struct Stub
{
    /// Byte for byte what the vendor's `kernel_entry.py` gives.
    std::string code;
    /// Empty for a batch stub.
    std::vector<StubBlock> blocks;

    /// The block whose code holds the byte at `offset`.
    std::optional<std::size_t> blockAt(std::size_t offset) const;
};

/// Fails with the first error of `checkRequest`.
Result<Stub> generateStub(const StubRequest& request);

} // namespace opwright::stub
