#include "ini/check.h"

#include "ini/context.h"

#include <set>

namespace opwright::ini {
namespace {

/// A mistake under `[DEFAULT]` is found once for each operator that inherits it.
void dropEchoes(Diagnostics& diagnostics)
{
    std::set<std::pair<std::size_t, std::string>> seen;
    std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
        return !seen.emplace(diagnostic.range->begin, diagnostic.message.text()).second;
    });
}

} // namespace

Diagnostics checkFile(const File& file, const Config& config, const CheckOptions& options)
{
    Context context(file, config.vocabulary(file.dialect), options);
    for (const Check* check : allChecks()) {
        if (check->dialects.contains(file.dialect) && !config.disables(check->rule.name)
            && (options.notes || check->rule.severity != Severity::Note))
            context.run(*check);
    }
    Diagnostics diagnostics = context.takeDiagnostics();
    dropEchoes(diagnostics);
    sortByPlace(diagnostics);
    return diagnostics;
}

} // namespace opwright::ini
