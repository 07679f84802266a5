#include "views/tiling/value_edit.h"

#include "core/shape.h"
#include "core/text.h"
#include "model/common/strings.h"
#include "views/common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace opwright::views {

ValueEdit::ValueEdit(const QString& name, const QString& description, Apply apply)
    : m_apply(std::move(apply))
{
    setObjectName(name);
    setAccessibleName(description);
    setToolTip(description);
    connect(this, &QLineEdit::textEdited, this, &ValueEdit::applyText);
}

void ValueEdit::showValue(const QString& value)
{
    if (std::exchange(m_value, value) != value && !m_applying)
        revert();
}

void ValueEdit::revert()
{
    setText(m_value);
    setCursorPosition(0);
    setProblem({});
}

QSize ValueEdit::sizeHint() const
{
    constexpr int frameAndCursor = 10;
    return {fontMetrics().horizontalAdvance(QString(m_digits, u'0')) + frameAndCursor,
            QLineEdit::sizeHint().height()};
}

void ValueEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        revert();
        selectAll();
        return;
    }
    const int direction =
        (event->key() == Qt::Key_Up ? 1 : 0) - (event->key() == Qt::Key_Down ? 1 : 0);
    const std::string value = m_value.toStdString();
    const std::int64_t number = parseInteger(value).value_or(parseSize(value).value_or(0));
    std::int64_t next = 0;
    if (direction == 0 || m_step == 0
        || __builtin_add_overflow(number, direction * m_step, &next)) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    if (m_apply(std::to_string(next)))
        selectAll();
}

void ValueEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (m_problem.isEmpty())
        return;
    QPainter painter(this);
    painter.setPen(QPen(severityColour(Severity::Error, palette()), 2));
    painter.drawRect(rect().adjusted(1, 1, -1, -1));
}

void ValueEdit::applyText()
{
    const QScopedValueRollback applying(m_applying, true);
    const Result<> applied = m_apply(text().toStdString());
    setProblem(applied ? QString() : model::toQString(applied.error().message));
}

void ValueEdit::setProblem(const QString& problem)
{
    if (std::exchange(m_problem, problem) == problem)
        return;
    setAccessibleDescription(problem);
    update();
    Q_EMIT problemChanged(problem);
}

} // namespace opwright::views

#include "moc_value_edit.cpp"
