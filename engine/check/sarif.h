#pragma once

#include "core/diagnostic.h"

namespace opwright::check {

/// SARIF 2.1.0, with the rules' texts, related places and fixes. Paths are relative to the git
/// repository, which is what code scanning services match against. `failures` are what kept the
/// command from checking everything.
std::string sarifLog(std::span<const Diagnostic> findings, std::span<const Error> failures = {});

} // namespace opwright::check
