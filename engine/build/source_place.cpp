#include "build/source_place.h"

#include "core/files.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::build {

void placeAt(Diagnostic& finding, const std::string& path, int line, int column)
{
    const std::string clean = absolutePath(path);
    finding.source = readSource(clean).value_or(makeSource(clean, ""));
    if (line < 1 || line > finding.source->lineCount())
        return;
    Range range =
        finding.source->rangeOf(trimmed(finding.source->slice(finding.source->line(line))));
    range.begin = std::clamp(finding.source->line(line).begin
                                 + static_cast<std::size_t>(std::max(column, 1) - 1),
                             range.begin, range.end);
    finding.range = range;
}

} // namespace opwright::build
