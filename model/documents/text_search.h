#pragma once

#include <QRegularExpression>
#include <QTextCursor>

namespace opwright::model {

/// The matches of a query in a text, as the text was when this was made. None spans lines.
class TextSearch
{
public:
    struct Query
    {
        QString text;
        bool matchCase = false;
        bool wholeWord = false;
        bool regularExpression = false;
    };

    TextSearch(QTextDocument& text, const Query& query);

    /// False for a regular expression that cannot be read.
    bool isValid() const { return m_valid; }
    qsizetype count() const { return m_matches.size(); }
    /// Which match `cursor` selects; -1 for none.
    qsizetype indexOf(const QTextCursor& cursor) const;
    /// Selects the match after or before `from`, going round at the ends. Null if there is none.
    QTextCursor next(const QTextCursor& from, bool backward) const;

    /// After a regular expression, `\1` to `\9` stand for its groups and `\0` for the match; `\n`,
    /// `\t` and `\\` are as in C++. Either ends the use of this object, and is one step to undo.
    void replace(qsizetype index, const QString& replacement) const;
    void replaceAll(const QString& replacement) const;

private:
    struct Match
    {
        int begin;
        int end;
        QRegularExpressionMatch groups;
    };

    QTextCursor select(const Match& match) const;

    QTextDocument& m_text;
    bool m_expands;
    bool m_valid = true;
    QList<Match> m_matches;
};

} // namespace opwright::model
