#include "views/common/find_bar.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

namespace opwright::views {
namespace {

QLineEdit* addSearchField(QBoxLayout* row, const QString& name, const char* objectName)
{
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    row->addWidget(field, 1);
    return field;
}

QToolButton* addSearchButton(QBoxLayout* row, const QString& text, const QString& name)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setAutoRaise(true);
    row->addWidget(button);
    return button;
}

QTextDocument::FindFlags caseFlags(const QToolButton* matchCase)
{
    return matchCase->isChecked() ? QTextDocument::FindCaseSensitively : QTextDocument::FindFlags();
}

} // namespace

FindBar::FindBar(QPlainTextEdit& editor, QWidget* parent)
    : QWidget(parent)
    , m_editor(editor)
    , m_status(new QLabel)
    , m_replaceRow(new QWidget)
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(2, 2, 2, 2);
    rows->setSpacing(2);
    auto* findRow = new QHBoxLayout;
    rows->addLayout(findRow);
    rows->addWidget(m_replaceRow);

    m_find = addSearchField(findRow, tr("Find"), "find");
    findRow->addWidget(m_status);
    m_matchCase = addSearchButton(findRow, QStringLiteral("Aa"), tr("Match case"));
    m_matchCase->setCheckable(true);
    const auto onClick = [this](QToolButton* button, auto action) {
        connect(button, &QToolButton::clicked, this, action);
    };
    onClick(m_matchCase, &FindBar::findAsTyped);
    onClick(addSearchButton(findRow, QStringLiteral("↑"), tr("Find previous")),
            &FindBar::findPrevious);
    onClick(addSearchButton(findRow, QStringLiteral("↓"), tr("Find next")), &FindBar::findNext);
    onClick(addSearchButton(findRow, QStringLiteral("×"), tr("Close")), &FindBar::hide);

    auto* replaceRow = new QHBoxLayout(m_replaceRow);
    replaceRow->setContentsMargins({});
    m_replacement = addSearchField(replaceRow, tr("Replace with"), "replacement");
    onClick(addSearchButton(replaceRow, tr("Replace"), tr("Replace")), &FindBar::replaceOne);
    onClick(addSearchButton(replaceRow, tr("All"), tr("Replace all")), &FindBar::replaceAll);

    connect(m_find, &QLineEdit::textEdited, this, &FindBar::findAsTyped);
    hide();
}

void FindBar::start(bool replacing)
{
    const QString selected = m_editor.textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_find->setText(selected);
    m_replaceRow->setVisible(replacing && !m_editor.isReadOnly());
    m_status->clear();
    show();
    m_find->setFocus();
    m_find->selectAll();
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        hide();
        m_editor.setFocus();
    } else if (enter && m_replacement->hasFocus()) {
        replaceOne();
    } else if (enter) {
        find(event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FindBar::find(bool backward)
{
    const auto flags = caseFlags(m_matchCase).setFlag(QTextDocument::FindBackward, backward);
    const QTextDocument* text = m_editor.document();
    QTextCursor found = text->find(m_find->text(), m_editor.textCursor(), flags);
    if (found.isNull())
        found = text->find(m_find->text(), backward ? text->characterCount() - 1 : 0, flags);
    if (!found.isNull())
        m_editor.setTextCursor(found);
    m_status->setText(found.isNull() && !m_find->text().isEmpty() ? tr("Not found") : QString());
}

void FindBar::findAsTyped()
{
    QTextCursor cursor = m_editor.textCursor();
    cursor.setPosition(cursor.selectionStart());
    m_editor.setTextCursor(cursor);
    findNext();
}

void FindBar::replaceOne()
{
    QTextCursor cursor = m_editor.textCursor();
    const auto sensitivity = m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    if (!m_editor.isReadOnly() && cursor.hasSelection()
        && cursor.selectedText().compare(m_find->text(), sensitivity) == 0)
        cursor.insertText(m_replacement->text());
    findNext();
}

void FindBar::replaceAll()
{
    if (m_editor.isReadOnly())
        return;
    QTextCursor step(m_editor.document());
    step.beginEditBlock();
    int count = 0;
    for (QTextCursor at = step;
         !(at = m_editor.document()->find(m_find->text(), at, caseFlags(m_matchCase))).isNull();
         ++count)
        at.insertText(m_replacement->text());
    step.endEditBlock();
    m_status->setText(tr("Replaced: %1").arg(count));
}

} // namespace opwright::views

#include "moc_find_bar.cpp"
