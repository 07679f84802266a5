#include "model/documents/text_buffer.h"

#include <QTextBlock>
#include <QTextCursor>

#include <algorithm>

namespace opwright::model {
namespace {
/// In a block's format: the ending before the block. There it follows edits, undo and redo.
constexpr int endingProperty = QTextFormat::UserProperty;
} // namespace

class TextBuffer::BomChange : public QAbstractUndoItem
{
public:
    explicit BomChange(bool& bom)
        : m_flag(bom)
    {
    }
    void undo() override { m_flag = !m_flag; }
    void redo() override { m_flag = !m_flag; }

private:
    bool& m_flag;
};

DecodedText TextBuffer::content() const
{
    // toPlainText() would turn no-break spaces into spaces.
    DecodedText decoded{toRawText().replace(QChar::ParagraphSeparator, u'\n'), m_bom, m_ending};
    int line = 1;
    for (QTextBlock block = begin().next(); m_hasOddEndings && block.isValid();
         block = block.next(), ++line) {
        if (const QString ending = block.blockFormat().stringProperty(endingProperty);
            !ending.isEmpty())
            decoded.oddEndings.insert(line, ending);
    }
    return decoded;
}

void TextBuffer::load(const DecodedText& decoded)
{
    m_bom = decoded.bom;
    m_ending = decoded.ending;
    m_hasOddEndings = false;
    setUndoRedoEnabled(false);
    setPlainText(decoded.text);
    markEndings(decoded);
    setUndoRedoEnabled(true);
    setModified(false);
}

void TextBuffer::change(const DecodedText& decoded)
{
    const QString old = content().text;
    const QString& text = decoded.text;
    qsizetype head = std::ranges::mismatch(old, text).in1 - old.begin();
    if (head > 0 && old[head - 1].isHighSurrogate())
        --head;
    qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first
        - old.rbegin();
    if (tail > 0 && old[old.size() - tail].isLowSurrogate())
        --tail;

    QTextCursor cursor(this);
    cursor.beginEditBlock();
    cursor.setPosition(static_cast<int>(head));
    cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(text.sliced(head, text.size() - tail - head));
    markEndings(decoded);
    if (m_bom != decoded.bom) {
        m_bom = decoded.bom;
        appendUndoItem(new BomChange(m_bom));
    }
    cursor.endEditBlock();
}

void TextBuffer::forgetHistory()
{
    // Unlike clearUndoRedoStacks(), this keeps the modified flag in step with later edits.
    setUndoRedoEnabled(false);
    setUndoRedoEnabled(true);
}

void TextBuffer::markEndings(const DecodedText& decoded)
{
    m_hasOddEndings =
        m_hasOddEndings || !decoded.oddEndings.isEmpty() || decoded.ending != m_ending;
    int line = 1;
    for (QTextBlock block = begin().next(); m_hasOddEndings && block.isValid();
         block = block.next(), ++line) {
        const QString ending = decoded.oddEndings.value(line, decoded.ending);
        const QString mark = ending == m_ending ? QString() : ending;
        if (QTextBlockFormat format = block.blockFormat();
            format.stringProperty(endingProperty) != mark) {
            format.setProperty(endingProperty, mark);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace opwright::model
