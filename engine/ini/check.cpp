#include "ini/check.h"

#include "ini/context.h"

#include <algorithm>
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

/// A fix to a key that `%(key)s` names would break the reference, or change another value.
void protectReferencedKeys(const File& file, Diagnostics& diagnostics)
{
    const std::string_view bytes = file.source->bytes();
    if (file.dialect != Dialect::Aicpu
        || std::ranges::none_of(diagnostics,
                                [](const Diagnostic& each) { return each.fix.has_value(); }))
        return;
    std::set<std::string> referenced;
    for (std::size_t at = bytes.find("%("); at != std::string_view::npos;
         at = bytes.find("%(", at)) {
        const std::size_t begin = at + 2;
        at = std::min(bytes.find_first_of(")\r\n", begin), bytes.size());
        referenced.insert(lowered(bytes.substr(begin, at - begin)));
    }
    for (Diagnostic& diagnostic : diagnostics) {
        if (!diagnostic.fix || referenced.empty())
            continue;
        const std::string_view line =
            file.source->slice(file.source->line(diagnostic.begin().line));
        if (const std::optional<Assignment> assignment = splitAssignment(line, file.dialect);
            assignment && referenced.contains(lowered(assignment->key)))
            diagnostic.fix->safe = false;
    }
}

} // namespace

Diagnostics checkFile(const File& file, const Config& config, const CheckOptions& options)
{
    Context context(file, config.vocabulary(file.dialect), options);
    for (const Check* check : allChecks()) {
        const Rule& rule = check->rule;
        const bool off = config.disables(rule.name)
            || (options.converting && rule.severity == Severity::Note && !check->concernsJson);
        if (check->dialects.contains(file.dialect) && (!off || rule.severity == Severity::Error))
            context.run(*check, off);
    }
    Diagnostics diagnostics = context.takeDiagnostics();
    dropEchoes(diagnostics);
    protectReferencedKeys(file, diagnostics);
    sortByPlace(diagnostics);
    return diagnostics;
}

} // namespace opwright::ini
