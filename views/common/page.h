#pragma once

#include "core/diagnostic.h"
#include "model/common/workspace.h"

#include <QJsonObject>
#include <QWidget>

namespace opwright::views {

class EditorPane;

/// One page of the window. Its `actions()` fill a menu named after it and work while it is shown.
/// The window stores the sizes of every splitter in it that has an object name.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(model::Workspace& workspace, QWidget* parent = nullptr);

    /// Shows a file or folder that belongs on this page, at the place if there is one.
    virtual void open(const model::Location& location) = 0;
    /// One of this page's findings was chosen. By default its place is opened.
    virtual void reveal(const Diagnostic& diagnostic);

    /// File > Save and Save As. By default they save the file that is being edited.
    virtual void save();
    virtual void saveAs();
    /// The editor that has the focus, or else the first one in sight; null if there is none.
    EditorPane* editorInUse() const;

    /// What the page shows, to be restored when the project is next opened. That comes right after
    /// `projectOpened`, may name files that are gone, and must run no code that is not trusted.
    virtual QJsonObject state() const { return {}; }
    virtual void restore(const QJsonObject& /*state*/) {}

    /// What "Go to anything" offers from this page; a chosen one comes back to `open`.
    virtual QList<model::Symbol> symbols() const { return {}; }

protected:
    model::Workspace& workspace() const { return m_workspace; }

private:
    model::Workspace& m_workspace;
};

} // namespace opwright::views
