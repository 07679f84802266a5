#pragma once

#include "core/text.h"
#include "core/utf8.h"
#include "ini/check.h"
#include "ini/check_list.h"
#include "ini/lexing.h"

#include <span>

namespace opwright::ini {

/// The `opInfo.opKernelLib` of operators that bring their own library.
inline constexpr std::string_view customKernelLibrary = "CUSTAICPUKernel";

/// An entry with what surrounds it.
struct Setting
{
    const Operator& op;
    const Group& group;
    const Entry& entry;
    /// Null for a key that the vocabulary lacks.
    const KeyInfo* key;

    bool holds(ValueKind kind) const { return key != nullptr && key->kind == kind; }
};

/// What a rule reads, and where it reports.
class Context
{
public:
    Context(const File& checked, const Vocabulary& words, const CheckOptions& chosen);

    const File& file;
    const Vocabulary& vocabulary;
    const CheckOptions& options;
    /// Whether the file is all ASCII, which spares several rules their search.
    const bool ascii;

    std::span<const Setting> settings() const { return m_settings; }

    /// For a rule that may warn: whether what it reports from now on is an error.
    void setError(bool error) { m_severity = error ? Severity::Error : Severity::Warning; }
    /// The same for a space or comment in an AI Core file, which a conversion reads past.
    void setErrorUnlessConverting(bool error) { setError(error && !options.converting); }

    /// `place` lies in the source.
    void report(std::string_view place, Message message, std::optional<Fix> fix = {});
    /// Reports at `part` of a value, or at the key where the value is not in the source as it is.
    void report(const Entry& entry, std::string_view part, Message message,
                std::optional<Fix> fix = {});
    /// Reports an empty `item` of the list in `entry`, with a fix where a comma ends the list.
    void reportEmptyItem(const Entry& entry, std::string_view item);
    /// True where a report would not be shown, so that a rule may skip costly work.
    bool saturated() const
    {
        return m_severity == Severity::Error ? m_errors > maxFindingsPerRule
                                             : m_errorsOnly || m_others > maxFindingsPerRule;
    }

    /// Nothing if `part` is not in the source.
    std::optional<Fix> edit(Message title, std::string_view part, std::string replacement,
                            bool safe) const;
    std::optional<Fix> replace(std::string_view part, const std::string& replacement,
                               bool safe) const;
    /// The line ending that the file uses.
    std::string_view lineEnding() const { return m_lineEnding; }

    void run(const Check& check, bool errorsOnly);
    Diagnostics takeDiagnostics() { return std::move(m_diagnostics); }

private:
    std::vector<Setting> m_settings;
    std::string_view m_lineEnding;
    const Rule* m_rule = nullptr;
    Severity m_severity = Severity::Error;
    bool m_errorsOnly = false;
    // Counted apart, so that no number of warnings hides an error.
    std::size_t m_errors = 0;
    std::size_t m_others = 0;
    Diagnostics m_diagnostics;
};

} // namespace opwright::ini
