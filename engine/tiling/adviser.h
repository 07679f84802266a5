#pragma once

#include "kernel/trace.h"
#include "tiling/function.h"

namespace opwright::tiling {

/// How a function came to its plan.
struct Calculation
{
    struct Line
    {
        Message what;
        /// With this case's numbers.
        std::string working;
        std::int64_t result = 0;
        /// This line is what limited the tile.
        bool decisive = false;
    };

    /// What limited the tile, or why there is no plan.
    Message summary;
    std::vector<Line> lines;
};

/// Another plan for the same case.
struct Suggestion
{
    /// How it compares with the function's own, or why there is none.
    Message text;
    /// What that rests on.
    Message basis;
    /// Absent where nothing is better.
    std::optional<Plan> plan;
    kernel::Trace trace;
    /// The keys of the measures in which to compare the two plans.
    std::vector<std::string> measures;
};

/// The result of holding a plan's output against the right one.
struct Verification
{
    bool correct = false;
    Message text;
    /// What was checked, and what was not.
    Message basis;
};

/// What a function can say beyond its plans. Any number of threads may call it at once.
class Adviser
{
public:
    virtual ~Adviser() = default;

    /// These two take microseconds. A case without tiles has no suggestion.
    virtual Calculation calculation(const Request& request) const = 0;
    virtual std::optional<Suggestion> suggestion(const Request& request) const = 0;
    virtual Result<Verification> verify(const Request& request, const Progress& progress) const = 0;
};

} // namespace opwright::tiling
