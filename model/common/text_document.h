#pragma once

#include "core/diagnostic.h"
#include "core/result.h"
#include "model/common/text_buffer.h"
#include "model/common/text_recovery.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <memory>

namespace opwright::model {

/// A file open for editing. Saving changes no byte that the user did not change; a change on disk
/// is noticed; unsaved edits outlive a killed process.
class TextDocument : public QObject
{
    Q_OBJECT

public:
    /// What the editor can hold. The command line reads larger files.
    static constexpr std::size_t maxBytes = std::size_t{16} << 20U;

    enum class Notice : std::uint8_t {
        None,
        Undecodable,   ///< Not valid in its encoding, and read-only until reopened in another.
        ChangedOnDisk, ///< While there were unsaved edits; without any, it is just read again.
        RemovedFromDisk,
        Recovered, ///< Unsaved edits of a killed process were put back.
    };

    static Result<std::unique_ptr<TextDocument>> open(const QString& path);
    ~TextDocument() override { Q_EMIT closing(); }

    const QString& path() const { return m_path; }
    const QString& encoding() const { return m_encoding; }
    QTextDocument* text() { return &m_buffer; }
    bool isModified() const { return m_buffer.isModified(); }
    /// Its file's name, with a star while it is modified.
    QString title() const;
    bool isReadOnly() const { return !m_decodable; }
    Notice notice() const { return m_notice; }
    void dismissNotice() { setNotice(Notice::None); }

    /// The bytes that saving would write, for the engine. The same object until the next edit.
    Source source() const;
    /// The place in `text()` of a byte offset of `source()`, and the reverse.
    int positionOf(std::size_t offset) const;
    std::size_t offsetOf(int position) const;

    /// Makes `bytes` the content, as one step to undo.
    void replaceBytes(std::string_view bytes);
    /// False if there is no fix, or the text is no longer what the diagnostic was made from.
    bool applyFix(const Diagnostic& diagnostic);

    Result<> save() { return saveAs(m_path); }
    Result<> saveAs(const QString& path);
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
    /// The path, encoding, notice or modified flag changed.
    void stateChanged();
    /// It is being destroyed; `text()` is still there.
    void closing();

private:
    explicit TextDocument(const QString& path);
    void load(QByteArray bytes);
    void noteEdit();
    void storeDraft();
    void checkDisk();
    void setNotice(Notice notice);

    QString m_path;
    QString m_encoding = utf8Name;
    QByteArray m_diskBytes;
    bool m_decodable = true;
    Notice m_notice = Notice::None;
    mutable Source m_source;
    std::unique_ptr<TextRecovery> m_recovery;
    QFileSystemWatcher m_watcher;
    QTimer m_settleTimer;
    QTimer m_draftTimer;
    QTimer m_diskTimer;
    TextBuffer m_buffer;
};

} // namespace opwright::model
