#include "lsp/open_files.h"

#include "check/check.h"
#include "core/files.h"

#include <algorithm>

namespace opwright::lsp {

void OpenFiles::set(const std::string& path, std::string text)
{
    OpenFile& file = m_files[path];
    file.source = makeSource(path, std::move(text));
    if (file.subject.empty())
        file.subject =
            tree::findOperatorFolder(isRegularFile(path) ? path : std::string(folderOf(path)))
                .value_or(path);
    m_stale.insert(file.subject);
}

void OpenFiles::close(const std::string& path)
{
    if (auto file = m_files.extract(path))
        m_stale.insert(file.mapped().subject);
}

void OpenFiles::doubtAll()
{
    for (const auto& entry : m_files)
        m_stale.insert(entry.second.subject);
}

Source OpenFiles::find(const std::string& path) const
{
    const auto found = m_files.find(path);
    return found == m_files.end() ? nullptr : found->second.source;
}

tree::Snapshot OpenFiles::snapshot() const
{
    tree::Snapshot files;
    for (const auto& entry : m_files)
        files.overlay(entry.second.source);
    return files;
}

Diagnostics OpenFiles::check(const std::string& subject) const
{
    tree::Operator target{.folder = std::string(folderOf(subject)), .loose = true};
    if (!m_files.contains(subject)) {
        std::vector<tree::Operator> found =
            tree::operatorsAt(subject).value_or(std::vector<tree::Operator>());
        target = found.size() == 1 ? std::move(found.front()) : tree::Operator{subject};
    }
    // A file that was never saved is in no listing.
    Source first;
    for (const auto& [path, file] : m_files) {
        if (file.subject != subject)
            continue;
        first = first ? first : file.source;
        if (target.loose || !isRegularFile(path))
            target.files.push_back({tree::partOf(path, target.folder), path});
    }
    Diagnostics findings = first ? check::checkOperator(target, snapshot()) : Diagnostics();
    for (Diagnostic& finding : findings)
        finding.source = finding.source ? finding.source : first;
    return findings;
}

std::set<std::string> OpenFiles::refresh()
{
    std::set<std::string> changed;
    for (const std::string& subject : std::exchange(m_stale, {})) {
        const bool isOpen = std::ranges::any_of(
            m_files, [&](const auto& entry) { return entry.second.subject == subject; });
        Diagnostics& findings = m_findings[subject];
        std::ranges::transform(findings, std::inserter(changed, changed.end()), &Diagnostic::file);
        findings = isOpen ? check(subject) : Diagnostics();
        std::ranges::transform(findings, std::inserter(changed, changed.end()), &Diagnostic::file);
        for (const auto& [path, file] : m_files) {
            if (file.subject == subject)
                changed.insert(path);
        }
    }
    return changed;
}

Diagnostics OpenFiles::findingsIn(const std::string& path) const
{
    Diagnostics found;
    for (const auto& entry : m_findings)
        std::ranges::copy_if(entry.second, std::back_inserter(found),
                             [&](const Diagnostic& each) { return each.source->path() == path; });
    return found;
}

} // namespace opwright::lsp
