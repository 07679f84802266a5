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
    SharedConfig config = defaultConfig();
    /// With a finding of the rule "unreadable" for a limit or a broken configuration.
    Diagnostics diagnostics;
    /// One for each of the file's operators.
    std::vector<OperatorSummary> outline;

    /// Null outside every operator.
    const Operator* operatorAt(int line) const;
    /// Outside every operator, such as on a licence comment, the first one, if there is any.
    const Operator* operatorNear(int line) const;
    /// Fails where a further operator cannot have `name`.
    Result<> checkNewName(std::string_view name) const;
};

/// Without a `dialect`, the content decides.
std::shared_ptr<const Analysis> analyse(const Source& source, std::optional<Dialect> dialect);

/// A failure as a finding, for lists that hold nothing else.
Diagnostic asFinding(const Error& failure, Source source = {});

} // namespace opwright::ini
