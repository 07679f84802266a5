#pragma once

#include "core/diagnostic_text.h"

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace opwright::fuzz {

/// Each target defines this. It must come back for any bytes.
void run(std::string_view bytes);

inline void require(bool promise)
{
    if (!promise)
        std::abort();
}

/// Every diagnostic must lie inside its source, and print.
inline void inspect(const Diagnostics& diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.source && diagnostic.range) {
            require(diagnostic.range->begin <= diagnostic.range->end
                    && diagnostic.range->end <= diagnostic.source->bytes().size());
        }
        require(!renderText(diagnostic).empty());
    }
}

} // namespace opwright::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    opwright::fuzz::run({reinterpret_cast<const char*>(data), size});
    return 0;
}
