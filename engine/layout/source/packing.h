#pragma once

#include "cpp/preprocessor.h"
#include "layout/source/symbols.h"

#include <map>

namespace opwright::layout {

/// The `#pragma pack` in force along a preprocessed file.
class Packing
{
public:
    /// `strays` are the uses of undefined macros between declarations.
    Packing(const cpp::Unit& unit, const std::vector<const Token*>& strays);

    /// At one of the unit's tokens; 0 where there is none.
    Known<std::uint64_t> at(const Token& token) const;

    /// What is in force, or why that is not known.
    struct State
    {
        std::uint64_t pack = 0;
        std::optional<cpp::Cause> unknown;
        /// The conditional that makes it unknown. It is known to what lies inside that.
        const cpp::Doubt* conditional = nullptr;
    };

private:
    const Token* m_first;
    /// By the number of tokens before them.
    std::map<std::size_t, State> m_changes;
};

} // namespace opwright::layout
