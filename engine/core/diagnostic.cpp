#include "core/diagnostic.h"

#include <algorithm>

namespace opwright {

std::string_view severityName(Severity severity)
{
    switch (severity) {
    case Severity::Error: return "error";
    case Severity::Warning: return "warning";
    case Severity::Note: return "note";
    }
    return {};
}

std::string Diagnostic::file() const
{
    return source ? source->path() : std::string();
}

Position Diagnostic::begin() const
{
    return source && range ? source->position(range->begin) : Position();
}

Position Diagnostic::end() const
{
    return source && range ? source->position(range->end) : Position();
}

std::size_t countOf(std::span<const Diagnostic> diagnostics, Severity severity)
{
    return static_cast<std::size_t>(
        std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

bool hasErrors(std::span<const Diagnostic> diagnostics)
{
    return countOf(diagnostics, Severity::Error) > 0;
}

void sortByPlace(Diagnostics& diagnostics)
{
    std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& diagnostic) {
        return std::pair(diagnostic.source ? std::string_view(diagnostic.source->path()) : "",
                         diagnostic.range.value_or(Range()).begin);
    });
}

} // namespace opwright
