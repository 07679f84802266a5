#include "channel/opcodes.h"

#include "channel/little_endian.h"

#include <numeric>

namespace opwright::channel {

std::span<const OpcodeClassInfo> opcodeClasses()
{
    using enum OpcodeClass;
    static const std::vector<OpcodeClassInfo> classes{
        {Matrix, "matrix", cubeUnit, Message::tr("matrix instructions")},
        {Fixpipe, "fixpipe", cubeUnit, Message::tr("fixpipe instructions")},
        {CubeMove, "cubeMove", cubeUnit, Message::tr("moves to or from cube buffers")},
        {Vector, "vector", vectorUnit, Message::tr("vector instructions")},
        {VectorMove, "vectorMove", vectorUnit, Message::tr("moves to or from the UB")},
        {VectorMask, "vectorMask", {}, Message::tr("writes to the vector mask")},
        {HardwareSync, "hardwareSync", {}, Message::tr("hardware syncs")},
        {Scalar, "scalar", {}, Message::tr("scalar and other instructions")},
    };
    return classes;
}

OpcodeClass classifyWord(std::uint32_t word)
{
    using enum OpcodeClass;
    switch (word >> 28U) {
    case 0xF: return Matrix;
    case 0xC: return Fixpipe;
    case 0x8:
    case 0x9: return word >> 16U == 0x8040 ? VectorMask : Vector;
    case 0x6: return word >> 23U == 0xD7 ? VectorMove : CubeMove;
    case 0x7: return word >> 23U == 0xE1 || (word & 0x78U) == 0x08 ? VectorMove : CubeMove;
    default:
        return (word & 0xFFF40000U) == 0x41E40000U || (word & 0xFFF80000U) == 0x41F00000U
            ? HardwareSync
            : Scalar;
    }
}

void OpcodeCounts::add(std::string_view code)
{
    for (; code.size() >= sizeof(std::uint32_t); code.remove_prefix(sizeof(std::uint32_t)))
        ++m_counts.at(static_cast<std::size_t>(classifyWord(*load<std::uint32_t>(code))));
}

OpcodeCounts& OpcodeCounts::operator+=(const OpcodeCounts& other)
{
    for (std::size_t index = 0; index < m_counts.size(); ++index)
        m_counts.at(index) += other.m_counts.at(index);
    return *this;
}

std::uint64_t OpcodeCounts::total() const
{
    return std::accumulate(m_counts.begin(), m_counts.end(), std::uint64_t{0});
}

Units OpcodeCounts::units() const
{
    Units used;
    for (const OpcodeClassInfo& info : opcodeClasses()) {
        if (of(info.opcodeClass) > 0)
            used |= info.units;
    }
    return used;
}

} // namespace opwright::channel
