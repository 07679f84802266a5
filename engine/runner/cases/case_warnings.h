#pragma once

#include "runner/child/definition.h"

namespace opwright::runner {

/// What the operator will read otherwise than the author of the case probably means. Such a case
/// still runs as written, since unit tests hold some on purpose.
std::vector<Message> caseWarnings(const Request& request, const Definition& definition);

} // namespace opwright::runner
