#pragma once

#include "cpp/token.h"

#include <unordered_map>
#include <vector>

namespace opwright::cpp {

/// Something that is declared outside every function.
struct Declared
{
    enum class Kind : std::uint8_t { Function, Variable, Class, Enumerator, Alias };

    Kind kind = Kind::Variable;
    const Token* name = nullptr;
    /// The class or enum that it belongs to, or "".
    std::string_view owner;
    /// The specifiers and the type before the name; the bases of a class.
    Tokens head;
    Tokens parameters;
    /// What the braces of a function or class hold, or the type of an alias. Of a variable, all
    /// that follows its name, as in `[2] = {1, 2}`. Of an enumerator, the last value written.
    Tokens body;
    /// The member initialisers of a constructor.
    Tokens initialisers;
    /// How far an enumerator's value is above `body`.
    int step = 0;
};

/// The functions, variables and types of a unit by their unqualified names. It resolves neither
/// namespaces nor overloads, and takes a prototype for a variable.
class Outline
{
public:
    /// `tokens` must outlive it.
    explicit Outline(Tokens tokens);

    const std::vector<Declared>& all() const { return m_declared; }
    std::vector<const Declared*> named(std::string_view name) const;
    std::vector<const Declared*> named(std::string_view name, Declared::Kind kind) const;

    /// All that `start` names, and all that this names in turn. A method counts once both its
    /// class and its name are met; constructors and operators come with their class.
    std::vector<const Declared*> reachedFrom(Tokens start) const;

private:
    std::vector<Declared> m_declared;
    std::unordered_map<std::string_view, std::vector<std::size_t>> m_byName;
};

} // namespace opwright::cpp
