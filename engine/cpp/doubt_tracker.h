#pragma once

#include "cpp/expander.h"
#include "cpp/target_condition.h"

#include <map>
#include <set>

namespace opwright::cpp {

/// Gathers the doubts of one unit while the preprocessor reads it.
class DoubtTracker
{
public:
    explicit DoubtTracker(MacroTable& macros)
        : m_macros(macros)
    {
    }

    std::span<const Doubt> doubts() const { return m_doubts; }
    const TargetCondition::Unread& unread() const { return m_unread; }
    /// The innermost conditional or file in doubt that is open, and how many are.
    std::optional<std::size_t> current() const;
    std::size_t depth() const { return m_open.size(); }

    /// These two last until `close`.
    void openConditional(const Token& hash, Cause cause);
    void openFile(const Source& file);
    void close(std::size_t end);

    /// Notes the names of a condition, or of a macro that a live branch replaces.
    void mention(Tokens tokens);
    /// Text, a `#define` or `#undef`, and an include in a branch that is left out but may be live.
    void skipText(Tokens text);
    void skipDefinition(const Token& name);
    void skipInclude(const std::string& name);

    /// One that was found. A branch that is left out may include the same header without doubt.
    void readInclude(const std::string& name);
    void missInclude(const std::string& name, Tokens place, std::size_t position);

    std::vector<Doubt> finish(std::span<const Expander::Use> uses) &&;

private:
    struct Includes
    {
        std::set<std::string> read;
        std::set<std::string> skipped;
    };

    MacroTable& m_macros;
    /// By open doubt.
    std::map<std::size_t, Includes> m_includes;
    std::vector<Doubt> m_doubts;
    std::vector<std::size_t> m_open;
    TargetCondition::Unread m_unread;
};

} // namespace opwright::cpp
