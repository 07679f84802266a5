#pragma once

#include "runner/kernel/rules/kernel_not_run.h"

namespace opwright::runner {

/// `reason` can also stand alone, as in "it launches cube cores".
inline Diagnostic notRun(const Message& reason, Source source = {}, std::optional<Range> range = {})
{
    return rules::kernelNotRun.finding(Message::tr("the kernel is not run: {}", reason),
                                       std::move(source), range);
}

} // namespace opwright::runner
