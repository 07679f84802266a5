#include "lessons/cross_tasks.h"

#include "tiling/cross/function.h"

namespace opwright::lessons {

namespace {

Result<cross::Tiling> tilingOf(const Request& request)
{
    return cross::caseOf(request).and_then([](const cross::Case& c) { return cross::tile(c); });
}

} // namespace

Session lessonSetup(const Request& request, const Axis& axis, std::string view,
                    std::vector<std::string> measures)
{
    Session session = startingSession(cross::function()->description(), request);
    session.chart = {.axis = axis, .measures = std::move(measures)};
    session.view = std::move(view);
    return session;
}

Undo undoing(const Request& start, Knob knob)
{
    return [=](Request& request) {
        if (checkKnob(request, knob))
            request = withKnob(request, knob, knobValue(start, knob));
    };
}

std::function<Verdict(const Request&, const Plan&)>
checkOf(const Request& start, const Undo& undo,
        const std::function<Verdict(const Request&, const cross::Tiling&)>& judge)
{
    return [=](const Request& request, const Plan&) -> Verdict {
        Request undone = request;
        undo(undone);
        if (undone != start)
            return {false,
                    Message::tr("You changed a value that must stay fixed in this task. Change it "
                                "back, or start over.")};
        const Result<cross::Tiling> tiling = tilingOf(request);
        return tiling ? judge(request, *tiling) : Verdict{false, tiling.error().message};
    };
}

cross::Tiling neighbourOf(const Request& request, Knob knob, std::int64_t step)
{
    const std::int64_t value = std::min(knobValue(request, knob), highestValue(knob)) + step;
    return tilingOf(withKnob(request, knob, value)).value_or(cross::Tiling());
}

} // namespace opwright::lessons
