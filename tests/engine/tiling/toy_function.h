#pragma once

#include "kernel/rules/ub_overflow.h"
#include "tiling/traced.h"

namespace opwright::test {

/// For a shape of N elements, and `shift` added to it: the key is 10^19 + N, the measure `low` is
/// the least int64 + N, and the kernel takes N bytes of a UB of 100. It refuses multiples of 1,000.
class ToyFunction : public tiling::Function
{
public:
    explicit ToyFunction(std::int64_t shift = 0)
        : m_shift(shift)
    {
        using Unit = tiling::Measure::Unit;
        m_description.example = {.inputs = {{{8}}}, .soc = defaultSoc()};
        m_description.measures = {{"key", Message::verbatim("Key"), Unit::Key, true},
                                  {"low", Message::verbatim("Low")}};
        std::ranges::copy(tiling::tracedMeasures(), std::back_inserter(m_description.measures));
        for (int spare = 0; spare < 40; ++spare)
            m_description.rules.push_back({formatted("spare-{}", spare)});
        m_description.rules.push_back({"ub-overflow", Severity::Error});
    }

    const tiling::Description& description() const override { return m_description; }

    Result<tiling::Plan> plan(const tiling::Request& request, const Progress&) const override
    {
        const std::int64_t count = countOf(request);
        tiling::Plan plan{.ok = count % 1000 != 0};
        if (plan.ok) {
            plan.setValue(0, 10'000'000'000'000'000'000U + static_cast<std::uint64_t>(count));
            plan.setValue(1, std::numeric_limits<std::int64_t>::min() + count);
        }
        return plan;
    }

    kernel::Trace trace(const tiling::Request& request, const tiling::Plan&,
                        const Progress&) const override
    {
        kernel::Trace trace{
            .ran = true, .ubBytes = static_cast<std::uint64_t>(countOf(request)), .ubLimit = 100};
        if (trace.ubBytes > trace.ubLimit)
            trace.findings.push_back(rules::ubOverflow.finding(Message::verbatim("too much")));
        return trace;
    }

    Result<> evaluate(const tiling::Batch& batch, const Progress& progress) const override
    {
        tiling::Variation variation(batch.base, batch.knobs);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const tiling::Request& request = variation.with(batch.valuesOf(index));
            tiling::Plan made = plan(request, progress).value();
            batch.hazards[index] = made.ok ? 0 : tiling::noPlanBit;
            if (made.ok && batch.runKernel) {
                const kernel::Trace traced = trace(request, made, progress);
                batch.hazards[index] = maskOf(m_description, traced.findings);
                made = withTrace(m_description, made, traced);
            }
            for (std::size_t column = 0; column < batch.measures.size(); ++column)
                batch.set(column, index, made.value(batch.measures[column]));
        }
        return {};
    }

private:
    std::int64_t countOf(const tiling::Request& request) const
    {
        return request.inputs.front().shape.front() + m_shift;
    }

    std::int64_t m_shift;
    tiling::Description m_description{.name = "Toy"};
};

} // namespace opwright::test
