#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

namespace opwright {

/// Links long work with whoever waits for it: counts go one way, cancellation the other.
/// Copies share their state and may be used from any thread. Work that sees `cancelled()`
/// returns early with whatever it has; the caller who cancelled discards that.
class Progress
{
public:
    void cancel() const { m_state->cancelled = true; }
    bool cancelled() const { return m_state->cancelled; }

    /// Begins a stage of `total` steps; 0 means that the number is not known.
    void begin(std::uint64_t total) const
    {
        m_state->done = 0;
        m_state->total = total;
    }
    void advance(std::uint64_t steps = 1) const { m_state->done += steps; }

    std::uint64_t done() const { return m_state->done; }
    std::uint64_t total() const { return m_state->total; }

private:
    struct State
    {
        std::atomic<bool> cancelled{false};
        std::atomic<std::uint64_t> done{0};
        std::atomic<std::uint64_t> total{0};
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace opwright
