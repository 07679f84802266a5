#pragma once

#include <QString>

class QTextDocument;

namespace opwright::views {

/// Colours `document` by a KSyntaxHighlighting definition, such as "C++" or "JSON". Call it again
/// to change the language or the theme. A build without that library leaves the text plain.
void highlight(QTextDocument& document, const QString& language, bool dark);

} // namespace opwright::views
