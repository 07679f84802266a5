#include "ini/fixes.h"

#include "ini/check.h"

namespace opwright::ini {
namespace {

/// Adds the edits of each fix that keeps clear of those before it; the others wait a round.
std::size_t gatherEdits(const Diagnostics& diagnostics, FixLevel level, std::vector<Edit>& edits)
{
    std::size_t count = 0;
    for (const Diagnostic& diagnostic : diagnostics) {
        const std::optional<Fix>& fix = diagnostic.fix;
        if (!fix || level < (fix->safe ? FixLevel::Safe : FixLevel::All)
            || (!edits.empty() && fix->edits.front().range.begin < edits.back().range.end))
            continue;
        edits.insert(edits.end(), fix->edits.begin(), fix->edits.end());
        ++count;
    }
    return count;
}

} // namespace

Result<Fixed> checkAndFix(Source source, Dialect dialect, const Config& config, FixLevel level)
{
    Fixed fixed{.source = std::move(source)};
    for (int round = 0;; ++round) {
        Result<Diagnostics> diagnostics = checkSource(fixed.source, dialect, config);
        if (!diagnostics)
            return Failure(diagnostics.error());
        std::vector<Edit> edits;
        const std::size_t count = gatherEdits(*diagnostics, level, edits);
        if (count == 0 || round == maxFixRounds) {
            fixed.diagnostics = std::move(*diagnostics);
            return fixed;
        }
        fixed.applied += count;
        fixed.source = makeSource(fixed.source->path(), applyEdits(fixed.source->bytes(), edits));
    }
}

} // namespace opwright::ini
