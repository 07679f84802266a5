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

std::string applyEdits(std::string_view bytes, std::span<const Edit> edits)
{
    std::string result;
    std::size_t copied = 0;
    for (const Edit& edit : edits) {
        result.append(bytes.substr(copied, edit.range.begin - copied)).append(edit.replacement);
        copied = edit.range.end;
    }
    return result.append(bytes.substr(copied));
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

Result<> requireNoErrors(std::span<const Diagnostic> diagnostics)
{
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (error == diagnostics.end())
        return {};
    if (!error->source)
        return inputError(error->message);
    return inputError(
        error->range ? Message::tr("{}:{}: {}", error->file(), error->begin().line, error->message)
                     : Message::tr("{}: {}", error->file(), error->message));
}

void sortByPlace(Diagnostics& diagnostics)
{
    std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& diagnostic) {
        return std::pair(diagnostic.source ? std::string_view(diagnostic.source->path()) : "",
                         diagnostic.range.value_or(Range()).begin);
    });
}

} // namespace opwright
