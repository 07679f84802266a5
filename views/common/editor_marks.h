#pragma once

#include "core/diagnostic.h"

#include <QTextEdit>

namespace opwright::views {

class CodeEditor;

/// The findings shown in a `CodeEditor`: underlines, gutter icons, and a note with a Fix button
/// after the line. Only those in sight get a text cursor, since every cursor slows typing.
class EditorMarks : public QObject
{
    Q_OBJECT

public:
    explicit EditorMarks(CodeEditor& editor);

    void setDiagnostics(const Diagnostics& diagnostics);
    /// The text was edited: the marks in sight move with it, and no others are placed.
    void freeze() { m_frozen = true; }
    void showVisible();

    QList<QTextEdit::ExtraSelection> underlines() const;
    void paintIcons(QPainter& painter) const;
    void paintNotes(QPainter& painter, const QRect& area) const;

    QStringList messagesOn(const QTextBlock& block) const;
    const Diagnostic* fixableOn(const QTextBlock& block) const;
    const Diagnostic* fixButtonAt(QPoint point) const;

Q_SIGNALS:
    void changed();

private:
    struct Mark
    {
        const Diagnostic* diagnostic;
        QTextCursor cursor;
        /// The gravest on its line, which gets the icon and the note.
        bool leads = false;
    };

    /// The free part of the mark's line, and the button at its start.
    QRect noteRect(const Mark& mark) const;
    QRect buttonRect(const Mark& mark) const;

    CodeEditor& m_editor;
    /// Sorted by place.
    Diagnostics m_diagnostics;
    std::vector<Mark> m_visible;
    bool m_frozen = false;
};

} // namespace opwright::views
