#pragma once

#include "core/diagnostic.h"

#include <string_view>

namespace opwright {

/// A kind of finding, with the text from which `opwright rules`, the manual and SARIF describe it.
///
/// Each is one file in a `rules` folder of the engine, where the build finds it: a header that
/// defines `inline constexpr Rule someName` in `opwright::rules`, or a check that holds its rule.
struct Rule
{
    /// Never changes: programs and configuration files refer to it.
    std::string_view name;
    /// A finding may be milder, where `reason` says when.
    Severity severity = Severity::Error;
    /// What it finds, in one sentence.
    std::string_view summary;
    /// Why that matters.
    std::string_view reason;
    /// How it is fixed, and what `--fix` does of that.
    std::string_view remedy;
    /// Of an error: some of its findings are milder, and a project may turn those off.
    bool mayWarn = false;

    /// A finding of this rule.
    Diagnostic finding(Message message, Source source = {}, std::optional<Range> range = {}) const
    {
        return {std::string(name), severity, std::move(message), std::move(source), range};
    }
};

} // namespace opwright
