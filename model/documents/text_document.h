#pragma once

#include "core/diagnostic.h"
#include "model/documents/disk_file.h"
#include "model/documents/draft_file.h"
#include "model/documents/text_buffer.h"

#include <QTimer>

namespace opwright::model {

/// A file open for editing; `DocumentSet` makes them. Saving changes no byte that the user did not
/// change, and replaces nothing that they have not seen. Unsaved edits outlive the process.
class TextDocument : public QObject, public std::enable_shared_from_this<TextDocument>
{
    Q_OBJECT

public:
    enum class Notice : std::uint8_t {
        None,
        Undecodable,   ///< Not valid in its encoding, and read-only until reopened in another.
        ChangedOnDisk, ///< While there were unsaved edits; without any, it is just read again.
        RemovedFromDisk,
        Recovered,        ///< Unsaved edits of a killed process were put back.
        RecoveredStale,   ///< The same, but the file has changed since they were made.
        RecoveredUnknown, ///< The same, from a draft that does not say what was edited.
    };

    TextDocument(QString path, const DiskFile& file);
    ~TextDocument() override;

    /// As it was spelt when the file was first opened.
    const QString& path() const { return m_path; }
    const QString& encoding() const { return m_encoding; }
    QTextDocument* text() { return &m_buffer; }
    bool isModified() const { return m_buffer.isModified(); }
    bool hasHistory() const { return m_buffer.isUndoAvailable() || m_buffer.isRedoAvailable(); }
    /// `name`, with a star while it is modified.
    QString marked(const QString& name) const;
    /// Its file's name, marked.
    QString title() const;
    bool isReadOnly() const { return !m_decodable; }
    Notice notice() const { return m_notice; }
    void dismissNotice() { setNotice(Notice::None); }

    /// The bytes that saving would write, for the engine. The same object until they change.
    Source source() const;
    /// The same under another spelling of its path.
    Source sourceAs(const QString& path) const;
    /// The place in `text()` of a byte offset of `source()`, and the reverse.
    int positionOf(std::size_t offset) const;
    std::size_t offsetOf(int position) const;

    /// Makes `bytes` the content, as one step to undo.
    void replaceBytes(std::string_view bytes);
    /// False if there is no fix, or the text is no longer what the diagnostic was made from.
    bool applyFix(const Diagnostic& diagnostic);
    /// Puts back the text of a draft of this file, and keeps its later edits in that draft.
    void restore(DraftFile::Abandoned abandoned);

    /// Follows a change on disk or, where there are unsaved edits, gives notice of it.
    void checkDisk();
    /// The file, unless it still is what the text was made from: saving would lose its content.
    std::optional<DiskFile> newerFile() const;
    /// What saving would change in `file`, as a unified diff.
    QString differenceFrom(const DiskFile& file) const;
    /// Fails where there is a newer file, unless `agreed` is its stamp.
    Result<> save(const QByteArray& agreed = {});
    Result<> writeCopy(const QString& path) const;
    /// Takes the file's text in place of the unsaved edits, which undo brings back.
    void revert();
    /// Reads the file again in `encoding`, dropping unsaved edits.
    Result<> reopen(const QString& encoding);
    /// Keeps the text, which from now on is saved as UTF-8.
    void convertToUtf8();
    bool canConvertToUtf8() const { return m_decodable && m_encoding != utf8Name; }

Q_SIGNALS:
    /// The text changed, and `source()` with it.
    void edited();
    /// Typing has paused after a change: the moment to check the text.
    void settled();
    /// The encoding, notice or modified flag changed.
    void stateChanged();
    void draftFailed(const opwright::Error& error);
    /// It is being destroyed; `text()` is still there.
    void closing();

private:
    enum class History : std::uint8_t { Keep, Forget };

    /// Nothing if the encoding lacks one of the characters.
    std::optional<QByteArray> encoded() const;
    void load(const QByteArray& bytes, History history);
    void markSaved(const QByteArray& stamp);
    void markUnsaved();
    void noteEdit();
    void storeDraft();
    void setNotice(Notice notice);

    QString m_path;
    QString m_encoding = utf8Name;
    bool m_decodable = true;
    /// The file's bytes while they cannot be decoded.
    QByteArray m_rawBytes;
    /// The stamps of the file that the text was made from, and of the one last seen on disk.
    QByteArray m_base;
    QByteArray m_seen;
    Notice m_notice = Notice::None;
    mutable Source m_source;
    mutable bool m_sourceIsStale = true;
    std::unique_ptr<DraftFile> m_draft = std::make_unique<DraftFile>();
    QTimer m_settleTimer;
    QTimer m_draftTimer;
    TextBuffer m_buffer;
};

using Document = std::shared_ptr<TextDocument>;

} // namespace opwright::model
