#pragma once

#include "core/result.h"
#include "core/source_text.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace opwright {

enum class Severity : std::uint8_t { Error, Warning, Note };

/// "error", "warning" or "note".
std::string_view severityName(Severity severity);

struct Edit
{
    Range range;
    std::string replacement;
};

/// `edits` ascend and do not overlap.
std::string applyEdits(std::string_view bytes, std::span<const Edit> edits);

struct Fix
{
    Message title;
    /// In ascending order, and not overlapping.
    std::vector<Edit> edits;
    /// A safe fix is applied unasked by `--fix`; any other is only offered.
    bool safe = true;
};

/// Another place that a finding involves, such as the declaration that a use contradicts.
struct RelatedPlace
{
    Message message;
    Source source;
    std::optional<Range> range;
};

/// One finding, about an ini file, a header, a kernel or a tiling case.
struct Diagnostic
{
    std::string rule;
    Severity severity = Severity::Error;
    Message message;
    /// Null where the finding is about no file.
    Source source;
    /// Absent where it is about the file as a whole.
    std::optional<Range> range;
    std::optional<Fix> fix;
    std::vector<RelatedPlace> related;
    /// What to do, where the message does not say it.
    Message advice;

    std::string file() const;
    Position begin() const;
    Position end() const;
};

using Diagnostics = std::vector<Diagnostic>;

std::size_t countOf(std::span<const Diagnostic> diagnostics, Severity severity);
bool hasErrors(std::span<const Diagnostic> diagnostics);
/// Fails with the first of the errors, led by its file and line.
Result<> requireNoErrors(std::span<const Diagnostic> diagnostics);
/// By file, then by place; findings at one place keep their order.
void sortByPlace(Diagnostics& diagnostics);

} // namespace opwright
