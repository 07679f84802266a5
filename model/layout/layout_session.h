#pragma once

#include "header/generator.h"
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
    const header::GeneratedHeader& generated() const { return m_file.generated; }
    const Diagnostics& fileDiagnostics() const { return m_fileDiagnostics; }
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

Q_SIGNALS:
    void documentChanged();
    /// The open header was read again.
    void fileRead();
    void currentChanged();
    void selectionChanged();

private:
    struct FileState
    {
        /// The document's text that all this was made from.
        Source source;
        std::vector<layout::StructPtr> structs;
        header::GeneratedHeader generated;
        Diagnostics diagnostics;
    };
    struct Merged;

    layout::ReadOptions readOptions(const Progress& progress) const;
    void renewLibrary();
    void takeScan(Result<layout::Scan> scan);
    void readFile();
    void takeFile(Merged merged);
    void publishProblems(const std::vector<layout::Conflict>& conflicts);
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
    FileState m_file;
    Diagnostics m_fileDiagnostics;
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
