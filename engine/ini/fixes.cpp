#include "ini/fixes.h"

#include "ini/check.h"
#include "ini/reader.h"

#include <algorithm>
#include <set>

namespace opwright::ini {
namespace {

using Fixes = std::vector<const Fix*>;

Result<Fixed> readAndCheck(Source source, Dialect dialect, const Config& config)
{
    return readIni(std::move(source), dialect).map([&](File file) {
        Diagnostics diagnostics = checkFile(file, config);
        return Fixed{.file = std::move(file), .diagnostics = std::move(diagnostics)};
    });
}

/// Applies fixes round by round. A safe fix is held back if the file would have more errors with
/// it, as when an indented line turns out to repeat a key.
class Fixer
{
public:
    Fixer(Fixed start, const Config& config, FixLevel level)
        : m_now(std::move(start))
        , m_config(config)
        , m_level(level)
    {
    }

    /// False if nothing was left to apply.
    bool applyRound()
    {
        // Apart, so that an error that one fix removes cannot hide one that another makes.
        return apply(gather(true)) || apply(gather(false));
    }

    Fixed finish() && { return std::move(m_now); }

    /// What is safe and still there was held back, and is only offered.
    void markHeldBack()
    {
        for (Diagnostic& diagnostic : m_now.diagnostics) {
            if (diagnostic.fix)
                diagnostic.fix->safe = false;
        }
    }

private:
    /// The fixes on lines with an error, or on the others. One that overlaps an earlier one waits.
    Fixes gather(bool onErrors) const
    {
        std::set<int> errorLines;
        for (const Diagnostic& diagnostic : m_now.diagnostics) {
            if (diagnostic.severity == Severity::Error)
                errorLines.insert(diagnostic.begin().line);
        }
        Fixes fixes;
        for (const Diagnostic& diagnostic : m_now.diagnostics) {
            const std::optional<Fix>& fix = diagnostic.fix;
            if (fix && m_level >= (fix->safe ? FixLevel::Safe : FixLevel::All)
                && errorLines.contains(diagnostic.begin().line) == onErrors
                && (fixes.empty()
                    || fix->edits.front().range.begin >= fixes.back()->edits.back().range.end))
                fixes.push_back(&*fix);
        }
        return fixes;
    }

    bool apply(const Fixes& fixes)
    {
        m_taken.clear();
        m_next.reset();
        take(fixes);
        if (!m_next)
            return false;
        m_next->applied = m_now.applied + m_taken.size();
        m_now = std::move(*m_next);
        return true;
    }

    /// Takes those of `fixes` that add no error, which halving finds.
    void take(std::span<const Fix* const> fixes)
    {
        if (fixes.empty() || m_bytesTriedInVain > maxBytesTriedInVain)
            return;
        Fixes trial = m_taken;
        trial.insert(trial.end(), fixes.begin(), fixes.end());
        std::vector<Edit> edits;
        for (const Fix* fix : trial)
            edits.insert(edits.end(), fix->edits.begin(), fix->edits.end());
        const SourceText& source = *m_now.file.source;
        Result<Fixed> next =
            readAndCheck(makeSource(source.path(), applyEdits(source.bytes(), edits)),
                         m_now.file.dialect, m_config);
        if (next
            && (m_level == FixLevel::All
                || countOf(next->diagnostics, Severity::Error)
                    <= countOf((m_next ? *m_next : m_now).diagnostics, Severity::Error))) {
            m_taken = std::move(trial);
            m_next = std::move(*next);
            return;
        }
        m_bytesTriedInVain += source.bytes().size();
        if (fixes.size() > 1) {
            take(fixes.first(fixes.size() / 2));
            take(fixes.subspan(fixes.size() / 2));
        }
    }

    static constexpr std::size_t maxBytesTriedInVain = std::size_t{64} << 20U;

    Fixed m_now;
    const Config& m_config;
    FixLevel m_level;
    std::size_t m_bytesTriedInVain = 0;

    // The round under way.
    Fixes m_taken;
    std::optional<Fixed> m_next;
};

} // namespace

std::size_t countSafeFixes(const Diagnostics& diagnostics)
{
    return static_cast<std::size_t>(std::ranges::count_if(
        diagnostics, [](const Diagnostic& each) { return each.fix && each.fix->safe; }));
}

Result<Fixed> checkAndFix(Source source, Dialect dialect, const Config& config, FixLevel level)
{
    Result<Fixed> start = readAndCheck(std::move(source), dialect, config);
    if (!start || level == FixLevel::None)
        return start;
    Fixer fixer(std::move(*start), config, level);
    for (int round = 0; round < maxFixRounds; ++round) {
        if (!fixer.applyRound()) {
            fixer.markHeldBack();
            break;
        }
    }
    return std::move(fixer).finish();
}

} // namespace opwright::ini
