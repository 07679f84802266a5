#pragma once

#include <set>
#include <string>
#include <unordered_set>

namespace opwright::build {

/// Tells what a link of some objects would lack, in a fraction of the time that linking takes.
class ObjectSymbols
{
public:
    /// A file that is no 64-bit ELF object adds nothing.
    void add(const std::string& object);
    /// As a linker spells them. Only C++ names outside the standard library, since the system may
    /// define any other.
    std::set<std::string> undefined() const;

private:
    std::unordered_set<std::string> m_defined;
    std::set<std::string> m_needed;
};

} // namespace opwright::build
