#pragma once

#include "core/rule.h"

#include <span>

namespace opwright::check {

class Context;

/// A rule on the files of one operator, with the code that looks for its findings. The file
/// `rules/some_name.cpp`, in any folder of `check`, defines `extern const Check someNameCheck`.
struct Check
{
    Rule rule;
    void (*run)(Context&) = nullptr;
};

/// The build generates it from the `rules` folders.
std::span<const Check* const> listedChecks();

} // namespace opwright::check
