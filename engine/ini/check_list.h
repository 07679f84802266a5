#pragma once

#include "core/rule.h"
#include "ini/dialect.h"

#include <initializer_list>
#include <span>

namespace opwright::ini {

class Context;

class Dialects
{
public:
    constexpr Dialects(std::initializer_list<Dialect> dialects)
    {
        for (const Dialect dialect : dialects)
            m_bits |= bit(dialect);
    }
    constexpr bool contains(Dialect dialect) const { return (m_bits & bit(dialect)) != 0; }

private:
    static constexpr unsigned bit(Dialect dialect) { return 1U << static_cast<unsigned>(dialect); }
    unsigned m_bits = 0;
};

inline constexpr Dialects everyDialect = {Dialect::Aicpu, Dialect::AiCore, Dialect::SimplifiedKey};
inline constexpr Dialects convertedDialects = {Dialect::Aicpu, Dialect::AiCore};

/// A rule of ini files, and the code that applies it. To add one, write a file like those in
/// `rules`, where the build finds it: `some_name.cpp` defines `someNameCheck`.
struct Check
{
    Rule rule;
    Dialects dialects;
    /// A file in which it finds something; a test holds it to that.
    std::string_view example;
    void (*run)(Context&);
    /// Of a note: it is about the JSON, so a conversion shows it too.
    bool concernsJson = false;
};

/// By name. The build generates it.
std::span<const Check* const> listedChecks();
/// Errors, then warnings, then notes.
std::span<const Check* const> allChecks();

} // namespace opwright::ini
