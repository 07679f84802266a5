#include "views/common/editor_marks.h"

#include "model/common/problems_model.h"
#include "model/common/strings.h"
#include "views/common/code_editor.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace opwright::views {
namespace {

constexpr std::size_t mostMarksInSight = 400;

QTextBlock blockOfStart(const QTextCursor& cursor)
{
    return cursor.document()->findBlock(cursor.selectionStart());
}

} // namespace

EditorMarks::EditorMarks(CodeEditor& editor)
    : QObject(&editor)
    , m_editor(editor)
{
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this, &EditorMarks::showVisible,
            Qt::QueuedConnection);
}

void EditorMarks::setDiagnostics(const Diagnostics& diagnostics)
{
    m_visible.clear();
    m_diagnostics.clear();
    m_frozen = false;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.range && diagnostic.source
            && diagnostic.source->path() == m_editor.source()->path())
            m_diagnostics.push_back(diagnostic);
    }
    sortByPlace(m_diagnostics);
    showVisible();
    Q_EMIT changed();
}

void EditorMarks::showVisible()
{
    if (m_frozen || m_diagnostics.empty())
        return;
    const int firstLine = m_editor.cursorForPosition({0, 0}).blockNumber() + 1;
    const int lastLine = firstLine + m_editor.height() / m_editor.fontMetrics().height() + 1;
    const auto lineOf = [](const Diagnostic& diagnostic) { return diagnostic.begin().line; };

    m_visible.clear();
    std::size_t leader = 0;
    for (auto it = std::ranges::lower_bound(m_diagnostics, firstLine, {}, lineOf);
         it != m_diagnostics.end() && lineOf(*it) <= lastLine
         && m_visible.size() < mostMarksInSight;
         ++it) {
        m_visible.push_back({&*it, m_editor.cursorFor(*it->range)});
        const Diagnostic& leading = *m_visible[leader].diagnostic;
        const bool sameLine = lineOf(leading) == lineOf(*it);
        if (!sameLine || it->severity < leading.severity) {
            m_visible[leader].leads = !sameLine;
            leader = m_visible.size() - 1;
        }
        m_visible[leader].leads = true;
    }
    Q_EMIT changed();
}

QList<QTextEdit::ExtraSelection> EditorMarks::underlines() const
{
    QList<QTextEdit::ExtraSelection> selections;
    for (const Mark& mark : m_visible) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(severityColour(mark.diagnostic->severity, m_editor.palette()));
        selections.append({mark.cursor, format});
    }
    return selections;
}

QRect EditorMarks::noteRect(const Mark& mark) const
{
    QTextCursor end(blockOfStart(mark.cursor));
    end.movePosition(QTextCursor::EndOfBlock);
    QRect rect = m_editor.cursorRect(end);
    rect.setLeft(rect.left() + rect.height());
    rect.setRight(m_editor.viewport()->width() - 4);
    return rect;
}

QRect EditorMarks::buttonRect(const Mark& mark) const
{
    if (!mark.leads || m_editor.isReadOnly() || fixableOn(blockOfStart(mark.cursor)) == nullptr)
        return {};
    QRect rect = noteRect(mark);
    rect.setWidth(QFontMetrics(QApplication::font()).horizontalAdvance(tr("Fix")) + rect.height());
    return rect;
}

void EditorMarks::paintIcons(QPainter& painter) const
{
    for (const Mark& mark : m_visible) {
        const QRect line = noteRect(mark);
        if (mark.leads) {
            severityIcon(mark.diagnostic->severity)
                .paint(&painter, QRect(1, line.top() + 1, line.height() - 2, line.height() - 2));
        }
    }
}

void EditorMarks::paintNotes(QPainter& painter, const QRect& area) const
{
    painter.setFont(QApplication::font());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : m_visible) {
        QRect rect = noteRect(mark);
        if (!mark.leads || !rect.isValid() || !rect.intersects(area))
            continue;
        const QColor colour = severityColour(mark.diagnostic->severity, m_editor.palette());
        painter.setPen(colour);
        if (const QRect button = buttonRect(mark); button.isValid()) {
            painter.setBrush(blend(colour, m_editor.palette().base().color(), 0.15));
            painter.drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
            painter.drawText(button, Qt::AlignCenter, tr("Fix"));
            rect.setLeft(button.right() + rect.height() / 2);
        }
        const QString message = model::toQString(mark.diagnostic->message).simplified();
        painter.drawText(rect, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(message, Qt::ElideRight, rect.width()));
    }
}

QStringList EditorMarks::messagesOn(const QTextBlock& block) const
{
    QStringList messages;
    for (const Mark& mark : m_visible) {
        if (blockOfStart(mark.cursor) != block)
            continue;
        const Diagnostic& diagnostic = *mark.diagnostic;
        messages.append(model::describeProblem(diagnostic));
        if (diagnostic.fix)
            messages.last() +=
                u'\n' + tr("Fix (Ctrl+.): %1").arg(model::toQString(diagnostic.fix->title));
    }
    return messages;
}

const Diagnostic* EditorMarks::fixableOn(const QTextBlock& block) const
{
    const auto mark = std::ranges::find_if(m_visible, [&](const Mark& candidate) {
        return candidate.diagnostic->fix && blockOfStart(candidate.cursor) == block;
    });
    return mark != m_visible.end() ? mark->diagnostic : nullptr;
}

const Diagnostic* EditorMarks::fixButtonAt(QPoint point) const
{
    const auto mark = std::ranges::find_if(
        m_visible, [&](const Mark& candidate) { return buttonRect(candidate).contains(point); });
    return mark != m_visible.end() ? fixableOn(blockOfStart(mark->cursor)) : nullptr;
}

} // namespace opwright::views

#include "moc_editor_marks.cpp"
