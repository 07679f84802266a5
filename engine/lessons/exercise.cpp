#include "lessons/exercise.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "core/temp_folder.h"
#include "core/text.h"
#include "lessons/lesson.h"
#include "runner/kernel/kernel.h"
#include "runner/kernel/rules/wrong_result.h"

#include <algorithm>

namespace opwright::lessons {
namespace {

/// A right answer needs a few thousand.
constexpr std::int64_t exerciseSteps = 5'000'000;

/// Whole numbers, so that sums are exact, and no two neighbours or tiles alike.
std::string elementsTimes(float factor, std::int64_t length)
{
    std::vector<float> values(static_cast<std::size_t>(length));
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = factor * static_cast<float>(index % 9973 + 1);
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)};
}

Result<kernel::Trace> traceWithValues(const runner::Kernel& kernel, Request request,
                                      const Plan& plan, const Progress& progress)
{
    return TempFolder::create().and_then([&](const TempFolder& folder) {
        const std::int64_t length = request.inputs.front().shape.front();
        const std::string& input = request.inputs.front().file = folder.path() + "/x.bin";
        const std::string& output = request.outputs.front().expectFile = folder.path() + "/y.bin";
        return writeFile(input, elementsTimes(1, length))
            .and_then([&] { return writeFile(output, elementsTimes(2, length)); })
            .and_then([&] {
                return kernel.trace(request, plan, {.usesFiles = true, .maxSteps = exerciseSteps},
                                    progress);
            });
    });
}

/// A wrong result is told last, since the other findings say why it is wrong.
Message gravestOf(Diagnostics findings)
{
    std::erase_if(findings, [](const Diagnostic& each) { return each.severity == Severity::Note; });
    const auto gravest = std::ranges::min_element(findings, {}, [](const Diagnostic& each) {
        return std::pair(each.severity, each.rule == rules::wrongResult.name);
    });
    if (gravest == findings.end())
        return {};
    return gravest->range ? Message::tr("{} ({}, line {})", gravest->message,
                                        fileNameOf(gravest->file()), gravest->begin().line)
                          : gravest->message;
}

/// Empty if nothing is.
Message whatIsWrong(const Exercise& exercise, const runner::OperatorFunction& function,
                    const Request& request, const Progress& progress)
{
    const Result<Plan> plan = function.plan(request, progress);
    if (!plan || !plan->ok)
        return refusalOf(plan);
    const Result<kernel::Trace> trace =
        traceWithValues(function.kernel(), request, *plan, progress);
    if (!trace)
        return trace.error().message;
    Diagnostics findings;
    for (const Hazard& hazard : plan->hazards)
        findings.push_back(hazard.finding);
    findings.insert(findings.end(), trace->findings.begin(), trace->findings.end());
    if (Message gravest = gravestOf(std::move(findings)); !gravest.empty())
        return gravest;
    if (!trace->ran)
        return Message::tr("the kernel did not run: {}", trace->whyNot);
    return exercise.lack ? exercise.lack(request.inputs.front().shape.front(), *trace) : Message();
}

} // namespace

int Exercise::firstLine() const
{
    const std::string_view text = files.at(firstFile);
    std::size_t start = text.size();
    for (const Hint& hint : hints) {
        if (hint.change && hint.change->file == firstFile)
            start = std::min(start, text.rfind("\n\n", text.find(hint.change->before)) + 2);
    }
    return static_cast<int>(std::ranges::count(text.substr(0, start), '\n')) + 1;
}

Result<scaffold::Files> withChange(scaffold::Files files, const Change& change)
{
    std::string& text = files[change.file];
    const std::size_t at = text.find(change.before);
    if (at == std::string::npos)
        return inputError(Message::tr("{} does not hold '{}'", change.file, change.before));
    text.replace(at, change.before.size(), change.after);
    return files;
}

Request exerciseCase(std::int64_t length)
{
    return {.inputs = {{.shape = {length}}},
            .outputs = {{.shape = {length}}},
            .soc = defaultSoc(),
            .opType = "Twice"};
}

Verdict judgeExercise(const Exercise& exercise, const runner::OperatorFunction& function,
                      const Progress& progress)
{
    for (const std::int64_t length : exercise.lengths) {
        Request request = exerciseCase(length);
        if (const Message wrong = whatIsWrong(exercise, function, request, progress);
            !wrong.empty())
            return {false, Message::tr("With a length of {}: {}.", withThousands(length), wrong),
                    std::move(request)};
    }
    return {true,
            Message::tr("The result is right for all {} lengths that were tried. {}",
                        exercise.lengths.size(), exercise.praise)};
}

} // namespace opwright::lessons
