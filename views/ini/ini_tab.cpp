#include "views/ini/ini_tab.h"

#include "model/common/strings.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

namespace opwright::views {

IniTab::IniTab(std::unique_ptr<model::TextDocument> text, model::Activity& activity,
               QWidget* parent)
    : EditorPane(QStringLiteral("Op-info"), parent)
    , m_document(new model::IniDocument(std::move(text), activity, this))
    , m_choices(new QStringListModel(this))
    , m_completer(new QCompleter(m_choices, this))
{
    setDocument(&m_document->text());
    editor().setAccessibleName(tr("Ini text"));
    editor().setHoverHelp([this](std::size_t offset) { return m_document->helpAt(offset); });
    connect(m_document, &model::IniDocument::analysed, this,
            [this] { editor().setDiagnostics(m_document->analysis()->diagnostics); });

    m_completer->setWidget(&editor());
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            &IniTab::insertCompletion);
    editor().installEventFilter(this);
    m_completer->popup()->installEventFilter(this);
    addAction(tr("Co&mplete"), Qt::CTRL | Qt::Key_Space, this, &IniTab::offerCompletions)
        ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

bool IniTab::eventFilter(QObject* watched, QEvent* event)
{
    return (event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event)))
        || EditorPane::eventFilter(watched, event);
}

bool IniTab::handleKey(QKeyEvent& key)
{
    QAbstractItemView* popup = m_completer->popup();
    const int code = key.key();
    if (popup->isVisible()
        && (code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Tab)) {
        popup->hide();
        insertCompletion(popup->currentIndex().data().toString());
        return true;
    }
    const bool types =
        !key.text().isEmpty() && (key.text().front().isPrint() || code == Qt::Key_Backspace);
    const bool endsWord = code == Qt::Key_Period || code == Qt::Key_Equal || code == Qt::Key_Comma;
    // Queued, so that the editor has taken the key by then.
    if (types && !key.modifiers().testFlag(Qt::ControlModifier) && (popup->isVisible() || endsWord))
        QMetaObject::invokeMethod(this, &IniTab::offerCompletions, Qt::QueuedConnection);
    else if (code == Qt::Key_Left || code == Qt::Key_Right || code == Qt::Key_Home
             || code == Qt::Key_End)
        popup->hide();
    return false;
}

void IniTab::offerCompletions()
{
    const QTextCursor cursor = editor().textCursor();
    const ini::Completions found =
        m_document->complete(cursorLine(), cursor.block().text().left(cursor.positionInBlock()));
    const QString typed = model::toQString(found.typed);
    const QStringList choices = model::toQStringList(found.choices);
    QAbstractItemView* popup = m_completer->popup();
    // Once a word is whole, Return must start a line and not pick a longer one.
    if (choices.isEmpty() || choices.contains(typed) || editor().isReadOnly()) {
        popup->hide();
        return;
    }
    m_typedLength = typed.size();
    m_choices->setStringList(choices);
    QRect place = editor().cursorRect().translated(editor().viewport()->pos());
    place.setWidth(popup->sizeHintForColumn(0)
                   + 2 * popup->verticalScrollBar()->sizeHint().width());
    m_completer->complete(place);
    popup->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void IniTab::insertCompletion(const QString& choice)
{
    QTextCursor cursor = editor().textCursor();
    cursor.setPosition(cursor.position() - static_cast<int>(m_typedLength),
                       QTextCursor::KeepAnchor);
    cursor.insertText(choice);
    editor().setTextCursor(cursor);
    if (choice.endsWith(u'='))
        QMetaObject::invokeMethod(this, &IniTab::offerCompletions, Qt::QueuedConnection);
}

} // namespace opwright::views

#include "moc_ini_tab.cpp"
