#pragma once

#include "layout/reorder.h"
#include "layout/revision.h"
#include "model/common/workspace.h"
#include "model/layout/struct_catalog.h"
#include "model/layout/struct_selection.h"

namespace opwright::model {

/// The state of the Layout page: the project's structs, and the header that is being edited.
class LayoutSession : public QObject
{
    Q_OBJECT

public:
    explicit LayoutSession(Workspace& workspace, QObject* parent = nullptr);
    ~LayoutSession() override;

    /// Shows another header. Unsaved edits to this one stay in the document set.
    Result<> open(const Location& location);
    const Document& document() const { return m_document; }
    /// Whether the selection's file is the document's present text.
    bool isUpToDate() const { return m_document && m_document->source() == m_read; }

    /// As after `-I` and `-D`; they are kept in the settings.
    QStringList includeFolders() const;
    QStringList defines() const;
    void setReadOptions(const QStringList& includeFolders, const QStringList& defines);

    StructCatalog& catalog() { return m_catalog; }
    StructSelection& selection() { return m_selection; }
    /// Generates one header for the project's files whose names match `pattern`.
    void generateForFolder(const QString& pattern,
                           std::function<void(const Result<header::GeneratedHeader>&)> done);

    /// A smaller order of the current struct's fields, if there is one.
    std::optional<layout::Reordering> reordering() const;
    /// The source's own lines can be put in that order, as one step to undo.
    bool canReorder() const { return reorderFix() != nullptr; }
    void reorder();

Q_SIGNALS:
    void documentChanged();
    /// The open header was read again.
    void fileRead();

private:
    layout::ReadOptions readOptions(const Progress& progress) const;
    void enterProject();
    void noteChange(const QString& path);
    void setDocument(Document document, const QString& path);
    void rescan(std::chrono::milliseconds delay = {});
    void takeScan(Result<layout::Scan> scan);
    void renewLibrary();
    void readFile();
    void takeFile(layout::Revision revision, header::GeneratedHeader generated);
    const Diagnostic* reorderFix() const;

    Workspace& m_workspace;
    std::shared_ptr<const layout::Scan> m_scan = std::make_shared<layout::Scan>();
    /// The open header was edited since the scan.
    bool m_scanIsBehind = false;
    StructCatalog m_catalog;
    StructSelection m_selection;

    /// Serves the open header, and keeps its includes between keystrokes.
    std::shared_ptr<const layout::Library> m_library;
    Progress m_libraryProgress;
    Document m_document;
    /// The document's path as the scan spells it, and its text when it was last read.
    QString m_path;
    Source m_read;
    /// The place to select once the header is read.
    std::optional<Position> m_wanted;

    Job m_scanJob;
    Job m_fileJob;
    Job m_generateJob;
};

} // namespace opwright::model
