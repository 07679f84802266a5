#include "views/common/editor_completer.h"

#include "model/common/strings.h"
#include "views/common/code_editor.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QScrollBar>
#include <QStringListModel>

namespace opwright::views {

EditorCompleter::EditorCompleter(CodeEditor& editor)
    : QObject(&editor)
    , m_editor(editor)
    , m_choices(new QStringListModel(this))
    , m_completer(new QCompleter(m_choices, this))
{
    m_completer->setWidget(&editor);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            &EditorCompleter::insert);
    editor.installEventFilter(this);
    m_completer->popup()->installEventFilter(this);
}

void EditorCompleter::setSource(std::function<ini::Completions()> source, QString triggers)
{
    m_source = std::move(source);
    m_triggers = std::move(triggers);
}

bool EditorCompleter::eventFilter(QObject* watched, QEvent* event)
{
    return (event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event)))
        || QObject::eventFilter(watched, event);
}

bool EditorCompleter::handleKey(const QKeyEvent& key)
{
    QAbstractItemView* popup = m_completer->popup();
    const int code = key.key();
    if (popup->isVisible()
        && (code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Tab)) {
        popup->hide();
        insert(popup->currentIndex().data().toString());
        return true;
    }
    const bool types =
        !key.text().isEmpty() && (key.text().front().isPrint() || code == Qt::Key_Backspace);
    const bool endsWord = types && m_triggers.contains(key.text());
    // Queued, so that the editor has taken the key by then.
    if (types && !key.modifiers().testFlag(Qt::ControlModifier) && (popup->isVisible() || endsWord))
        QMetaObject::invokeMethod(this, &EditorCompleter::offer, Qt::QueuedConnection);
    else if (code == Qt::Key_Left || code == Qt::Key_Right || code == Qt::Key_Home
             || code == Qt::Key_End)
        popup->hide();
    return false;
}

void EditorCompleter::offer()
{
    const ini::Completions found = m_source();
    const QString typed = model::toQString(found.typed);
    const QStringList choices = model::toQStringList(found.choices);
    QAbstractItemView* popup = m_completer->popup();
    // Once a word is whole, Return must start a line and not pick a longer one.
    if (choices.isEmpty() || choices.contains(typed) || m_editor.isReadOnly()) {
        popup->hide();
        return;
    }
    m_typedLength = typed.size();
    m_choices->setStringList(choices);
    QRect place = m_editor.cursorRect().translated(m_editor.viewport()->pos());
    place.setWidth(popup->sizeHintForColumn(0)
                   + 2 * popup->verticalScrollBar()->sizeHint().width());
    m_completer->complete(place);
    popup->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void EditorCompleter::insert(const QString& choice)
{
    QTextCursor cursor = m_editor.textCursor();
    cursor.setPosition(cursor.position() - static_cast<int>(m_typedLength),
                       QTextCursor::KeepAnchor);
    cursor.insertText(choice);
    m_editor.setTextCursor(cursor);
    if (choice.endsWith(u'='))
        QMetaObject::invokeMethod(this, &EditorCompleter::offer, Qt::QueuedConnection);
}

} // namespace opwright::views

#include "moc_editor_completer.cpp"
