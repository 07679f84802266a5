#pragma once

namespace standin::device {

/// From here on a crash or a hang of the kernel ends the run with a finding, and memory is bounded.
void guardRun();
/// Makes the unwinder load what it needs, once for all jobs.
void prepareUnwinding();

} // namespace standin::device
