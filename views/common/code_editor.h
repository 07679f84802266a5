#pragma once

#include "core/diagnostic.h"
#include "model/documents/syntax.h"
#include "model/documents/text_document.h"

#include <QPlainTextEdit>
#include <QPointer>

namespace opwright::views {

class EditorMarks;

/// Highlighted text with line numbers and marked findings. It edits a `TextDocument`, or shows
/// text that cannot be edited. Byte ranges are those of `source()`.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    /// `language` names a syntax definition: "C++", "JSON", or one in `resources/syntax`.
    explicit CodeEditor(QString language = {}, QWidget* parent = nullptr);
    ~CodeEditor() override;

    /// Edits `document`, which it does not own, in the language of its file; null leaves it.
    void setTextDocument(model::TextDocument* document);
    model::TextDocument* textDocument() const { return m_document; }
    /// Shows read-only text. The view stays where it was scrolled to.
    void showSource(const Source& source);
    void showText(std::string text) { showSource(makeSource({}, std::move(text))); }
    Source source() const { return m_document ? m_document->source() : m_shown; }

    /// Underlines those that are about this text, with their message and fix beside the line.
    void setDiagnostics(const Diagnostics& diagnostics);
    /// Tints ranges, to show what belongs to a selection elsewhere.
    void setTinted(const std::vector<Range>& ranges);

    /// Moves the cursor, and scrolls if the place is out of sight.
    void goTo(Position position);
    Position cursorPosition() const;
    void toggleComment();
    /// Moves the cursor to the partner of the bracket beside it.
    void goToBracket();

    std::size_t cursorOffset() const;
    std::size_t offsetAt(QPoint viewportPoint) const;
    QTextCursor cursorFor(Range range) const;

    /// Plain text to show when the pointer rests at a byte offset; "" for none.
    void setHoverHelp(std::function<QString(std::size_t offset)> help) { m_help = std::move(help); }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void useDocument(QTextDocument* text);
    void restyle();
    void layOutGutter();
    void paintGutter();
    void updateSelections();
    void markBrackets();
    void moveFocusOn(bool forward);
    /// False for a key that is typed as in any text field.
    bool editCode(const QKeyEvent& key);
    void applyFix(const Diagnostic* diagnostic);
    std::size_t offsetOf(const QTextCursor& cursor) const;

    model::Syntax m_syntax;
    QPointer<model::TextDocument> m_document;
    Source m_shown = makeSource({}, {});
    QTextDocument* m_shownText;
    QWidget* m_gutter;
    EditorMarks* m_marks;
    QList<QTextCursor> m_tinted;
    QList<QTextCursor> m_brackets;
    std::function<QString(std::size_t)> m_help;
};

} // namespace opwright::views
