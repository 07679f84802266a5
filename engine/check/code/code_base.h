#pragma once

#include "check/code/code_file.h"
#include "check/subject.h"

namespace opwright::check {

/// An operator's host and kernel sources, and what they include. Get it from `Subject::get`.
class CodeBase
{
public:
    explicit CodeBase(Subject& subject);

    /// The definition, inference and tiling sources, with their headers.
    const CodeFiles& host() const { return m_host; }
    /// Those of the AI Core kernels.
    const CodeFiles& kernel() const { return m_kernel; }
    /// Null for a file that cannot be read.
    const CodeFile* open(const std::string& path) const;

    /// `file` and all that it includes of the operator's own files.
    const CodeFiles& ownUnitOf(const CodeFile& file) const;
    /// The same with the files of the tree around the operator. This asks the disk, so use it
    /// only to confirm what the operator's own files suggest.
    const CodeFiles& wholeUnitOf(const CodeFile& file) const;
    /// All host code that can run for the operator: its own, what that includes, and the sources
    /// beside those headers. It asks the disk too.
    const CodeFiles& wholeHost() const;

    /// Whether the names of their folders let both files be built for one chip.
    bool onOneChip(const CodeFile& first, const CodeFile& second) const;
    /// The mark of a chip in its path, such as "arch35"; empty for a file of every chip.
    std::string_view chipOf(const CodeFile& file) const;
    bool isOwn(const CodeFile& file) const;
    /// Whether `wholeUnitOf(file)` lacks an include that is not one of the SDK's plain headers.
    bool lacksAnInclude(const CodeFile& file) const;
    /// Whether its aclnn API is written by hand, and not generated from the definition.
    bool hasOwnApi() const;

private:
    const CodeFile* ownInclude(std::string_view name, const CodeFile& from) const;
    const CodeFiles& unitOf(const CodeFile& file, bool whole) const;
    std::string_view innerPath(const CodeFile& file) const;

    Subject& m_subject;
    CodeFiles m_host;
    CodeFiles m_kernel;
    std::multimap<std::string_view, const CodeFile*> m_byName;
    mutable std::map<std::string, std::optional<CodeFile>> m_files;
    mutable std::map<std::pair<const CodeFile*, bool>, CodeFiles> m_units;
    mutable std::map<std::pair<const CodeFile*, bool>, CodeFiles> m_included;
    mutable std::optional<CodeFiles> m_wholeHost;
    mutable std::set<const CodeFile*> m_lacking;
};

} // namespace opwright::check
