#pragma once

#include "model/common/workspace.h"

#include <set>

namespace opwright::model {

/// Keeps the findings of `opwright check` in Problems. The whole project is checked once; after
/// that, only an operator whose text changes. An operator outside the project is checked while one
/// of its files is the last that the user looked at.
class ProjectCheck : public QObject
{
    Q_OBJECT

public:
    explicit ProjectCheck(Workspace& workspace, QObject* parent = nullptr);

Q_SIGNALS:
    /// The findings of the operator in `folder` were replaced after a change.
    void rechecked(const QString& folder);

private:
    using OperatorIndices = std::set<std::size_t>;

    void clear();
    void checkAll();
    /// The operator that a file lies in, and those that have a finding in it.
    OperatorIndices operatorsOf(const QString& path) const;
    void recheck(const OperatorIndices& changed);
    /// Other programs' changes are followed in the operator that the user looks at.
    void watchOperatorOf(const QString& path);
    void watchFiles();
    void checkGuest();
    void list();

    Workspace& m_workspace;
    /// By index into the project's operators.
    std::map<std::size_t, Diagnostics> m_findings;
    /// Of the current file's operator, where that is not in the project.
    Diagnostics m_guestFindings;
    OperatorIndices m_waiting;
    OperatorIndices m_watched;
    QString m_currentFile;
    QFileSystemWatcher m_watcher;
    Job m_wholeJob;
    Job m_changeJob;
    Job m_guestJob;
};

} // namespace opwright::model
