#include "ini/fixes.h"

#include "ini/check.h"
#include "ini/reader.h"

#include <algorithm>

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

std::size_t countSafeFixes(const Diagnostics& diagnostics)
{
    return static_cast<std::size_t>(std::ranges::count_if(
        diagnostics, [](const Diagnostic& each) { return each.fix && each.fix->safe; }));
}

Result<Fixed> checkAndFix(Source source, Dialect dialect, const Config& config, FixLevel level)
{
    std::size_t applied = 0;
    for (int round = 0;; ++round) {
        Result<File> file = readIni(source, dialect);
        if (!file)
            return Failure(file.error());
        Diagnostics diagnostics = checkFile(*file, config);
        std::vector<Edit> edits;
        const std::size_t count = gatherEdits(diagnostics, level, edits);
        if (count == 0 || round == maxFixRounds)
            return Fixed{std::move(*file), applied, std::move(diagnostics)};
        applied += count;
        source = makeSource(source->path(), applyEdits(source->bytes(), edits));
    }
}

} // namespace opwright::ini
