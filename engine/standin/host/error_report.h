#pragma once

#include "hooks.h"
#include "types.h"

namespace standin {

void logPredefinedError(const char* file, int line, const char* code,
                        const std::vector<const char*>& keys = {},
                        const std::vector<const char*>& values = {});

} // namespace standin

// What the framework shows to the operator's caller goes into the log.
#define REPORT_INNER_ERR_MSG(code, ...) ::standin::logError(__FILE__, __LINE__, __VA_ARGS__)
#define REPORT_PREDEFINED_ERR_MSG(...)                                                             \
    ::standin::logPredefinedError(__FILE__, __LINE__, __VA_ARGS__)
