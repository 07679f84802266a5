#include "views/common/code_editor.h"

#include "core/text.h"
#include "model/common/strings.h"
#include "model/documents/code_editing.h"
#include "views/common/editor_marks.h"
#include "views/common/highlighting.h"
#include "views/common/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace opwright::views {

CodeEditor::CodeEditor(QString language, QWidget* parent)
    : QPlainTextEdit(parent)
    , m_syntax{.name = std::move(language)}
    , m_shownText(new QTextDocument(this))
    , m_gutter(new QWidget(this))
    , m_marks(new EditorMarks(*this))
{
    setLineWrapMode(NoWrap);
    setFont(codeFont());
    m_gutter->installEventFilter(this);
    connect(this, &CodeEditor::blockCountChanged, this, &CodeEditor::layOutGutter);
    // Typing within a line changes no number, so a keystroke need not paint them.
    connect(this, &CodeEditor::updateRequest, m_gutter, [this, shown = std::pair(0, 0)]() mutable {
        const std::pair now(firstVisibleBlock().blockNumber(), qRound(contentOffset().y()));
        if (std::exchange(shown, now) != now)
            m_gutter->update();
    });
    connect(this, &CodeEditor::blockCountChanged, m_gutter, qOverload<>(&QWidget::update));
    connect(m_marks, &EditorMarks::changed, this, &CodeEditor::updateSelections);
    connect(this, &CodeEditor::cursorPositionChanged, this, &CodeEditor::markBrackets);
    setTextDocument(nullptr);
}

CodeEditor::~CodeEditor()
{
    // The document may be one of this widget's children, which go after this part of it has.
    if (m_document)
        m_document->disconnect(this);
}

void CodeEditor::setTextDocument(model::TextDocument* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    if (document != nullptr)
        m_syntax = model::syntaxOf(document->path());
    useDocument(document != nullptr ? document->text() : m_shownText);
    const auto followState = [this] {
        setReadOnly(!m_document || m_document->isReadOnly());
        setTabChangesFocus(isReadOnly() || !m_syntax.indents);
        if (isReadOnly())
            setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    };
    followState();
    if (document != nullptr) {
        connect(document, &model::TextDocument::stateChanged, this, followState);
        connect(document, &model::TextDocument::edited, this, [this] { m_marks->freeze(); });
        // Leave the document's text before it goes, whichever of the two is destroyed first.
        connect(document, &model::TextDocument::closing, this,
                [this] { setTextDocument(nullptr); });
    }
}

void CodeEditor::useDocument(QTextDocument* text)
{
    m_tinted.clear();
    m_brackets.clear();
    m_marks->setDiagnostics({});
    if (qobject_cast<QPlainTextDocumentLayout*>(text->documentLayout()) == nullptr)
        text->setDocumentLayout(new QPlainTextDocumentLayout(text));
    setDocument(text);
    restyle();
}

void CodeEditor::showSource(const Source& source)
{
    if (m_document)
        setTextDocument(nullptr);
    viewport()->update(); // Another placeholder text does not repaint by itself.
    if (std::exchange(m_shown, source)->bytes() == source->bytes())
        return;
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    m_tinted.clear();
    m_brackets.clear();
    m_marks->setDiagnostics({});
    setPlainText(model::toQString(withoutBom(source->bytes())));
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
}

void CodeEditor::setDiagnostics(const Diagnostics& diagnostics)
{
    m_marks->setDiagnostics(diagnostics);
}

void CodeEditor::setTinted(const std::vector<Range>& ranges)
{
    m_tinted.clear();
    for (const Range& range : ranges)
        m_tinted.append(cursorFor(range));
    updateSelections();
}

void CodeEditor::updateSelections()
{
    QList<QTextEdit::ExtraSelection> selections;
    QTextCharFormat tint;
    tint.setBackground(blend(seriesColour(0, palette()), palette().base().color(), 0.25));
    for (const QTextCursor& cursor : std::as_const(m_tinted))
        selections.append({cursor, tint});
    tint.setBackground(blend(successColour(palette()), palette().base().color(), 0.3));
    for (const QTextCursor& cursor : std::as_const(m_brackets))
        selections.append({cursor, tint});
    setExtraSelections(selections + m_marks->underlines());
    viewport()->update();
    m_gutter->update();
}

void CodeEditor::markBrackets()
{
    const bool hadSome = !std::exchange(m_brackets, {}).isEmpty();
    const auto pair = hasFocus() ? model::bracketsAt(*document(), textCursor().position(), m_syntax)
                                 : std::nullopt;
    for (const int position : pair ? QList{pair->first, pair->second} : QList<int>()) {
        QTextCursor& bracket = m_brackets.emplace_back(document());
        bracket.setPosition(position);
        bracket.setPosition(position + 1, QTextCursor::KeepAnchor);
    }
    if (hadSome || pair)
        updateSelections();
}

