#pragma once

#include "core/diagnostic.h"
#include "tree/snapshot.h"

#include <map>
#include <set>

namespace opwright::lsp {

/// The files that an editor has open, and the findings of the operators that they belong to.
class OpenFiles
{
public:
    /// Opens a file, or gives it new text.
    void set(const std::string& path, std::string text);
    void close(const std::string& path);
    /// Something on disk has changed, so any finding may have.
    void doubtAll();

    /// Null for a file that is not open.
    Source find(const std::string& path) const;
    tree::Snapshot snapshot() const;

    /// Checks again what has changed. Gives the files whose findings may differ now.
    std::set<std::string> refresh();
    /// As of the last `refresh`.
    Diagnostics findingsIn(const std::string& path) const;

private:
    struct OpenFile
    {
        Source source;
        /// What is checked with it: its operator's folder, or else the file alone.
        std::string subject;
    };

    Diagnostics check(const std::string& subject) const;

    std::map<std::string, OpenFile> m_files;
    std::map<std::string, Diagnostics> m_findings;
    std::set<std::string> m_stale;
};

} // namespace opwright::lsp
