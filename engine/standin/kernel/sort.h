#pragma once

#include "tensor.h"

// Sorting works on records of 8 bytes, a score and its index, and puts the highest score first.
namespace AscendC {

template <class T>
constexpr uint32_t GetSortLen(uint32_t records)
{
    return records * 8 / sizeof(T);
}
template <class T>
constexpr uint32_t GetSortOffset(uint32_t records)
{
    return GetSortLen<T>(records);
}

/// These chips sort the scores as they are, so there is nothing to prepare.
template <class T>
void Concat(LocalTensor<T>& scores, const LocalTensor<T>& src, const LocalTensor<T>& /*scratch*/,
            int32_t /*repeats*/)
{
    scores = src;
}

template <class T>
void Sort32(const LocalTensor<T>& dst, const LocalTensor<T>& scores,
            const LocalTensor<uint32_t>& indices, int32_t repeats)
{
    device::sortRecords(dst.place, scores.operand(), indices.place, repeats, 32);
}

template <class T, bool isFullSort>
void Sort(const LocalTensor<T>& dst, const LocalTensor<T>& scores,
          const LocalTensor<uint32_t>& indices, const LocalTensor<T>& /*scratch*/, int32_t repeats)
{
    device::sortRecords(dst.place, scores.operand(), indices.place, isFullSort ? 1 : repeats,
                        isFullSort ? 32 * repeats : 32);
}

template <class T>
void Extract(const LocalTensor<T>& scores, const LocalTensor<uint32_t>& indices,
             const LocalTensor<T>& records, int32_t repeats)
{
    device::splitRecords(scores.operand(), indices.place, records.place, 32 * repeats);
}

template <class T>
struct MrgSortSrcList
{
    MrgSortSrcList() = default;
    MrgSortSrcList(const LocalTensor<T>& first, const LocalTensor<T>& second,
                   const LocalTensor<T>& third, const LocalTensor<T>& fourth)
        : src1(first)
        , src2(second)
        , src3(third)
        , src4(fourth)
    {
    }

    LocalTensor<T> src1;
    LocalTensor<T> src2;
    LocalTensor<T> src3;
    LocalTensor<T> src4;
};

struct MrgSort4Info
{
    MrgSort4Info() = default;
    MrgSort4Info(const uint16_t* lengths, bool stopsWhenOneEnds, uint16_t lists, uint16_t repeats)
        : elementLengths{lengths[0], lengths[1], lengths[2], lengths[3]}
        , ifExhaustedSuspension(stopsWhenOneEnds)
        , validBit(lists)
        , repeatTimes(repeats)
    {
    }

    uint16_t elementLengths[4] = {};
    bool ifExhaustedSuspension = false;
    uint16_t validBit = 0;
    uint8_t repeatTimes = 1;
};

template <class T>
void MrgSort(const LocalTensor<T>& dst, const MrgSortSrcList<T>& src, const MrgSort4Info& lists)
{
    device::Merge merge{device::elementOf<T>,
                        {src.src1.place, src.src2.place, src.src3.place, src.src4.place},
                        {},
                        lists.ifExhaustedSuspension,
                        lists.repeatTimes};
    for (unsigned list = 0; list < 4; ++list)
        merge.lengths[list] = ((lists.validBit >> list) & 1U) != 0 ? lists.elementLengths[list] : 0;
    device::mergeRecords(dst.place, merge);
}

template <class T, bool stopsWhenOneEnds = false>
void MrgSort(const LocalTensor<T>& dst, const MrgSortSrcList<T>& src, const uint16_t* lengths,
             uint32_t* taken, uint16_t lists, int32_t repeats)
{
    MrgSort(dst, src, MrgSort4Info(lengths, stopsWhenOneEnds, lists, repeats));
    for (int list = 0; stopsWhenOneEnds && list < 4; ++list)
        taken[list] = device::mergedCount(list);
}

inline void GetMrgSortResult(uint16_t& first, uint16_t& second, uint16_t& third, uint16_t& fourth)
{
    first = device::mergedCount(0);
    second = device::mergedCount(1);
    third = device::mergedCount(2);
    fourth = device::mergedCount(3);
}

} // namespace AscendC
