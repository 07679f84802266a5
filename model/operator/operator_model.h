#pragma once

#include "model/common/workspace.h"
#include "model/operator/operator_findings.h"
#include "model/tiling/explorer.h"
#include "runner/load.h"

#include <QFileSystemWatcher>

#include <map>

namespace opwright::model {

/// Puts a user's operator into an explorer, and again whenever one of its files is saved. It runs
/// nothing of a folder, be it host code, kernel or tests, until the user has agreed to that, once.
class OperatorModel : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { BuiltIn, AwaitingConsent, Building, Ready, Failed };

    /// Its findings are listed in Problems for the Tiling `page` only: a lesson is not the project.
    OperatorModel(Workspace& workspace, Explorer& explorer, PageId page, QObject* parent = nullptr);

    PageId page() const { return m_page; }
    State state() const { return m_state; }
    /// Empty for Cross.
    const QString& folder() const { return m_folder; }
    /// Those that were opened, in that order, and then the project's others.
    QStringList folders() const;
    /// Of a folder: its name or, where that is not enough, its path in the project.
    QStringList folderLabels(const QStringList& folders) const;
    /// The last build that worked; null without one.
    const runner::OperatorFunctionPtr& function() const { return m_function; }
    /// The operator types that the folder defines.
    const QStringList& types() const { return m_types; }
    const Diagnostics& diagnostics() const { return m_findings.ofBuild; }
    /// Those of the build, the case and the probe. None for Cross.
    Diagnostics findings() const { return m_findings.all(); }
    void setProbed(Diagnostics findings);
    /// Whether the probe has a finding of that rule.
    bool isProbed(const Diagnostic& finding) const;
    /// The code in the operator's folder, the tiling function's first.
    const QStringList& files() const { return m_files; }
    /// The `.opwright.json` that holds for the operator, or where it would be.
    QString settingsFile() const;
    /// Which checkouts the last build used, a line each.
    QStringList librariesUsed() const;
    /// The build that is under way, if one is.
    Job& buildJob() { return m_job; }
    /// That of the explorer or, until the operator is built, the one that it will continue.
    std::optional<tiling::Session> keptSession() const;

    /// `path` is an operator's folder or a source in it; an empty one means Cross.
    void open(const QString& path);
    /// Opens the operator that `session` names, or Cross, as the session has it.
    void open(tiling::Session session);
    /// The user agrees that the code of `folder()` runs, now and from now on.
    void consent();
    void rebuild();
    /// Another operator type of the same folder.
    void chooseType(const QString& opType);

Q_SIGNALS:
    void stateChanged();
    void findingsChanged();
    /// Another operator, or Cross, is about to be shown.
    void operatorLeft();

private:
    void enter(const QString& folder, const QString& source,
               std::optional<tiling::Session> session);
    void awaitConsent();
    void adopt(const Result<runner::Loaded>& loaded);
    tiling::Session firstSession() const;
    void followFile(const QString& path);
    void followFolder(const QString& path);
    void renewKernel();
    void followStruct();
    void setDiagnostics(Diagnostics diagnostics);
    void followCase();
    void listFindings();
    void takeFiles(const std::vector<std::string>& built,
                   const std::vector<tree::OperatorFile>& own);
    void watch();
    void setState(State state);

    Workspace& m_workspace;
    Explorer& m_explorer;
    PageId m_page;
    State m_state = State::BuiltIn;
    QString m_folder;
    QStringList m_folders;
    /// Which of the folder's operators: the one of this type, or else the one in this source.
    std::string m_opType;
    QString m_source;
    runner::OperatorFunctionPtr m_function;
    OperatorFindings m_findings;
    QStringList m_types;
    QStringList m_files;
    /// What each side is made from, in whichever folder. A header can be in both.
    QStringList m_hostFiles;
    QStringList m_kernelFiles;
    /// By folder: how each was left, or how it is to start.
    std::map<QString, tiling::Session> m_sessions;
    QFileSystemWatcher m_watcher;
    QTimer m_kernelSaved;
    Job m_job;
    Job m_structJob;
};

} // namespace opwright::model
