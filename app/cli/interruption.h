#pragma once

#include "core/progress.h"

namespace opwright::cli {

/// While it lives, Ctrl+C and SIGTERM only cancel `progress`, so that the work can stop its child
/// processes and remove its temporary files. The signal then ends the program as this object goes,
/// before a partial result can be used. A second signal ends the program at once.
class Interruption
{
public:
    explicit Interruption(Progress progress);
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

private:
    Progress m_progress;
};

} // namespace opwright::cli
