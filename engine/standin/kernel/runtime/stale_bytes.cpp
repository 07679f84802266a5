#include "stale_bytes.h"

namespace standin::device {
namespace {

constexpr size_t maxStaleRuns = 128;

} // namespace

size_t StaleBytes::firstEndingAfter(int64_t offset) const
{
    return std::partition_point(m_runs.begin(), m_runs.end(),
                                [&](const Stale& run) { return run.end <= offset; })
        - m_runs.begin();
}

void StaleBytes::remove(int64_t begin, int64_t end)
{
    for (size_t index = firstEndingAfter(begin); index < m_runs.size();) {
        Stale& run = m_runs[index];
        if (run.begin >= end || begin >= end)
            return;
        Stale rest = run;
        rest.begin = end;
        if (run.begin < begin) {
            run.end = begin;
            ++index;
            add(rest);
        } else if (rest.begin < rest.end) {
            run = rest;
        } else {
            m_runs.erase(m_runs.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
}

void StaleBytes::add(const Stale& run)
{
    if (run.begin < run.end && m_runs.size() < maxStaleRuns)
        m_runs.insert(m_runs.begin() + static_cast<std::ptrdiff_t>(firstEndingAfter(run.begin)),
                      run);
}

Stale StaleBytes::firstIn(int64_t begin, int64_t end) const
{
    const size_t index = firstEndingAfter(begin);
    if (index == m_runs.size() || m_runs[index].begin >= end || begin >= end)
        return {};
    Stale run = m_runs[index];
    run.begin = std::max(run.begin, begin);
    run.end = std::min(run.end, end);
    return run;
}

} // namespace standin::device
