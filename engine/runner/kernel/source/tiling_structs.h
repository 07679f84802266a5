#pragma once

#include "build/build.h"
#include "cpp/token.h"
#include "layout/struct.h"

namespace opwright::runner {

/// The structs that the host defines with the tiling macros. A kernel does not include those: the
/// vendor's build generates plain copies for it, and so does this.
class MacroStructs
{
public:
    explicit MacroStructs(const build::Build& host);

    /// That of `REGISTER_TILING_DATA_CLASS` for the key, or else for the operator; or "".
    std::string registeredFor(const std::string& opType, std::uint64_t key) const;
    /// C++ for `wanted`, and for each struct that `kernel` names; but not for those that it
    /// defines.
    std::string definitionsFor(cpp::Tokens kernel, std::string_view wanted) const;

private:
    std::vector<layout::StructPtr> m_structs;
    std::map<std::string, std::string> m_registered;
};

/// The type that `GET_TILING_DATA` gives, as the kernel itself registers it. `selected` comes
/// before its default, and `fallback` after.
std::string tilingStructOf(cpp::Tokens kernel, const std::string& selected,
                           const std::string& fallback);

} // namespace opwright::runner
