#pragma once

#include "tiling/adviser.h"

namespace opwright::tiling::cross {

/// Cross's steps, its suggested tile size and its simulator.
class CrossAdviser : public Adviser
{
public:
    Calculation calculation(const Request& request) const override;
    std::optional<Suggestion> suggestion(const Request& request) const override;
    Result<Verification> verify(const Request& request, const Progress& progress) const override;
};

} // namespace opwright::tiling::cross
