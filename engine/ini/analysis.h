#pragma once

#include "core/diagnostic.h"
#include "ini/config.h"

namespace opwright::ini {

struct OperatorSummary
{
    const Operator* op = nullptr;
    int line = 0;
    int errors = 0;
    int warnings = 0;
};

/// All that an editor shows of one text.
struct Analysis
{
    /// Absent where the dialect is unclear, or the text is past a limit.
    std::optional<File> file;
    SharedConfig config;
    /// With a finding of the rule "unreadable" for a limit or a broken configuration.
    Diagnostics diagnostics;
    /// One for each of the file's operators.
    std::vector<OperatorSummary> outline;
};

/// Without a `dialect`, the content decides.
std::shared_ptr<const Analysis> analyse(const Source& source, std::optional<Dialect> dialect);

/// A failure as a finding, for lists that hold nothing else.
Diagnostic asFinding(const Error& failure, Source source = {});

} // namespace opwright::ini