void CodeEditor::goToBracket()
{
    QTextCursor cursor = textCursor();
    if (const auto pair = model::bracketsAt(*document(), cursor.position(), m_syntax)) {
        cursor.setPosition(pair->second);
        setTextCursor(cursor);
    }
}

void CodeEditor::toggleComment()
{
    if (QTextCursor cursor = textCursor(); !isReadOnly())
        model::toggleComment(cursor, m_syntax);
}

Position CodeEditor::cursorPosition() const
{
    return {textCursor().blockNumber() + 1, textCursor().positionInBlock() + 1};
}

void CodeEditor::goTo(Position position)
{
    const QTextBlock block =
        document()->findBlockByNumber(std::clamp(position.line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(position.column, 1, block.length()) - 1);
    const bool inSight = isVisible() && viewport()->rect().contains(cursorRect(cursor));
    setTextCursor(cursor);
    if (!inSight)
        centerCursor();
}

QTextCursor CodeEditor::cursorFor(Range range) const
{
    const auto positionOf = [this](std::size_t offset) {
        if (m_document)
            return m_document->positionOf(offset);
        const Position place = m_shown->position(offset);
        const QTextBlock block = document()->findBlockByNumber(place.line - 1);
        return block.position() + std::min(place.column, block.length()) - 1;
    };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(range.begin));
    cursor.setPosition(positionOf(range.end), QTextCursor::KeepAnchor);
    return cursor;
}

std::size_t CodeEditor::offsetOf(const QTextCursor& cursor) const
{
    return m_document ? m_document->offsetOf(cursor.position())
                      : m_shown->offset({cursor.blockNumber() + 1, cursor.positionInBlock() + 1});
}

std::size_t CodeEditor::cursorOffset() const
{
    return offsetOf(textCursor());
}

std::size_t CodeEditor::offsetAt(QPoint viewportPoint) const
{
    return offsetOf(cursorForPosition(viewportPoint));
}

void CodeEditor::restyle()
{
    document()->setDefaultFont(font());
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    highlight(*document(), m_syntax.name, isDark(palette()));
    layOutGutter();
    updateSelections();
}

void CodeEditor::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange)
        restyle();
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
    m_marks->showVisible();
}

void CodeEditor::layOutGutter()
{
    const int width = fontMetrics().height()
        + fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99)) + u' ');
    if (width != viewportMargins().left())
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(QRect(contentsRect().topLeft(), QSize(width, viewport()->height())));
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().alternateBase());
    painter.setFont(font());
    painter.setPen(mutedColour(palette()));
    const int right = m_gutter->width() - fontMetrics().horizontalAdvance(u' ') / 2;
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top > m_gutter->height())
            break;
        painter.drawText(QRect(0, top, right, fontMetrics().height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
    m_marks->paintIcons(painter);
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    m_marks->paintNotes(painter, event->rect());
}

void CodeEditor::applyFix(const Diagnostic* diagnostic)
{
    if (diagnostic != nullptr && m_document)
        m_document->applyFix(Diagnostic(*diagnostic));
}

void CodeEditor::moveFocusOn(bool forward)
{
    const bool usual = tabChangesFocus();
    setTabChangesFocus(true);
    focusNextPrevChild(forward);
    setTabChangesFocus(usual);
}

bool CodeEditor::editCode(const QKeyEvent& key)
{
    QTextCursor cursor = textCursor();
    // Left alone, Shift+Return would put U+2028 into the file.
    if (key.matches(QKeySequence::InsertParagraphSeparator)
        || key.matches(QKeySequence::InsertLineSeparator))
        model::breakLine(cursor, m_syntax);
    else if (key.text() == u"}")
        model::closeBrace(cursor, m_syntax);
    else if (key.keyCombination() == QKeyCombination(Qt::Key_Tab) && !tabChangesFocus())
        model::indent(cursor);
    else if (key.key() == Qt::Key_Backtab && !tabChangesFocus())
        model::unindent(cursor);
    else
        return false;
    setTextCursor(cursor);
    return true;
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_Period))
        applyFix(m_marks->fixableOn(textCursor().block()));
    else if (event->key() == Qt::Key_F6) // The way out, where Tab indents.
        moveFocusOn(event->modifiers() != Qt::ShiftModifier);
    else if (isReadOnly() || !editCode(*event))
        QPlainTextEdit::keyPressEvent(event);
}

void CodeEditor::mousePressEvent(QMouseEvent* event)
{
    if (const Diagnostic* diagnostic = m_marks->fixButtonAt(event->pos()))
        applyFix(diagnostic);
    else
        QPlainTextEdit::mousePressEvent(event);
}

bool CodeEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* hover = static_cast<QHelpEvent*>(event);
    QStringList paragraphs = m_marks->messagesOn(cursorForPosition(hover->pos()).block());
    if (m_help)
        paragraphs.append(m_help(offsetAt(hover->pos())));
    paragraphs.removeAll(QString());
    QToolTip::showText(hover->globalPos(), model::plainToolTip(paragraphs.join(u"\n\n")), this);
    return true;
}

} // namespace opwright::views

#include "moc_code_editor.cpp"
