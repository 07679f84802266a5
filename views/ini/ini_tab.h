#pragma once

#include "model/ini/ini_document.h"
#include "views/common/editor_pane.h"

class QCompleter;
class QStringListModel;

namespace opwright::views {

/// The editor of one ini file, with completion and hover help.
class IniTab : public EditorPane
{
    Q_OBJECT

public:
    IniTab(std::unique_ptr<model::TextDocument> text, model::Activity& activity,
           QWidget* parent = nullptr);

    model::IniDocument& ini() const { return *m_document; }
    int cursorLine() const { return editor().textCursor().blockNumber() + 1; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(QKeyEvent& key);
    void offerCompletions();
    void insertCompletion(const QString& choice);

    model::IniDocument* m_document;
    QStringListModel* m_choices;
    QCompleter* m_completer;
    qsizetype m_typedLength = 0;
};

} // namespace opwright::views
