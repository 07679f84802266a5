#pragma once

#include "core/diagnostic.h"
#include "model/common/workspace.h"

#include <QWidget>

namespace opwright::views {

/// One page of the window. Its `actions()` fill a menu named after it and work while it is shown.
/// The window stores the sizes of every splitter in it that has an object name.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(model::Workspace& workspace, QWidget* parent = nullptr);

    /// Shows a file or folder that belongs on this page, at the place if there is one.
    virtual void open(const model::Location& location) = 0;
    /// One of this page's problems was chosen. By default its place is opened.
    virtual void reveal(const Diagnostic& diagnostic);
    /// The fix of one of this page's problems was chosen.
    virtual void applyFix(const Diagnostic& /*diagnostic*/) {}

    /// File > Save and Save As.
    virtual void save() {}
    virtual void saveAs() { save(); }
    /// Asks about unsaved edits. False keeps the window open.
    virtual bool confirmClose() { return true; }

    /// What "Go to anything" offers from this page; a chosen one comes back to `open`.
    virtual QList<model::Symbol> symbols() const { return {}; }

protected:
    model::Workspace& workspace() const { return m_workspace; }

private:
    model::Workspace& m_workspace;
};

} // namespace opwright::views
