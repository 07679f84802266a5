#pragma once

#include "arithmetic.h"
#include "constants.h"
#include "copy.h"

namespace standin::device {

/// A kernel that takes the address of a call needs the vendor's very parameters.
template <class Bits, class Count>
using IfExact = std::enable_if_t<(std::is_same_v<Bits, uint64_t> || std::is_same_v<Bits, uint64_t*>)
                                 && std::is_same_v<Count, uint8_t>>;
template <class Count>
using IfExactCount = std::enable_if_t<std::is_same_v<Count, const int32_t&>>;

} // namespace standin::device

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_WITH_ADDRESS(Name)                                                                 \
    template <class T, bool isSetMask = true, class Bits, class Count,                             \
              class = device::IfExact<Bits, Count>>                                                \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,   \
              Bits mask, Count repeats, const BinaryRepeatParams& strides)                         \
    {                                                                                              \
        Name<T, isSetMask>(dst, src0, src1, device::Mask(mask), repeats, strides);                 \
    }                                                                                              \
    template <class T, class Count, class = device::IfExactCount<Count>>                           \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,   \
              Count count)                                                                         \
    {                                                                                              \
        Name<T, true>(dst, src0, src1, count);                                                     \
    }
#define STANDIN_UNARY_WITH_ADDRESS(Name)                                                           \
    template <class T, class Count, class = device::IfExactCount<Count>>                           \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, Count count)                   \
    {                                                                                              \
        Name<T, true>(dst, src, count);                                                            \
    }
#define STANDIN_SCALAR_WITH_ADDRESS(Name)                                                          \
    template <class T, class Count, class = device::IfExactCount<Count>>                           \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, const T& scalar, Count count)  \
    {                                                                                              \
        Name<T, true>(dst, src, scalar, count);                                                    \
    }
// NOLINTEND(bugprone-macro-parentheses)

// Calls that the vendor does not document for operators, and that production kernels make anyway.
namespace AscendC {

STANDIN_WITH_ADDRESS(Add)
STANDIN_WITH_ADDRESS(Sub)
STANDIN_WITH_ADDRESS(Mul)
STANDIN_WITH_ADDRESS(Div)
STANDIN_WITH_ADDRESS(Max)
STANDIN_WITH_ADDRESS(Min)
STANDIN_UNARY_WITH_ADDRESS(Abs)
STANDIN_UNARY_WITH_ADDRESS(Exp)
STANDIN_UNARY_WITH_ADDRESS(Ln)
STANDIN_UNARY_WITH_ADDRESS(Reciprocal)
STANDIN_UNARY_WITH_ADDRESS(Rsqrt)
STANDIN_UNARY_WITH_ADDRESS(Sqrt)
STANDIN_SCALAR_WITH_ADDRESS(Adds)
STANDIN_SCALAR_WITH_ADDRESS(Muls)
STANDIN_SCALAR_WITH_ADDRESS(Maxs)
STANDIN_SCALAR_WITH_ADDRESS(Mins)
template <class T, bool isSetMask = true, class Bits, class Count,
          class = device::IfExact<Bits, Count>>
void Exp(const LocalTensor<T>& dst, const LocalTensor<T>& src, Bits mask, Count repeats,
         const UnaryRepeatParams& strides)
{
    Exp<T, isSetMask>(dst, src, device::Mask(mask), repeats, strides);
}

/// `DataCopyPad` on plain pointers.
template <class T, class Copy, class Pad>
void DataCopyPadGm2UBImpl(T* dst, T* src, const Copy& copy, const Pad& pad)
{
    GlobalTensor<T> source;
    source.SetGlobalBuffer(src);
    DataCopyPad(LocalTensor<T>(device::localAt(reinterpret_cast<uint64_t>(dst))), source, copy,
                pad);
}
template <class T, class Copy>
void DataCopyPadUB2GMImpl(T* dst, T* src, const Copy& copy)
{
    GlobalTensor<T> target;
    target.SetGlobalBuffer(dst);
    DataCopyPad(target, LocalTensor<T>(device::localAt(reinterpret_cast<uint64_t>(src))), copy);
}

struct AscendCUtils
{
    static constexpr int32_t GetBitSize(int32_t bytes) { return 8 * bytes; }
    static constexpr int32_t GetC0Size() { return device::blockBytes; }
    static constexpr int32_t GetC0Count(int32_t elementBytes) { return GetC0Size() / elementBytes; }
    /// What the last `GatherMask` kept.
    static int64_t GetRsvdCnt() { return device::compressedCount(); }
    static void ResetMask() { AscendC::ResetMask(); }
    template <class T>
    static T* GetTemporaryBufferAddr(int32_t /*offset*/, int32_t /*count*/)
    {
        device::missing("the part of the UB that the SDK keeps for itself");
    }
    template <class T>
    static void FreeTemporaryBuffer(T* /*address*/)
    {
    }

    template <class T, bool isSetMask = true, class... Mask>
    static void SetMask(Mask... mask)
    {
        if constexpr (isSetMask)
            SetVectorMask<T>(mask...);
    }
};

/// The UB above the last buffer.
template <class T, TPosition>
bool PopStackBuffer(LocalTensor<T>& tensor)
{
    tensor.place = device::spareRoom();
    return true;
}

} // namespace AscendC
