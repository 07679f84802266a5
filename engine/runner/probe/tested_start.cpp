#include "runner/probe/tested_start.h"

#include "runner/guess/combinations.h"
#include "runner/probe/kernel_trial.h"

#include <algorithm>

namespace opwright::runner {
namespace {

bool isOfOneKind(const Request& left, const Request& right)
{
    const auto rank = [](const Tensor& tensor) { return tensor.shape.size(); };
    if (hasInputsAllAlike(left) || hasInputsAllAlike(right))
        return hasInputsAllAlike(left) == hasInputsAllAlike(right);
    return std::ranges::equal(left.inputs, right.inputs, {}, rank, rank);
}

} // namespace

bool hasInputsAllAlike(const Request& request)
{
    return std::ranges::all_of(request.inputs, [&](const Tensor& input) {
        return input.constBytes || input.shape == request.inputs.front().shape;
    });
}

bool isLaunchable(Trial& trial, const Request& request)
{
    return KernelTrial(trial, {}).launches({&request, 1}).front().has_value();
}

std::optional<Request> testedStart(Trial& trial, const Request& guess, std::vector<Request> tests)
{
    std::ranges::transform(tests, tests.begin(), withOriginShapes);
    std::vector<std::optional<ProbedLaunch>> launches = KernelTrial(trial, {}).launches(tests);
    std::erase(launches, std::nullopt);
    const auto isLikeGuess = [&](const std::optional<ProbedLaunch>& test) {
        return test && isOfOneKind(test->request, guess);
    };
    if (launches.empty()
        || (std::ranges::any_of(launches, isLikeGuess) && isLaunchable(trial, guess)))
        return std::nullopt;
    return launches.front().value_or(ProbedLaunch()).request;
}

} // namespace opwright::runner
