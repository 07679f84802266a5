#include "runner/probe/trial.h"

#include "runner/child/faults.h"
#include "runner/guess/combinations.h"
#include "runner/load.h"
#include "runner/rules/hang.h"
#include "runner/rules/silent_refusal.h"

#include <algorithm>

namespace opwright::runner {
namespace {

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

bool isHang(const Plan& plan)
{
    return !plan.hazards.empty() && plan.hazards.front().finding.rule == rules::hang.name;
}

} // namespace

Trial::Trial(const OperatorFunction& function, const Definition& definition, Progress progress)
    : m_function(std::make_shared<OperatorFunction>(function))
    , m_definition(definition)
    , m_progress(std::move(progress))
{
}

std::vector<Plan> Trial::run(std::span<const Request> requests)
{
    std::vector<Plan> plans(requests.size());
    // Apart, so that hangs which only warn do not use up the patience that the others need.
    for (const bool empty : {false, true}) {
        std::vector<Request> part;
        std::vector<std::size_t> places;
        for (std::size_t index = 0; index < requests.size(); ++index) {
            if (skipsTiling(requests[index], m_definition) == empty) {
                part.push_back(requests[index]);
                places.push_back(index);
            }
        }
        std::size_t& patience = m_patientHangs[empty ? 1 : 0];
        std::vector<Plan> made = plansOf(std::move(part), {.patientHangs = patience});
        for (std::size_t index = 0; index < made.size(); ++index) {
            Plan& plan = plans[places[index]] = std::move(made[index]);
            if (isHang(plan) && patience == 0)
                plan.hazards.clear(); // It may only be slow.
            else if (isHang(plan))
                --patience;
            else if (m_state && !plan.ok && plan.fault.empty() && plan.log.empty())
                plan.hazards.push_back(silentRefusalOf(requests[places[index]]));
        }
    }
    return plans;
}

std::vector<Plan> Trial::runInLives(std::span<const Request> requests, std::size_t casesPerLife)
{
    return plansOf({requests.begin(), requests.end()}, {.casesPerLife = casesPerLife});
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
