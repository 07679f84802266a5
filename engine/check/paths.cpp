#include "check/paths.h"

#include "check/check.h"
#include "check/fixes.h"
#include "check/selection.h"

#include <algorithm>

namespace opwright::check {

Report checkPaths(const std::vector<std::string>& paths, const PathOptions& options,
                  const Progress& progress)
{
    const Selection selection = selectOperators(paths, options.scope, progress);
    std::vector<Diagnostics> findings =
        checkOperators(selection.operators, selection.snapshot, progress);
    Report report{.failures = selection.failures};
    for (std::size_t index = 0; index < findings.size() && !progress.cancelled(); ++index) {
        const tree::Operator& target = selection.operators[index];
        if (options.fix && options.scope != PathOptions::Scope::Staged)
            applySafeFixes(target, findings[index], report);
        std::ranges::move(findings[index], std::back_inserter(report.diagnostics));
        if (target.loose)
            report.looseFiles += target.files.size();
        else
            ++report.operators;
    }
    // Several operators may include one faulty header, or share broken settings.
    dropRepeats(report.diagnostics);
    return report;
}

} // namespace opwright::check
