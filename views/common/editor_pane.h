#pragma once

#include "views/common/code_editor.h"

namespace opwright::views {

class DocumentBanner;

/// A `CodeEditor` with all that goes round it: notices, find and replace, go to line, saving.
/// The Edit menu shows the `actions()` of the pane in use.
class EditorPane : public QWidget
{
    Q_OBJECT

public:
    explicit EditorPane(const QString& language, QWidget* parent = nullptr);

    CodeEditor& editor() const { return *m_editor; }
    /// Edits `document`, which it does not own; null leaves it.
    void setDocument(model::TextDocument* document);

    /// Each shows its own errors, and gives false if the text is not saved or dropped.
    bool save();
    bool saveAs();
    bool confirmClose();

private:
    bool saveTo(const QString& path);
    void askForLine();

    DocumentBanner* m_banner;
    CodeEditor* m_editor;
};

} // namespace opwright::views
