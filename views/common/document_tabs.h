#pragma once

#include "model/common/open_files.h"

#include <QJsonObject>
#include <QTabWidget>

class QLabel;

namespace opwright::model {
class Workspace;
}

namespace opwright::views {

class EditorPane;

/// An editor for each of a page's open files.
class DocumentTabs : public QTabWidget
{
    Q_OBJECT

public:
    /// `hint` shows while there is no tab.
    DocumentTabs(model::Workspace& workspace, model::OpenFiles& files, const QString& hint);
    ~DocumentTabs() override;

    /// Null while there is no tab.
    EditorPane* currentPane() const;
    /// Moves the cursor of the current tab, unless the line is 0, and gives it the focus.
    void goTo(Position position) const;

    /// The files, their cursors and the one in front.
    QJsonObject state() const;
    void restore(const QJsonObject& state);

Q_SIGNALS:
    void paneAdded(opwright::views::EditorPane& pane);
    /// Another tab is in front, or the cursor has moved.
    void placeChanged();

private:
    EditorPane* paneAt(int index) const;
    EditorPane* paneOf(const model::Document& document) const;
    void add(const model::Document& document);
    void closeTab(int index);
    void showFiles();

    model::Workspace& m_workspace;
    model::OpenFiles& m_files;
    QLabel* m_hint;
    /// The tabs are being made to match the files, and so must not change them.
    bool m_following = false;
};

} // namespace opwright::views
