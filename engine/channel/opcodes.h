#pragma once

#include "channel/units.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace opwright::channel {

enum class OpcodeClass : std::uint8_t {
    Matrix,
    Fixpipe,
    CubeMove,
    Vector,
    VectorMove,
    VectorMask,
    HardwareSync,
    Scalar,
};

struct OpcodeClassInfo
{
    OpcodeClass opcodeClass = OpcodeClass::Scalar;
    /// Its key in JSON.
    std::string_view key;
    Units units;
    Message description;
};

/// In the order of `OpcodeClass`.
std::span<const OpcodeClassInfo> opcodeClasses();

/// Holds for the 910B and 910_93 only: other chips encode their instructions differently.
OpcodeClass classifyWord(std::uint32_t word);

class OpcodeCounts
{
public:
    /// Counts the whole little-endian words of `code`.
    void add(std::string_view code);
    OpcodeCounts& operator+=(const OpcodeCounts& other);

    std::uint64_t of(OpcodeClass opcodeClass) const
    {
        return m_counts.at(static_cast<std::size_t>(opcodeClass));
    }
    std::uint64_t total() const;
    Units units() const;

private:
    std::array<std::uint64_t, static_cast<std::size_t>(OpcodeClass::Scalar) + 1> m_counts{};
};

} // namespace opwright::channel
