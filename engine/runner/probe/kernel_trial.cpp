#include "runner/probe/kernel_trial.h"

#include "runner/child/faults.h"
#include "runner/guess/combinations.h"
#include "runner/probe/shape_fit.h"

#include <algorithm>

namespace opwright::runner {

ProbedLaunch::Variant ProbedLaunch::variant() const
{
    Variant result{plan.tilingKey, {}};
    for (const std::vector<Tensor>* tensors : {&request.inputs, &request.outputs}) {
        for (const Tensor& tensor : *tensors)
            result.second.push_back(tensor.dtype);
    }
    return result;
}

std::string ProbedLaunch::fingerprint() const
{
    std::string text =
        formatted("{} {} {}", plan.tilingKey, plan.blockDim.value_or(0), plan.tilingData);
    for (const std::vector<Tensor>* tensors : {&request.inputs, &request.outputs}) {
        for (const Tensor& tensor : *tensors)
            text +=
                formatted(" {} {} {}", dtypeName(tensor.dtype),
                          elementCount(tensor.shape).value_or(0), tensor.constBytes.value_or(""));
    }
    return text;
}

KernelTrial::KernelTrial(Trial& host, Progress progress)
    : m_host(host)
    , m_progress(std::move(progress))
{
}

std::vector<std::optional<ProbedLaunch>> KernelTrial::launches(std::span<const Request> requests)
{
    std::vector<Plan> plans = m_host.run(requests);
    std::vector<std::optional<ProbedLaunch>> all(requests.size());
    for (std::size_t index = 0; index < requests.size(); ++index) {
        Plan& plan = plans[index];
        if (!plan.ok || std::ranges::any_of(plan.hazards, [](const Hazard& hazard) {
                return hazard.finding.severity == Severity::Error;
            }))
            continue;
        Request request = withInferredShapes(requests[index], plan);
        // Where inference leaves a shape unknown, it stays a guess.
        for (std::size_t output = 0; output < plan.outputs.size(); ++output)
            request.outputs[output].infersShape &= !plan.outputs[output].infersShape;
        plan.outputs.clear();
        if (!skipsTiling(request, m_host.definition()))
            all[index] = {std::move(request), std::move(plan)};
    }
    return all;
}

std::vector<kernel::Trace> KernelTrial::run(std::span<const ProbedLaunch> launches,
                                            const TraceOptions& options)
{
    std::vector<Request> requests;
    std::vector<Plan> plans;
    std::vector<std::size_t> places;
    for (std::size_t index = 0; m_state && index < launches.size(); ++index) {
        const ProbedLaunch& launch = launches[index];
        if (!admits(launch))
            continue;
        requests.push_back(
            withRoom(withFixedOutputs(withStorageShapes(launch.request)), launch.doubted));
        plans.push_back(launch.plan);
        places.push_back(index);
    }
    std::vector<kernel::Trace> traces(launches.size());
    std::vector<Result<kernel::Trace>> made =
        m_host.function().kernel().trace(requests, plans, options, m_progress);
    for (std::size_t index = 0; index < made.size(); ++index) {
        // An input error is about one case, such as a tensor that is too large to map.
        if (made[index])
            traces[places[index]] = std::move(*made[index]);
        else if (made[index].error().kind == Error::Kind::Io || m_progress.cancelled())
            m_state = Failure(made[index].error());
    }
    m_anyStarted = m_anyStarted || std::ranges::any_of(traces, &kernel::Trace::hasBuffers);
    return traces;
}

bool KernelTrial::admits(const ProbedLaunch& launch)
{
    ProbedLaunch::Variant variant = launch.variant();
    // What keeps a few from being built, such as a call that is missing, nearly always stops all.
    constexpr std::size_t maxWithoutAStart = 3;
    const bool admitted = m_built.contains(variant)
        || m_built.size() < (m_anyStarted ? maxProbedKernels : maxWithoutAStart);
    (admitted ? m_built : m_leftOut).insert(std::move(variant));
    return admitted;
}

} // namespace opwright::runner
