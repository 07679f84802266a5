#pragma once

#include "check/code/code_file.h"

#include <set>

namespace opwright::check {

/// The names of the methods that are marked `override`, which a base class elsewhere may call.
std::vector<const Token*> overridesIn(const CodeFile& file);

/// The functions of some files that can run when the code `start` does. It goes by names alone,
/// and so errs towards too many: every macro counts as used, and every override of a class in use.
class Reach
{
public:
    Reach(const CodeFiles& files, const std::vector<Tokens>& start);

    /// Whether the function around `use` can run.
    bool contains(const Use& use) const;

private:
    /// Where the name of each stands.
    std::set<std::pair<const Source*, std::uint32_t>> m_functions;
};

} // namespace opwright::check
