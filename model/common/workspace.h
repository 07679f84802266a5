#pragma once

#include "model/common/activity.h"
#include "model/common/location.h"
#include "model/common/problems_model.h"

#include <QObject>

namespace opwright::model {

/// What the pages of one window share.
class Workspace : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The open project's folder; empty while there is none.
    const QString& root() const { return m_root; }
    void setRoot(const QString& root);

    Activity& activity() { return m_activity; }
    ProblemsModel& problems() { return m_problems; }

    /// Asks the window to bring up `page` and, if there is a path, have it open `location`.
    void show(PageId page, const Location& location = {}) { Q_EMIT showRequested(page, location); }
    /// Puts a line in the status bar for a while.
    void tell(const QString& message) { Q_EMIT told(message); }

Q_SIGNALS:
    /// Another project was opened, or this one is to be read again. A page then scans it and,
    /// unless it was given a file meanwhile, shows something of it.
    void projectOpened();
    void showRequested(opwright::model::PageId page, const opwright::model::Location& location);
    void told(const QString& message);

private:
    QString m_root;
    ProblemsModel m_problems;
    Activity m_activity;
};

} // namespace opwright::model
