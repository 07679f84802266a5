#pragma once

#include <QString>

namespace opwright::model {

/// What an editor needs to know of a file's language.
struct Syntax
{
    /// A definition of KSyntaxHighlighting, or one in `resources/syntax`; empty for plain text.
    QString name;
    /// What starts a comment to the end of the line; empty where there is none.
    QString comment;
    /// False where white space at the start of a line changes its meaning, as in an ini file.
    bool indents = true;
};

Syntax syntaxOf(const QString& path);

} // namespace opwright::model
