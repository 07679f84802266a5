#include "runner/probe/trial.h"

#include "runner/child/faults.h"
#include "runner/guess/combinations.h"
#include "runner/load.h"
#include "runner/probe/shrink.h"
#include "runner/rules/hang.h"
#include "runner/rules/silent_refusal.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// A case that takes longer is stopped, and may get the whole time in a run of its own.
constexpr double hastySeconds = 0.2;
/// From so many elements on, a loop with a round for each cannot be told from an endless one.
constexpr double hugeSize = 0x1p26;

Hazard silentRefusalOf(const Request& request)
{
    const bool empty = std::ranges::any_of(
        request.inputs, [](const Tensor& input) { return elementCount(input.shape) == 0; });
    Diagnostic finding = rules::silentRefusal.finding(
        empty ? Message::tr("an empty tensor is refused with no error logged, so the caller sees "
                            "only a code")
              : Message::tr(
                    "a case is refused with no error logged, so the caller sees only a code"));
    finding.advice =
        Message::tr("Say what is wrong with OP_LOGE before returning ge::GRAPH_FAILED.");
    return asHazard(std::move(finding));
}

} // namespace

bool isHang(const Plan& plan)
{
    return !plan.hazards.empty() && plan.hazards.front().finding.rule == rules::hang.name;
}

Trial::Trial(const OperatorFunction& function, const Definition& definition, Progress progress)
    : m_function(std::make_shared<OperatorFunction>(function))
    , m_definition(definition)
    , m_progress(std::move(progress))
{
}

std::vector<Plan> Trial::run(std::span<const Request> requests)
{
    std::vector<Plan> plans =
        plansOf({requests.begin(), requests.end()},
                {.secondsPerCase = hastySeconds, .patientHangs = m_hastyStops});
    std::vector<std::size_t> stopped;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        Plan& plan = plans[index];
        if (isHang(plan))
            stopped.push_back(index);
        else if (m_state && !plan.ok && plan.fault.empty() && plan.log.empty())
            plan.hazards.push_back(silentRefusalOf(requests[index]));
    }
    m_hastyStops -= std::min(m_hastyStops, stopped.size());
    std::ranges::stable_sort(stopped, {},
                             [&](std::size_t index) { return sizeOf(requests[index]); });
    for (const std::size_t index : stopped)
        settleHang(requests[index], plans[index]);
    return plans;
}

void Trial::settleHang(const Request& request, Plan& plan)
{
    // Apart, so that hangs which only warn do not use up the patience that the others need.
    std::size_t& patience = m_patientHangs[skipsTiling(request, m_definition) ? 1 : 0];
    const double size = sizeOf(request).first;
    if (patience == 0 || size > m_slowSize / 2) {
        plan.hazards.clear(); // It may only be slow.
        return;
    }
    plan = std::move(plansOf({request}, {}).front());
    if (!isHang(plan) || size > hugeSize)
        m_slowSize = size;
    else
        --patience;
    if (isHang(plan) && size > hugeSize) {
        Diagnostic& finding = plan.hazards.front().finding;
        finding.severity = Severity::Warning;
        finding.message =
            Message::tr("{}, or it is only too slow for so large a tensor", finding.message);
    }
}

std::vector<Plan> Trial::runInLives(std::span<const Request> requests, std::size_t casesPerLife)
{
    return plansOf({requests.begin(), requests.end()},
                   {.secondsPerCase = hastySeconds,
                    .patientHangs = m_hastyStops,
                    .casesPerLife = casesPerLife});
}

std::vector<Plan> Trial::plansOf(std::vector<Request> requests, const Schedule& schedule)
{
    for (Request& request : requests)
        request = withStorageShapes(std::move(request));
    std::vector<Plan> plans;
    if (m_state)
        m_state = m_function->target()
                      .plans(requests, Logging::Errors, m_progress, schedule)
                      .map([&](std::vector<Plan> made) { plans = std::move(made); });
    plans.resize(requests.size());
    for (std::size_t index = 0; schedule.casesPerLife == 1 && index < plans.size(); ++index) {
        if (m_function->lacksStructOf(plans[index]))
            m_function = withStructOf(m_function, requests[index], plans[index]);
    }
    return plans;
}

} // namespace opwright::runner
