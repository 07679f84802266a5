#pragma once

#include "model/common/workspace.h"
#include "views/common/code_editor.h"

namespace opwright::model {
class DefinitionDocument;
}

namespace opwright::views {

class DocumentBanner;
class EditorCompleter;

/// A `CodeEditor` with all that goes round it: notices, the project's findings, help with typing,
/// find and replace, go to line, saving. The Edit menu shows the `actions()` of the pane in use.
class EditorPane : public QWidget
{
    Q_OBJECT

public:
    explicit EditorPane(model::Workspace& workspace, QWidget* parent = nullptr);
    /// For text that is only shown, by `editor().showText`.
    explicit EditorPane(const QString& language, QWidget* parent = nullptr);
    ~EditorPane() override;

    CodeEditor& editor() const { return *m_editor; }
    EditorCompleter& completer() const { return *m_completer; }
    /// The operator definitions in the document, which give the editor its help.
    model::DefinitionDocument& definition() const { return *m_definition; }

    /// Null leaves the one that it has.
    void setDocument(model::Document document);
    const model::Document& document() const { return m_document; }
    /// Marks these beside the findings that Problems has for the file.
    void setOwnMarks(Diagnostics marks);

    /// Each shows its own errors, and gives false if the edits are still unsaved.
    bool save();
    bool saveAs();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addEditActions();
    void catchUp();
    void showMarks();
    void askForLine();

    model::Workspace* m_workspace = nullptr;
    model::Document m_document;
    Diagnostics m_ownMarks;
    DocumentBanner* m_banner;
    CodeEditor* m_editor;
    EditorCompleter* m_completer = nullptr;
    model::DefinitionDocument* m_definition = nullptr;
};

} // namespace opwright::views
