#pragma once

#include "runner/function.h"

#include <array>
#include <cmath>

namespace opwright::runner {

bool isHang(const Plan& plan);

/// Runs the probe's cases on one chip. Their shapes are origin shapes; see `withStorageShapes`.
/// After an error every case comes back as not tiled, so that callers check only at their end.
class Trial
{
public:
    Trial(const OperatorFunction& function, const Definition& definition, Progress progress);

    /// Each case by itself. A refusal without a word has the hazard `silent-refusal`.
    std::vector<Plan> run(std::span<const Request> requests);
    Plan run(const Request& request) { return std::move(run({&request, 1}).front()); }
    /// With each `casesPerLife` cases in a row sharing the operator's state.
    std::vector<Plan> runInLives(std::span<const Request> requests, std::size_t casesPerLife);

    /// It knows the struct of every plan so far.
    const OperatorFunction& function() const { return *m_function; }
    /// As it is on this chip.
    const Definition& definition() const { return m_definition; }
    const Result<>& state() const { return m_state; }

private:
    std::vector<Plan> plansOf(std::vector<Request> requests, const Schedule& schedule);
    /// Of a case that was stopped: whether it hangs, or is only slow.
    void settleHang(const Request& request, Plan& plan);

    OperatorFunctionPtr m_function;
    const Definition& m_definition;
    Progress m_progress;
    Result<> m_state;
    /// How many more hangs get the whole time, of cases with outputs and of those without.
    std::array<std::size_t, 2> m_patientHangs{Schedule().patientHangs, 1};
    /// After so many more stopped cases, the others are stopped even sooner.
    std::size_t m_hastyStops = 10;
    /// Of the smallest case that was only slow. Cases of about that size are taken to be so too.
    double m_slowSize = HUGE_VAL;
};

} // namespace opwright::runner
