#pragma once

#include "check/code/code_base.h"
#include "check/code/reach.h"

namespace opwright::check {

/// A `__global__` function that the vendor's build takes for the operator's kernel.
struct KernelEntry : Use
{
    std::vector<Tokens> parameters;
    /// From its template's parameters, if it has any, to its last brace.
    Tokens text;
    bool isTemplate = false;
};

/// Get it from `Subject::get`.
class KernelEntries
{
public:
    explicit KernelEntries(Subject& subject);

    const std::vector<KernelEntry>& all() const { return m_entries; }
    /// The `__global__` functions of other names.
    const std::vector<KernelEntry>& others() const { return m_others; }
    /// An entry from which `use`, in one of the operator's own files, can run; or null.
    const KernelEntry* reaching(const Use& use) const;
    /// An entry that includes `file`, or is in it; or null.
    const KernelEntry* including(const CodeFile& file) const;
    /// The operator's own files that some entry includes.
    const CodeFiles& files() const { return m_files; }

private:
    const CodeBase& m_code;
    std::vector<KernelEntry> m_entries;
    std::vector<KernelEntry> m_others;
    CodeFiles m_files;
    mutable std::map<const KernelEntry*, Reach> m_reaches;
};

} // namespace opwright::check
