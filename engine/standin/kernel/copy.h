#pragma once

#include "tensor.h"

// The fields are as wide as the vendor's, since a length that does not fit one is a real fault.
// Each struct has a constructor, so that braces may narrow.
namespace AscendC {

/// For `DataCopy` all but the count are blocks. For `DataCopyPad` the length and a gap in global
/// memory are bytes.
struct DataCopyParams
{
    DataCopyParams() = default;
    using Field = device::Field<uint16_t>;
    DataCopyParams(Field count, Field length, Field sourceGap, Field targetGap)
        : blockCount(count)
        , blockLen(length)
        , srcStride(sourceGap.checked(blockCount > 1))
        , dstStride(targetGap.checked(blockCount > 1))
    {
    }

    uint16_t blockCount = 1;
    uint16_t blockLen = 0;
    union {
        uint16_t srcStride = 0;
        uint16_t srcGap;
    };
    union {
        uint16_t dstStride = 0;
        uint16_t dstGap;
    };
};

struct DataCopyExtParams
{
    DataCopyExtParams() = default;
    DataCopyExtParams(device::Field<uint16_t> count, uint32_t length, int64_t sourceGap,
                      int64_t targetGap, uint32_t reserved)
        : blockCount(count)
        , blockLen(length)
        , srcStride(sourceGap)
        , dstStride(targetGap)
        , rsv(reserved)
    {
    }

    uint16_t blockCount = 1;
    uint32_t blockLen = 0;
    /// Before the 950 these have 32 bits, which `rows` sees to.
    int64_t srcStride = 0;
    int64_t dstStride = 0;
    uint32_t rsv = 0;

    device::Rows rows(int64_t sourceUnit, int64_t targetUnit) const
    {
        const int64_t kept = device::architecture() == 3510 ? -1 : 0xFFFFFFFF;
        return {blockCount, blockLen, (srcStride & kept) * sourceUnit,
                (dstStride & kept) * targetUnit, 0};
    }
};

template <class T>
struct DataCopyPadExtParams
{
    DataCopyPadExtParams() = default;
    DataCopyPadExtParams(bool pads, uint8_t left, uint8_t right, T value)
        : isPad(pads)
        , leftPadding(left)
        , rightPadding(right)
        , paddingValue(value)
    {
    }

    bool isPad = false;
    uint8_t leftPadding = 0;
    uint8_t rightPadding = 0;
    T paddingValue{};
};

/// Its value is the bits of an element.
struct DataCopyPadParams : DataCopyPadExtParams<uint64_t>
{
    using DataCopyPadExtParams::DataCopyPadExtParams;
};

} // namespace AscendC

namespace standin::device {

/// A copy by count leaves out what does not fill a block.
inline Rows countedRows(Element element, uint32_t count)
{
    const int64_t bytes = element.bytesOf(count);
    const auto blocks = static_cast<uint16_t>(bytes / blockBytes);
    return {1, blocks * blockBytes, 0, 0, bytes % blockBytes};
}

inline Rows rowsOf(const AscendC::DataCopyParams& copy, int64_t lengthUnit = blockBytes,
                   int64_t sourceUnit = blockBytes, int64_t targetUnit = blockBytes)
{
    return {copy.blockCount, copy.blockLen * lengthUnit, copy.srcStride * sourceUnit,
            copy.dstStride * targetUnit, 0};
}

template <class T, class Pad>
Padding paddingOf(const Pad& pad)
{
    return {elementOf<T>, pad.leftPadding, pad.rightPadding,
            pad.isPad ? &pad.paddingValue : nullptr};
}

} // namespace standin::device

