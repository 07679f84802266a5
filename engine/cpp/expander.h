#pragma once

#include "cpp/macro_table.h"

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace opwright::cpp {

/// Replaces macros as the standard says: arguments first, then `#` and `##`, then a rescan.
class Expander
{
public:
    enum class Mode : std::uint8_t {
        Text,
        /// `defined X` keeps its operand, and a macro that is uncertain keeps its name.
        Condition,
    };

    /// Where a macro that is in doubt was replaced.
    struct Use
    {
        Token name;
        std::size_t doubt = 0;
        Mode mode = Mode::Text;
        /// In the output.
        std::size_t position = 0;
    };

    /// The text of tokens made by `#` and `##` goes to `spellings`.
    Expander(MacroTable& macros, std::deque<std::string>& spellings)
        : m_macros(macros)
        , m_spellings(spellings)
    {
    }

    void expand(Tokens input, Mode mode, std::vector<Token>& output);
    /// The use of a macro that went past a limit. Nothing is expanded after that.
    const std::optional<Token>& runaway() const { return m_runaway; }
    const std::vector<Use>& doubtfulUses() const { return m_doubtfulUses; }

private:
    class Input;
    struct Call;

    Macro* expandable(const Token& token, Mode mode);
    bool readArguments(Input& input, Call& call);
    std::vector<Token> substitute(Call& call, Mode mode);
    std::vector<Token> operandAt(Call& call, std::size_t& index, Mode mode);
    Token made(std::string text, const Call& call);
    bool spend(std::size_t steps, const Token& use);

    MacroTable& m_macros;
    std::deque<std::string>& m_spellings;
    std::size_t m_steps = 0;
    int m_depth = 0;
    std::optional<Token> m_runaway;
    std::vector<Use> m_doubtfulUses;
};

} // namespace opwright::cpp
