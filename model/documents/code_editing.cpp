#include "model/documents/code_editing.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

namespace opwright::model {
namespace {

constexpr QStringView openingBrackets = u"([{";
constexpr QStringView closingBrackets = u")]}";
constexpr qsizetype usualIndentWidth = 4;

QString indentOf(const QString& line)
{
    const auto* end = std::ranges::find_if(line, [](QChar c) { return c != u' ' && c != u'\t'; });
    return line.first(end - line.begin());
}

/// One step of indentation, as the first block that the text opens has it.
QString indentStep(const QTextDocument& text)
{
    constexpr int linesToRead = 300;
    for (QTextBlock block = text.begin(); block.isValid() && block.blockNumber() < linesToRead;
         block = block.next()) {
        const QString outer = indentOf(block.text());
        const QString next = block.next().text();
        if (QString step = indentOf(next).mid(outer.size()); block.text().endsWith(u'{')
            && !next.endsWith(u':') && (step == u"\t" || step == u"  " || step == u"    "))
            return step;
    }
    return {usualIndentWidth, u' '};
}

QList<QTextBlock> selectedLines(const QTextCursor& cursor)
{
    QList<QTextBlock> lines{cursor.document()->findBlock(cursor.selectionStart())};
    while (lines.last().next().isValid() && lines.last().next().position() < cursor.selectionEnd())
        lines.append(lines.last().next());
    return lines;
}

void replaceInLine(const QTextBlock& line, qsizetype column, qsizetype length, const QString& text)
{
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + static_cast<int>(column));
    cursor.setPosition(cursor.position() + static_cast<int>(length), QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

/// Matches a bracket, or else a comment or a string, in which brackets do not count.
QRegularExpression bracketPattern(const Syntax& syntax)
{
    QString pattern = QStringLiteral("[][(){}]|\"(?:[^\"\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\n]|\\\\.)'");
    if (!syntax.comment.isEmpty())
        pattern += u'|' + QRegularExpression::escape(syntax.comment) + QStringLiteral(".+");
    if (syntax.comment == u"//")
        pattern += QStringLiteral("|/\\*(?s:.*?)\\*/");
    return QRegularExpression(pattern);
}

std::optional<int> partnerOf(const QTextDocument& text, int position, const Syntax& syntax)
{
    // The text is read from its start, which a keystroke cannot afford in a very long one.
    constexpr int mostCharacters = 1 << 20;
    const QChar bracket = text.characterAt(position);
    const qsizetype kind =
        std::max(openingBrackets.indexOf(bracket), closingBrackets.indexOf(bracket));
    if (kind < 0 || text.characterCount() > mostCharacters)
        return std::nullopt;
    const QString all = text.toPlainText();
    QList<int> open;
    for (const QRegularExpressionMatch& match : bracketPattern(syntax).globalMatch(all)) {
        const int at = static_cast<int>(match.capturedStart());
        if (all[at] == openingBrackets[kind]) {
            open.append(at);
        } else if (all[at] == closingBrackets[kind] && !open.isEmpty()) {
            if (const int start = open.takeLast(); start == position || at == position)
                return at == position ? start : at;
        }
    }
    return std::nullopt;
}

} // namespace

void breakLine(QTextCursor& cursor, const Syntax& syntax)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    const QString after = cursor.block().text().sliced(cursor.positionInBlock());
    const QString outer = syntax.indents ? indentOf(before) : QString();
    const QString code = before.trimmed();
    const qsizetype kind =
        syntax.indents && !code.isEmpty() ? openingBrackets.indexOf(code.back()) : -1;
    if (syntax.indents && code.isEmpty())
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    else if (syntax.indents)
        cursor.setPosition(cursor.position() + static_cast<int>(indentOf(after).size()),
                           QTextCursor::KeepAnchor);
    cursor.insertText(u'\n' + outer + (kind >= 0 ? indentStep(*cursor.document()) : QString()));
    if (kind >= 0 && after.trimmed().startsWith(closingBrackets[kind])) {
        const int inside = cursor.position();
        cursor.insertText(u'\n' + outer);
        cursor.setPosition(inside);
    }
    cursor.endEditBlock();
}

void closeBrace(QTextCursor& cursor, const Syntax& syntax)
{
    cursor.insertText(QStringLiteral("}"));
    const QTextBlock line = cursor.block();
    const qsizetype column = cursor.positionInBlock() - 1;
    if (!syntax.indents || indentOf(line.text()).size() != column)
        return;
    if (const auto opening = partnerOf(*cursor.document(), cursor.position() - 1, syntax)) {
        cursor.joinPreviousEditBlock();
        replaceInLine(line, 0, column, indentOf(cursor.document()->findBlock(*opening).text()));
        cursor.endEditBlock();
    }
}

void indent(QTextCursor& cursor)
{
    const QString step = indentStep(*cursor.document());
    if (!cursor.hasSelection())
        return cursor.insertText(step.sliced(cursor.positionInBlock() % step.size()));
    cursor.beginEditBlock();
    for (const QTextBlock& line : selectedLines(cursor)) {
        if (line.length() > 1)
            replaceInLine(line, 0, 0, step);
    }
    cursor.endEditBlock();
}

void unindent(QTextCursor& cursor)
{
    const qsizetype width = indentStep(*cursor.document()).size();
    cursor.beginEditBlock();
    for (const QTextBlock& line : selectedLines(cursor)) {
        const QString space = indentOf(line.text());
        replaceInLine(line, 0, space.startsWith(u'\t') ? 1 : std::min(width, space.size()), {});
    }
    cursor.endEditBlock();
}

void toggleComment(QTextCursor& cursor, const Syntax& syntax)
{
    QList<QTextBlock> lines = selectedLines(cursor);
    lines.removeIf([](const QTextBlock& line) { return line.text().trimmed().isEmpty(); });
    if (syntax.comment.isEmpty() || lines.isEmpty())
        return;
    bool allComments = true;
    qsizetype column = indentOf(lines.first().text()).size();
    for (const QTextBlock& line : std::as_const(lines)) {
        allComments = allComments && line.text().trimmed().startsWith(syntax.comment);
        column = std::min(column, indentOf(line.text()).size());
    }
    const QString marker = syntax.comment + u' ';
    cursor.beginEditBlock();
    for (const QTextBlock& line : std::as_const(lines)) {
        const qsizetype start = indentOf(line.text()).size();
        const bool spaced = line.text().sliced(start).startsWith(marker);
        if (allComments)
            replaceInLine(line, start, marker.size() - (spaced ? 0 : 1), {});
        else
            replaceInLine(line, column, 0, marker);
    }
    cursor.endEditBlock();
}

std::optional<std::pair<int, int>> bracketsAt(const QTextDocument& text, int position,
                                              const Syntax& syntax)
{
    for (const int at : {position, position - 1}) {
        if (const std::optional<int> partner = partnerOf(text, at, syntax))
            return std::pair(at, *partner);
    }
    return std::nullopt;
}

} // namespace opwright::model
