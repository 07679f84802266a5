#pragma once

#include "../ascend950/types.h"
#include "instructions.h"

// The 950's vector registers. In every call the registers say what their lanes are, so a type that
// is given as a template argument is only accepted.
#define __VEC_SCOPE__
#define __simd_vf__
#define __simd_callee__
#define __no_simd_vf_fusion__

namespace AscendC {
namespace Reg {

struct DefaultType
{
};

struct RegTrait
{
    int REG_NUM = 1;
};
inline constexpr RegTrait RegTraitNumOne{1};
inline constexpr RegTrait RegTraitNumTwo{2};

/// Kernels cast references to these, so all have the same layout.
template <class T, const RegTrait& regTrait = RegTraitNumOne>
struct RegTensor
{
    using ActualT = T;
    using RegType = device::reg::Register;
    static constexpr RegTrait trait = regTrait;
    static constexpr int REG_NUM = regTrait.REG_NUM;

    RegType reg[REG_NUM];
};

struct MaskReg : device::reg::Predicate
{
};

/// An offset in bytes.
struct AddrReg
{
    uint32_t bytes = 0;
};

/// On the device it holds the bytes that straddle a block. Here they move at once.
struct UnalignReg
{
};
using UnalignRegForLoad = UnalignReg;
using UnalignRegForStore = UnalignReg;

enum class MaskMergeMode : uint8_t { UNKNOWN, MERGING, ZEROING };
enum class HighLowPart : uint8_t { LOWEST, HIGHEST };
enum class PostLiteral : uint8_t { POST_MODE_NORMAL, POST_MODE_UPDATE };
enum class DataCopyMode : uint8_t { DATA_BLOCK_COPY };
enum class MaskDist : uint8_t { DIST_NORM, DIST_US, DIST_DS, DIST_PACK = DIST_US };

template <class T>
AddrReg CreateAddrReg(uint16_t index0, uint32_t stride0, uint16_t index1 = 0, uint32_t stride1 = 0,
                      uint16_t index2 = 0, uint32_t stride2 = 0, uint16_t index3 = 0,
                      uint32_t stride3 = 0)
{
    const uint32_t elements =
        index0 * stride0 + index1 * stride1 + index2 * stride2 + index3 * stride3;
    return {elements * uint32_t{sizeof(T)}};
}

enum class MemType : uint8_t {
    VEC_STORE,
    VEC_LOAD,
    SCALAR_STORE,
    SCALAR_LOAD,
    VEC_ALL,
    SCALAR_ALL
};
template <MemType, MemType>
void LocalMemBar()
{
}

} // namespace Reg

namespace MicroAPI = Reg;

} // namespace AscendC

using vector_bool = AscendC::Reg::MaskReg;

namespace standin::device::reg {

inline constexpr Predicate everyLane{{~uint64_t{0}, ~uint64_t{0}, ~uint64_t{0}, ~uint64_t{0}}};

template <class Tensor>
using Lane = typename Tensor::ActualT;

template <class T>
inline constexpr Element laneElement =
    narrowOf<T> == Narrow::E2M1 || narrowOf<T> == Narrow::E1M2 ? Element{{}, 4} : elementOf<T>;

template <class T, const AscendC::Reg::RegTrait& trait>
Vector vectorOf(const AscendC::Reg::RegTensor<T, trait>& tensor)
{
    return {const_cast<Register*>(tensor.reg), laneElement<T>, trait.REG_NUM, narrowOf<T>};
}

template <class T>
Vector filledWith(const T& scalar)
{
    return {nullptr, elementOf<T>, 1, narrowOf<T>, &scalar};
}

/// `mode` is a `MaskMergeMode`, or points to a struct that has one.
template <class Mode>
constexpr Others othersOf(Mode mode)
{
    if constexpr (std::is_pointer_v<Mode>)
        return othersOf(mode->mrgMode);
    else
        return mode == Mode::MERGING ? Others::Kept : Others::Zero;
}
template <auto mode>
inline constexpr Others others = othersOf(mode);

template <class T>
T* advanced(T* pointer, int64_t bytes)
{
    return reinterpret_cast<T*>(reinterpret_cast<uintptr_t>(pointer) + bytes);
}

} // namespace standin::device::reg

namespace AscendC::Reg {
namespace lanes = standin::device::reg;
}

// The vendor's compiler finds `LoadAlign<T>(register, ...)` by its arguments alone. In C++17 g++
// does so only if it already sees some template of that name.
namespace AscendC {
#define STANDIN_SEEN_AS_TEMPLATE(Name)                                                             \
    template <class>                                                                               \
    void Name() = delete;
STANDIN_SEEN_AS_TEMPLATE(Arange)
STANDIN_SEEN_AS_TEMPLATE(DataCopyGather)
STANDIN_SEEN_AS_TEMPLATE(DataCopyUnAlign)
STANDIN_SEEN_AS_TEMPLATE(DeInterleave)
STANDIN_SEEN_AS_TEMPLATE(Interleave)
STANDIN_SEEN_AS_TEMPLATE(LoadAlign)
STANDIN_SEEN_AS_TEMPLATE(LoadUnAlign)
STANDIN_SEEN_AS_TEMPLATE(Move)
STANDIN_SEEN_AS_TEMPLATE(Pack)
STANDIN_SEEN_AS_TEMPLATE(Reduce)
STANDIN_SEEN_AS_TEMPLATE(ReduceDataBlock)
STANDIN_SEEN_AS_TEMPLATE(Squeeze)
STANDIN_SEEN_AS_TEMPLATE(StoreAlign)
STANDIN_SEEN_AS_TEMPLATE(StoreUnAlign)
STANDIN_SEEN_AS_TEMPLATE(UnPack)
} // namespace AscendC

/// Many calls have an older name too. It takes a type and then values as template arguments.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_ALSO_NAMED(Name, Older)                                                            \
    template <class T = DefaultType, auto... modes, class... Arguments>                            \
    auto Older(Arguments&&... arguments) -> decltype(Name<T, modes...>(arguments...))              \
    {                                                                                              \
        Name<T, modes...>(arguments...);                                                           \
    }
// NOLINTEND(bugprone-macro-parentheses)