namespace AscendC {

template <class T>
void DataCopy(const LocalTensor<T>& dst, const GlobalTensor<T>& src, uint32_t count)
{
    device::copyIn(dst.place, src.place, device::countedRows(device::elementOf<T>, count), {});
}
template <class T>
void DataCopy(const GlobalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count)
{
    device::copyOut(dst.place, src.place, device::countedRows(device::elementOf<T>, count));
}
template <class T>
void DataCopy(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count)
{
    device::copyLocal(dst.place, src.place, device::countedRows(device::elementOf<T>, count));
}

template <class T>
void DataCopy(const LocalTensor<T>& dst, const GlobalTensor<T>& src, const DataCopyParams& copy)
{
    device::copyIn(dst.place, src.place, device::rowsOf(copy), {});
}
template <class T>
void DataCopy(const GlobalTensor<T>& dst, const LocalTensor<T>& src, const DataCopyParams& copy)
{
    device::copyOut(dst.place, src.place, device::rowsOf(copy));
}
template <class T>
void DataCopy(const LocalTensor<T>& dst, const LocalTensor<T>& src, const DataCopyParams& copy)
{
    device::copyLocal(dst.place, src.place, device::rowsOf(copy));
}

enum class PaddingMode : uint8_t { Normal, Compact };

template <class T, PaddingMode mode = PaddingMode::Normal, class U = T>
void DataCopyPad(const LocalTensor<T>& dst, const GlobalTensor<T>& src,
                 const DataCopyExtParams& copy, const DataCopyPadExtParams<U>& pad)
{
    device::Rows rows = copy.rows(1, device::blockBytes);
    rows.compact = mode == PaddingMode::Compact;
    device::copyIn(dst.place, src.place, rows, device::paddingOf<T>(pad));
}
template <class T, PaddingMode mode = PaddingMode::Normal>
void DataCopyPad(const GlobalTensor<T>& dst, const LocalTensor<T>& src,
                 const DataCopyExtParams& copy)
{
    device::Rows rows = copy.rows(device::blockBytes, 1);
    rows.compact = mode == PaddingMode::Compact;
    device::copyOut(dst.place, src.place, rows);
}
template <class T, PaddingMode mode = PaddingMode::Normal>
void DataCopyPad(const LocalTensor<T>& dst, const GlobalTensor<T>& src, const DataCopyParams& copy,
                 const DataCopyPadParams& pad)
{
    device::Rows rows = device::rowsOf(copy, 1, 1);
    rows.compact = mode == PaddingMode::Compact;
    device::copyIn(dst.place, src.place, rows, device::paddingOf<T>(pad));
}
template <class T, PaddingMode mode = PaddingMode::Normal>
void DataCopyPad(const GlobalTensor<T>& dst, const LocalTensor<T>& src, const DataCopyParams& copy)
{
    device::Rows rows = device::rowsOf(copy, 1, device::blockBytes, 1);
    rows.compact = mode == PaddingMode::Compact;
    device::copyOut(dst.place, src.place, rows);
}

template <class T, TPosition = TPosition::MAX>
void SetPadValue(T value)
{
    device::setPadValue(device::elementOf<T>, &value);
}

template <class T>
void InitGlobalMemory(const GlobalTensor<T>& dst, uint64_t count, device::Same<T> value)
{
    device::fillGlobal(dst.place, static_cast<int64_t>(count), device::elementOf<T>, &value);
}
template <class T>
void Fill(const GlobalTensor<T>& dst, uint64_t count, device::Same<T> value)
{
    InitGlobalMemory(dst, count, value);
}
template <class T>
void InitOutput(const GlobalTensor<T>& dst, uint32_t count, device::Same<T> value = 0)
{
    InitGlobalMemory(dst, count, value);
}

// Until `SetAtomicNone`, a copy to global memory combines its elements with those that are there.
template <class T>
void SetAtomicAdd()
{
    device::setAtomic(device::Atomic::Add, device::elementOf<T>);
}
template <class T>
void SetAtomicMax()
{
    device::setAtomic(device::Atomic::Max, device::elementOf<T>);
}
template <class T>
void SetAtomicMin()
{
    device::setAtomic(device::Atomic::Min, device::elementOf<T>);
}
inline void SetAtomicNone()
{
    device::setAtomic(device::Atomic::None, {});
}
inline void DisableDmaAtomic()
{
    SetAtomicNone();
}

} // namespace AscendC
