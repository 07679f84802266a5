#pragma once

#include "model/documents/text_codec.h"

#include <QTextDocument>

namespace opwright::model {

/// A QTextDocument that remembers what QTextDocument forgets: the BOM and each line's ending.
class TextBuffer : public QTextDocument
{
public:
    using QTextDocument::QTextDocument;

    DecodedText content() const;
    /// What a new line gets.
    const QString& ending() const { return m_ending; }
    /// Starts afresh, with nothing to undo.
    void load(const DecodedText& decoded);
    /// Changes only the part that differs, as one step to undo.
    void change(const DecodedText& decoded);
    void forgetHistory();

private:
    class BomChange;
    void markEndings(const DecodedText& decoded);

    bool m_bom = false;
    QString m_ending = QStringLiteral("\n");
    bool m_hasOddEndings = false;
};

} // namespace opwright::model
