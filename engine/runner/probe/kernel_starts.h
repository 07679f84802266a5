#pragma once

#include "runner/probe/kernel_trial.h"
#include "runner/probe/shape_fit.h"

#include <deque>

namespace opwright::runner {

/// A case that others are made from, and what its own run has shown.
struct KernelStart
{
    Request request;
    /// Lives as long as the `KernelStarts` that made it.
    const ShapeFit* fit = nullptr;
    std::int64_t tileElements = 0;
};

/// Searches for shapes that the kernel is made for.
class KernelStarts
{
public:
    struct Choice
    {
        KernelStart best;
        /// A start that lost to `best`, whose findings count where they do not rest on a guess.
        std::optional<KernelStart> rejected;
    };

    KernelStarts(Trial& host, KernelTrial& trial, const Request& base, Progress progress);

    /// The first of `combinations` that is launched, unless the kernel disagrees with its shapes
    /// and agrees with others. `given` says that the user vouches for the shapes.
    std::optional<Choice> choose(std::span<const Request> combinations, bool given);
    /// Those of `requests` that are launched.
    std::vector<KernelStart> measure(std::span<const Request> requests, bool given = false);

    /// An axis of the first input for which the kernel takes only the extent of the best start.
    std::optional<std::size_t> fixedAxis() const { return m_fixedAxis; }

private:
    std::optional<KernelStart> betterAmong(std::span<const Request> requests,
                                           const KernelStart& first);
    std::optional<KernelStart> findFixedAxis(const Request& request);

    Trial& m_host;
    KernelTrial& m_trial;
    Progress m_progress;
    ShapeFit::Shapes m_guess;
    std::optional<std::size_t> m_fixedAxis;
    std::deque<ShapeFit> m_fits;
};

} // namespace opwright::runner
