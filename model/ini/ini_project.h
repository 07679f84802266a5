#pragma once

#include "ini/tree_check.h"
#include "model/common/job.h"
#include "model/common/workspace.h"

#include <map>

namespace opwright::model {

/// Keeps the Problems pane's ini findings: an open file's come from its editor, and those of the
/// project's other files from a check of the disk.
class IniProject : public QObject
{
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { All, Changed };

    explicit IniProject(Workspace& workspace, QObject* parent = nullptr);

    void check(Scope scope);
    /// Checks again with the last scope, as is due after a file was saved and closed.
    void refresh() { check(m_scope); }
    void setOpenFindings(const QString& path, Diagnostics diagnostics);
    void forgetOpen(const QString& path);

    /// The operators of the checked files.
    const QList<Symbol>& symbols() const { return m_symbols; }
    /// The user has chosen a file, so none is to be suggested for this project.
    void withdrawSuggestion() { m_suggests = false; }

Q_SIGNALS:
    /// After a project's first check: a file worth showing, one with problems if there is any.
    void suggested(const QString& path);

private:
    void take(ini::TreeReport report);
    QString firstFile() const;

    Workspace& m_workspace;
    Job m_job;
    Scope m_scope = Scope::All;
    std::map<QString, Diagnostics> m_onDisk;
    QStringList m_open;
    QList<Symbol> m_symbols;
    bool m_suggests = false;
};

} // namespace opwright::model
