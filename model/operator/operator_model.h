#pragma once

#include "model/common/workspace.h"
#include "model/operator/operator_findings.h"
#include "model/tiling/explorer.h"
#include "runner/load.h"

#include <QFileSystemWatcher>

#include <map>

namespace opwright::model {

/// Puts a user's operator into an explorer, and again whenever one of its files is saved. It runs
/// nothing of a folder until the user has agreed to that, once.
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
    /// Those that were opened, in that order.
    const QStringList& folders() const { return m_folders; }
    /// The last build that worked; null without one.
    const runner::OperatorFunctionPtr& function() const { return m_function; }
    /// The operator types that the folder defines.
    const QStringList& types() const { return m_types; }
    const Diagnostics& diagnostics() const { return m_findings.ofBuild; }
    /// Those of the build, the case and the probe. None for Cross.
    Diagnostics findings() const { return m_findings.all(); }
    void setProbed(Diagnostics findings);
    /// The operator's sources and the headers that they include, the tiling function's first.
    const QStringList& files() const { return m_files; }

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
    /// The session that the next build continues.
    std::optional<tiling::Session> keptSession() const;
    void followStruct();
    void setDiagnostics(Diagnostics diagnostics);
    void followCase();
    void listFindings();
    void watch(const QStringList& files);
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
    /// By folder: how each was left, or how it is to start.
    std::map<QString, tiling::Session> m_sessions;
    QFileSystemWatcher m_watcher;
    Job m_job;
    Job m_structJob;
};

} // namespace opwright::model
