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
    m_status->setObjectName("matchCount");
    const auto onClick = [this](QToolButton* button, auto action) {
        connect(button, &QToolButton::clicked, this, action);
        return button;
    };
    const auto addOption = [&](const char* objectName, const QString& text, const QString& name) {
        QToolButton* option = onClick(addSearchButton(findRow, text, name), &FindBar::findAsTyped);
        option->setObjectName(objectName);
        option->setCheckable(true);
        return option;
    };
    m_matchCase = addOption("matchCase", QStringLiteral("Aa"), tr("Match case"));
    m_wholeWord = addOption("wholeWord", QStringLiteral("|w|"), tr("Whole words only"));
    m_expression = addOption("regularExpression", QStringLiteral(".*"), tr("Regular expression"));
    onClick(addSearchButton(findRow, QStringLiteral("↑"), tr("Find previous")),
            &FindBar::findPrevious);
    onClick(addSearchButton(findRow, QStringLiteral("↓"), tr("Find next")), &FindBar::findNext);
    onClick(addSearchButton(findRow, QStringLiteral("×"), tr("Close")), &FindBar::leave);

    auto* replaceRow = new QHBoxLayout(m_replaceRow);
    replaceRow->setContentsMargins({});
    m_replacement = addSearchField(replaceRow, tr("Replace with"), "replacement");
    QToolButton* one =
        onClick(addSearchButton(replaceRow, tr("Replace"), tr("Replace")), &FindBar::replaceOne);
    QToolButton* all =
        onClick(addSearchButton(replaceRow, tr("All"), tr("Replace all")), &FindBar::replaceAll);
    setTabOrder(m_find, m_replacement);
    setTabOrder(m_replacement, one);
    setTabOrder(one, all);

    m_recount.setSingleShot(true);
    m_recount.setInterval(std::chrono::milliseconds(150));
    connect(&m_recount, &QTimer::timeout, this, [this] { showCount(search()); });
    connect(&editor, &QPlainTextEdit::textChanged, this, [this] {
        if (isVisible())
            m_recount.start();
    });
    connect(m_find, &QLineEdit::textEdited, this, &FindBar::findAsTyped);
    hide();
}

void FindBar::start(bool replacing)
{
    const QString selected = m_editor.textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_find->setText(m_expression->isChecked() ? QRegularExpression::escape(selected)
                                                  : selected);
    m_replaceRow->setVisible(replacing && !m_editor.isReadOnly());
    showCount(search());
    show();
    m_find->setFocus();
    m_find->selectAll();
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        leave();
    } else if (enter && m_replacement->hasFocus()) {
        replaceOne();
    } else if (enter) {
        find(event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FindBar::leave()
{
    hide();
    m_editor.setFocus();
}

model::TextSearch FindBar::search() const
{
    return {*m_editor.document(),
            {m_find->text(), m_matchCase->isChecked(), m_wholeWord->isChecked(),
             m_expression->isChecked()}};
}

void FindBar::find(bool backward)
{
    const model::TextSearch found = search();
    if (const QTextCursor match = found.next(m_editor.textCursor(), backward); !match.isNull())
        m_editor.setTextCursor(match);
    showCount(found);
}

void FindBar::showCount(const model::TextSearch& found)
{
    const qsizetype index = found.indexOf(m_editor.textCursor());
    if (!found.isValid())
        m_status->setText(tr("Not a valid expression"));
    else if (found.count() == 0)
        m_status->setText(m_find->text().isEmpty() ? QString() : tr("Not found"));
    else if (index < 0)
        m_status->setText(tr("Matches: %L1").arg(found.count()));
    else
        m_status->setText(tr("%L1 of %L2").arg(index + 1).arg(found.count()));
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
    const model::TextSearch found = search();
    if (const qsizetype index = found.indexOf(m_editor.textCursor());
        index >= 0 && !m_editor.isReadOnly())
        found.replace(index, m_replacement->text());
    findNext();
}

void FindBar::replaceAll()
{
    if (m_editor.isReadOnly())
        return;
    const model::TextSearch found = search();
    found.replaceAll(m_replacement->text());
    m_recount.stop();
    m_status->setText(tr("Replaced: %L1").arg(found.count()));
}

} // namespace opwright::views

#include "moc_find_bar.cpp"
