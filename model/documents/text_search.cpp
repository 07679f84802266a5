#include "model/documents/text_search.h"

#include <QTextBlock>
#include <QTextDocument>

namespace opwright::model {
namespace {

QString withGroups(const QString& replacement, const QRegularExpressionMatch& groups)
{
    QString text;
    for (qsizetype at = 0; at < replacement.size(); ++at) {
        const bool escapes = replacement[at] == u'\\' && at + 1 < replacement.size();
        const QChar c = replacement[escapes ? ++at : at];
        if (escapes && c.isDigit())
            text += groups.captured(c.digitValue());
        else if (escapes && (c == u'n' || c == u't'))
            text += c == u'n' ? u'\n' : u'\t';
        else
            text += c;
    }
    return text;
}

} // namespace

TextSearch::TextSearch(QTextDocument& text, const Query& query)
    : m_text(text)
    , m_expands(query.regularExpression)
{
    const QString wanted = m_expands ? query.text : QRegularExpression::escape(query.text);
    const QRegularExpression pattern(
        query.wholeWord ? QStringLiteral(R"((?<!\w)(?:%1)(?!\w))").arg(wanted) : wanted,
        query.matchCase ? QRegularExpression::NoPatternOption
                        : QRegularExpression::CaseInsensitiveOption);
    m_valid = pattern.isValid();
    if (!m_valid || query.text.isEmpty())
        return;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(block.text()))
            m_matches.append({block.position() + static_cast<int>(match.capturedStart()),
                              block.position() + static_cast<int>(match.capturedEnd()), match});
    }
}

qsizetype TextSearch::indexOf(const QTextCursor& cursor) const
{
    const auto match = std::ranges::find_if(m_matches, [&](const Match& each) {
        return each.begin == cursor.selectionStart() && each.end == cursor.selectionEnd();
    });
    return match != m_matches.end() ? match - m_matches.begin() : -1;
}

QTextCursor TextSearch::next(const QTextCursor& from, bool backward) const
{
    if (m_matches.isEmpty())
        return {};
    qsizetype index = std::ranges::lower_bound(m_matches, from.selectionStart(), {}, &Match::begin)
        - m_matches.begin();
    if (backward)
        index += count() - 1;
    else if (indexOf(from) == index)
        ++index;
    return select(m_matches[index % count()]);
}

QTextCursor TextSearch::select(const Match& match) const
{
    QTextCursor cursor(&m_text);
    cursor.setPosition(match.begin);
    cursor.setPosition(match.end, QTextCursor::KeepAnchor);
    return cursor;
}

void TextSearch::replace(qsizetype index, const QString& replacement) const
{
    const Match& match = m_matches[index];
    select(match).insertText(m_expands ? withGroups(replacement, match.groups) : replacement);
}

void TextSearch::replaceAll(const QString& replacement) const
{
    QTextCursor step(&m_text);
    step.beginEditBlock();
    for (qsizetype index = count() - 1; index >= 0; --index)
        replace(index, replacement);
    step.endEditBlock();
}

} // namespace opwright::model
