#pragma once

#include "cpp/preprocessor.h"

#include <map>

namespace opwright::layout {

/// The `#pragma pack` in force along a preprocessed file.
class Packing
{
public:
    explicit Packing(const cpp::Unit& unit);

    /// At one of the unit's tokens; 0 where there is none.
    std::uint64_t at(const cpp::Token& token) const;

private:
    std::map<const cpp::Token*, std::uint64_t> m_changes;
};

} // namespace opwright::layout
