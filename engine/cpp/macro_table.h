#pragma once

#include "cpp/token.h"

#include <bitset>
#include <optional>
#include <unordered_map>
#include <vector>

namespace opwright::cpp {

struct Macro
{
    std::vector<std::string_view> parameters;
    Tokens body;
    bool takesArguments = false;
    /// The last parameter takes all further arguments.
    bool variadic = false;
    /// False after `#undef`: unlike a name never seen, it is then known to be no macro.
    bool defined = true;
    /// It was set in a branch that may be dead, so no condition can rely on it.
    bool uncertain = false;
    /// It is being expanded.
    bool active = false;
    /// The unit's doubt in whose conditional it was set, or might have been.
    std::optional<std::size_t> doubt;
};

class MacroTable
{
public:
    /// `tokens` are those after `#define`.
    void define(Tokens tokens, bool uncertain);
    void undefine(std::string_view name, bool uncertain);
    /// As `#pragma push_macro` and `pop_macro` do.
    void push(std::string_view name);
    void pop(std::string_view name);
    /// Takes from `other`, which must outlive this table, the macros that this one lacks.
    void inherit(const MacroTable& other);

    /// It was defined or undefined in this very table.
    bool mentions(std::string_view name) const { return m_macros.contains(name); }
    /// Null for a name that was never defined or undefined.
    Macro* find(std::string_view name);
    Macro* find(const Token& token) { return m_hashes[token.hash] ? find(token.text) : nullptr; }

private:
    std::unordered_map<std::string_view, Macro> m_macros;
    std::unordered_map<std::string_view, std::vector<Macro>> m_pushed;
    std::vector<const MacroTable*> m_inherited;
    std::bitset<1U << 16U> m_hashes;
};

} // namespace opwright::cpp
