#pragma once

#include "tiling/function.h"

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace opwright::tiling {

/// The least and the greatest of some numbers. NaN leaves it as it is.
struct Bounds
{
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    bool empty() const { return low > high; }
    void operator|=(double value) { *this |= Bounds{value, value}; }
    void operator|=(const Bounds& other)
    {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
};

/// Sums up any stretch of a long list in logarithmic time, so that drawing a sweep costs by the
/// pixel and not by the case, and no spike is lost. It refers to the list, which must outlive it.
template <class Item, class Sum>
class Envelope
{
public:
    explicit Envelope(std::span<const Item> items)
        : m_items(items)
    {
        m_levels.push_back(coarser(items));
        while (m_levels.back().size() > fanOut)
            m_levels.push_back(coarser(std::span<const Sum>(m_levels.back())));
    }

    /// Of the items from `first` up to, not including, `end`.
    Sum over(std::size_t first, std::size_t end) const
    {
        Sum sum{};
        takeEdges(m_items, first, end, sum);
        for (std::size_t level = 0; level + 1 < m_levels.size(); ++level)
            takeEdges(std::span<const Sum>(m_levels[level]), first, end, sum);
        for (; first < end; ++first)
            sum |= m_levels.back()[first];
        return sum;
    }

private:
    static constexpr std::size_t fanOut = 16;

    template <class T>
    static std::vector<Sum> coarser(std::span<const T> finer)
    {
        std::vector<Sum> sums(finer.size() / fanOut);
        for (std::size_t group = 0; group < sums.size(); ++group) {
            Sum sum{};
            for (const T& item : finer.subspan(group * fanOut, fanOut))
                sum |= item;
            sums[group] = sum;
        }
        return sums;
    }

    /// Takes what fills no whole group, and leaves the rest as a stretch of the next level.
    template <class T>
    static void takeEdges(std::span<const T> level, std::size_t& first, std::size_t& end, Sum& sum)
    {
        while (first < end && first % fanOut != 0)
            sum |= level[first++];
        while (first < end && end % fanOut != 0)
            sum |= level[--end];
        first /= fanOut;
        end /= fanOut;
    }

    std::span<const Item> m_items;
    std::vector<std::vector<Sum>> m_levels;
};

using ValueEnvelope = Envelope<double, Bounds>;
using HazardEnvelope = Envelope<HazardMask, HazardMask>;

} // namespace opwright::tiling
