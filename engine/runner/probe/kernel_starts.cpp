#include "runner/probe/kernel_starts.h"

#include "runner/guess/example.h"
#include "runner/guess/known_cases.h"
#include "runner/probe/probe_cases.h"

#include <algorithm>

namespace opwright::runner {
namespace {

constexpr std::int64_t startSteps = 2'000'000;
constexpr std::size_t maxOtherStarts = 32;
constexpr std::size_t startsAtOnce = 8;
constexpr std::size_t maxVariations = 16;

/// Whether the host makes another plan once one of the tensors from `first` to `end` no longer has
/// its shape. For an elementwise operator it refuses that, or does not look.
bool tilesBy(std::size_t first, std::size_t end, const Request& base, Trial& host)
{
    std::vector<Request> requests{base};
    for (std::size_t index = first; index < end; ++index) {
        const Tensor& tensor = tensorAt(base, index);
        for (std::size_t axis = 0;
             axis < tensor.shape.size() && !tensor.constBytes && !tensor.infersShape; ++axis)
            tensorAt(requests.emplace_back(base), index).shape[axis] = 2 * tensor.shape[axis] + 1;
    }
    const std::vector<Plan> plans = host.run(requests);
    return std::ranges::any_of(plans, [&](const Plan& plan) {
        return plan.ok && plan.tilingData != plans.front().tilingData;
    });
}

ShapeFit::Shapes kindOfGuess(const Request& base, Trial& host)
{
    const std::size_t inputs = base.inputs.size();
    const auto isConstant = [](const Tensor& input) { return input.constBytes.has_value(); };
    if (inputs > 0 && !isConstant(base.inputs.front())
        && std::ranges::any_of(base.inputs, isConstant)
        && tilesBy(inputs, inputs + base.outputs.size(), base, host))
        return ShapeFit::Shapes::OutputsOnTrust;
    return tilesBy(1, inputs, base, host) ? ShapeFit::Shapes::Independent
                                          : ShapeFit::Shapes::Guessed;
}

} // namespace

KernelStarts::KernelStarts(Trial& host, KernelTrial& trial, const Request& base, Progress progress)
    : m_host(host)
    , m_trial(trial)
    , m_progress(std::move(progress))
    , m_guess(kindOfGuess(base, host))
{
}

std::vector<KernelStart> KernelStarts::measure(std::span<const Request> requests, bool given)
{
    std::set<std::string> seen;
    std::vector<ProbedLaunch> launches;
    for (std::optional<ProbedLaunch>& launch : m_trial.launches(requests)) {
        if (launch && launches.size() < maxVariations && seen.insert(launch->fingerprint()).second)
            launches.push_back(std::move(*launch));
    }
    const std::vector<kernel::Trace> traces = m_trial.run(launches, {.maxSteps = startSteps});
    std::vector<KernelStart> starts;
    for (std::size_t index = 0; index < launches.size(); ++index) {
        const kernel::Trace& trace = traces[index];
        starts.push_back({launches[index].request,
                          &m_fits.emplace_back(launches[index].request, trace,
                                               given ? ShapeFit::Shapes::Given : m_guess),
                          trace.tiles && trace.tileCount > 0
                              ? static_cast<std::int64_t>(trace.tiles->fullElements())
                              : 0});
    }
    return starts;
}

std::optional<KernelStarts::Choice> KernelStarts::choose(std::span<const Request> combinations,
                                                         bool given)
{
    std::vector<KernelStart> starts;
    for (std::size_t index = 0; starts.empty() && index < combinations.size(); ++index)
        starts = measure(combinations.subspan(index, 1), given);
    if (starts.empty())
        return std::nullopt;
    const KernelStart& first = starts.front();
    if (!first.fit->misfit() || first.request.inputs.empty())
        return Choice{first};
    if (m_guess != ShapeFit::Shapes::Independent) {
        if (std::optional<KernelStart> fixed = findFixedAxis(first.request))
            return Choice{*fixed};
    }

    const std::size_t rank = first.request.inputs.front().shape.size();
    const bool guessed = !first.fit->doubtedIn(first.request).empty();
    std::optional<KernelStart> other =
        betterAmong(otherArrangements(first.request, m_host.definition()), first);
    if (!other && guessed)
        other = betterAmong(unitTestCases(m_host.function().target(), m_host.definition(),
                                          first.request.soc, m_progress),
                            first);
    // Unless the kernel needs more axes, the findings that do not rest on the guess still count.
    if (other && other->request.inputs.front().shape.size() <= rank)
        return Choice{*other, first};
    return Choice{other.value_or(first)};
}

/// The first that is confirmed. Failing that, where `first` breaks off, the first that does not.
std::optional<KernelStart> KernelStarts::betterAmong(std::span<const Request> requests,
                                                     const KernelStart& first)
{
    std::optional<KernelStart> better;
    for (std::size_t at = 0; at < std::min(requests.size(), maxOtherStarts); at += startsAtOnce) {
        for (const KernelStart& start :
             measure(requests.subspan(at, std::min(startsAtOnce, requests.size() - at)))) {
            if (start.fit->confirmed())
                return start;
            if (!better && first.fit->brokeOff() && !start.fit->brokeOff())
                better = start;
        }
    }
    return better;
}

/// Points, boxes and complex numbers lie along a short axis. It is one if the kernel fits that
/// extent and neither of its neighbours.
std::optional<KernelStart> KernelStarts::findFixedAxis(const Request& request)
{
    constexpr std::int64_t longest = 4;
    const std::size_t rank = request.inputs.front().shape.size();
    for (std::size_t axis = 0; axis < rank && rank > 1; ++axis) {
        std::vector<Request> requests;
        for (std::int64_t extent = 1; extent <= longest + 1; ++extent)
            requests.push_back(Growth{request, axis}.at(extent));
        std::vector<KernelStart> starts = measure(requests);
        std::erase_if(starts, [](const KernelStart& start) { return !start.fit->confirmed(); });
        if (starts.size() == 1) {
            const std::int64_t extent = starts.front().request.inputs.front().shape[axis];
            if (extent > 1 && extent <= longest) {
                m_fixedAxis = axis;
                return starts.front();
            }
        }
    }
    return std::nullopt;
}

} // namespace opwright::runner
