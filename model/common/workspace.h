#pragma once

#include "model/common/job.h"
#include "model/common/location.h"
#include "model/common/problems_model.h"
#include "model/documents/document_set.h"
#include "tree/operators.h"

namespace opwright::model {

/// What the pages of one window share.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// What the one walk of the project's folder found.
    struct Project
    {
        tree::Tree tree;
        std::vector<tree::Operator> operators;
    };

    explicit Workspace(QObject* parent = nullptr);

    /// The open project's folder; empty while there is none.
    const QString& root() const { return m_root; }
    void setRoot(const QString& root);
    /// Whether a page should close this file on `projectOpened`: it lies outside a project that has
    /// just taken the place of another.
    bool leavesBehind(const QString& path) const;
    /// Null from `projectOpened` until `projectWalked`.
    const std::shared_ptr<const Project>& project() const { return m_project; }
    /// The project's walk; null like `project()`.
    std::shared_ptr<const tree::Tree> walk() const;

    Activity& activity() { return m_activity; }
    ProblemsModel& problems() { return m_problems; }
    DocumentSet& documents() { return m_documents; }

    /// Says which file the user is looking at; empty for none.
    void setCurrentFile(const QString& path) { Q_EMIT currentFileChanged(path); }

    /// Asks the window to bring up `page` and, if there is a path, have it open `location`.
    void show(PageId page, const Location& location = {});
    /// The same, on the page that the file belongs on.
    void open(const Location& location);
    /// Edits the diagnostic's file, as one step to undo, or tells why not.
    void applyFix(const Diagnostic& diagnostic);
    /// Puts a line in the status bar for a while.
    void tell(const QString& message) { Q_EMIT told(message); }

Q_SIGNALS:
    /// Another project is about to take the place of this one.
    void projectClosing();
    /// Another project was opened, or this one is to be read again. A page drops what it shows of
    /// other projects.
    void projectOpened();
    /// A page now reads its files and, unless it was given one meanwhile, shows one of them.
    void projectWalked();
    void showRequested(opwright::model::PageId page, const opwright::model::Location& location);
    void currentFileChanged(const QString& path);
    void told(const QString& message);

private:
    void followSettings();

    QString m_root;
    bool m_rootIsNew = false;
    std::shared_ptr<const Project> m_project;
    ProblemsModel m_problems;
    DocumentSet m_documents;
    Document m_changedSettings;
    Activity m_activity;
    Job m_walkJob;
};

} // namespace opwright::model
