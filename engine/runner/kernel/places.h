#pragma once

#include "kernel/trace.h"
#include "runner/kernel/launch.h"

#include <map>
#include <mutex>

namespace opwright::runner {

/// Turns the call stacks that a kernel's program reports into lines of the user's source. Without
/// addr2line no line is known. Safe between threads.
class Places
{
public:
    explicit Places(std::string program)
        : m_program(std::move(program))
    {
    }

    /// For each site, the user's lines on its stack, the innermost first.
    std::vector<std::vector<kernel::Place>> of(std::span<const device::Site> sites) const;
    /// The whole line, without its indent.
    RelatedPlace lineAt(const kernel::Place& place) const;
    /// What the `InitBuffer` call at `place` sets up, as the source names it; or "".
    std::string bufferNamedAt(const kernel::Place& place) const;

private:
    void lookUp(const std::vector<std::uint64_t>& addresses) const;

    std::string m_program;
    mutable std::mutex m_mutex;
    mutable std::map<std::uint64_t, kernel::Place> m_places;
    mutable std::map<std::string, Source> m_sources;
};

} // namespace opwright::runner
