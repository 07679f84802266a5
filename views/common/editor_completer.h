#pragma once

#include "ini/assistance.h"

#include <QObject>

#include <functional>

class QCompleter;
class QKeyEvent;
class QStringListModel;

namespace opwright::views {

class CodeEditor;

/// Offers the ways to go on with the word at an editor's cursor, and types the chosen one.
class EditorCompleter : public QObject
{
    Q_OBJECT

public:
    explicit EditorCompleter(CodeEditor& editor);

    /// Typing one of the `triggers` asks `source` unasked.
    void setSource(std::function<ini::Completions()> source, QString triggers);
    void offer();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& key);
    void insert(const QString& choice);

    CodeEditor& m_editor;
    std::function<ini::Completions()> m_source;
    QString m_triggers;
    QStringListModel* m_choices;
    QCompleter* m_completer;
    qsizetype m_typedLength = 0;
};

} // namespace opwright::views
