#pragma once

#include "header/generator.h"
#include "layout/reorder.h"
#include "layout/revision.h"
#include "model/common/job.h"
#include "model/common/text_document.h"
#include "model/common/workspace.h"
#include "model/layout/struct_catalog.h"

namespace opwright::model {

/// The state of the Layout page: the project's structs, the header being edited, and the struct
/// and field that are selected.
class LayoutSession : public QObject
{
    Q_OBJECT

public:
    explicit LayoutSession(Workspace& workspace, QObject* parent = nullptr);
    ~LayoutSession() override;

    /// Reads a folder's headers in the background. With `showFirst`, and unless a file is opened
    /// meanwhile, one of its structs is then shown.
    void scan(const QString& folder, bool showFirst);
    void rescan() { scan(m_folder, !m_document); }
    const QString& folder() const { return m_folder; }

    /// Drops the open header, edits included, for another.
    Result<> open(const Location& location);
    bool isOpen(const QString& path) const { return m_document && m_document->path() == path; }
    TextDocument* document() const { return m_document.get(); }

    /// As after `-I` and `-D`; they are kept in the settings.
    QStringList includeFolders() const;
    QStringList defines() const;
    void setReadOptions(const QStringList& includeFolders, const QStringList& defines);

    StructCatalog& catalog() { return m_catalog; }
    /// Of the open header, as it was last read.
    const header::GeneratedHeader& generated() const { return m_generated; }
    const Diagnostics& fileDiagnostics() const { return m_file.diagnostics; }
    /// Generates one header for the scanned folder's files whose names match `pattern`.
    void generateForFolder(const QString& pattern,
                           std::function<void(const Result<header::GeneratedHeader>&)> done);

    const layout::StructPtr& current() const { return m_current; }
    /// The key of the selected row, as `rowKey` gives it; empty for none.
    const QString& selection() const { return m_selection; }
    void select(const QString& key);
    /// Selects what stands at a byte offset of the source, or of the generated header.
    void selectInSource(std::size_t offset);
    void selectInGenerated(std::size_t offset);
    /// Where the selected field, or else the struct's name, stands in the two texts.
    std::optional<Range> selectionInSource() const;
    std::optional<Range> selectionInGenerated() const;

    /// A smaller order of the current struct's fields, if there is one.
    std::optional<layout::Reordering> reordering() const;
    /// The source's own lines can be put in that order, as one step to undo.
    bool canReorder() const { return reorderFix() != nullptr; }
    void reorder();

Q_SIGNALS:
    void documentChanged();
    /// The open header was read again.
    void fileRead();
    void currentChanged();
    void selectionChanged();

private:
    layout::ReadOptions readOptions(const Progress& progress) const;
    void renewLibrary();
    void takeScan(Result<layout::Scan> scan);
    void readFile();
    void takeFile(layout::Revision revision, header::GeneratedHeader generated);
    void restoreCurrent(std::ptrdiff_t oldPlace);
    const Diagnostic* reorderFix() const;
    void setCurrent(const layout::StructPtr& target, const QString& key);
    bool isUpToDate() const { return m_document && m_document->source() == m_file.source; }

    Workspace& m_workspace;
    QString m_folder;
    std::shared_ptr<const layout::Scan> m_scan = std::make_shared<layout::Scan>();
    bool m_showFirst = false;
    StructCatalog m_catalog;

    /// Serves the open header, and keeps its includes between keystrokes.
    std::shared_ptr<const layout::Library> m_library;
    Progress m_libraryProgress;
    std::unique_ptr<TextDocument> m_document;
    /// The document's text as it was last read, and what was made of it.
    layout::FileStructs m_file;
    header::GeneratedHeader m_generated;
    /// The place to select once the header is read.
    std::optional<Position> m_wanted;
    bool m_wasModified = false;

    layout::StructPtr m_current;
    QString m_selection;

    Job m_scanJob;
    Job m_fileJob;
    Job m_generateJob;
};

} // namespace opwright::model
