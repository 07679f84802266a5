#pragma once

#include "model/documents/text_document.h"
#include "tree/snapshot.h"

#include <QFileSystemWatcher>
#include <QSet>

namespace opwright::model {

/// The files that one window has open. A file has one document, whichever pages show it and however
/// its path is spelt, and an edited one stays here when no page shows it.
class DocumentSet : public QObject
{
    Q_OBJECT

public:
    /// Unsaved edits that a killed window left.
    struct Recovered
    {
        /// The file that was edited.
        QString path;
        /// Where another window's edits to that file came first: a copy that holds these.
        QString copy;
    };

    explicit DocumentSet(QObject* parent = nullptr);
    ~DocumentSet() override;

    Result<Document> open(const QString& path);
    /// Null unless the file is open.
    Document find(const QString& path) const;
    QList<Document> unsaved() const;
    /// Each spelling that a document was opened by, and those of all unsaved ones.
    QStringList pathsOf(const TextDocument& document) const;
    QStringList unsavedPaths() const;
    /// The files as the user sees them, for the engine.
    tree::Snapshot snapshot() const;

    /// Moves the text to another file, whose document it gives. The first file stays as it is on
    /// disk. Refuses a file that has unsaved edits of its own.
    Result<Document> saveAs(TextDocument& document, const QString& path);
    /// Puts back the drafts of windows that no longer run.
    QList<Recovered> recover();

Q_SIGNALS:
    /// Typing has paused, or the disk was followed, and a snapshot now has other text for `path`.
    void textChanged(const QString& path);
    /// A document gained or lost its unsaved marker.
    void unsavedChanged();
    void failed(const opwright::Error& error);

private:
    struct Entry
    {
        Document document;
        QStringList paths;
    };

    Document add(const QString& path, const DiskFile& file);
    void dropUnused();
    void watch();
    void followDisk();

    std::vector<Entry> m_entries;
    QFileSystemWatcher m_watcher;
    QSet<QString> m_touched;
    QTimer m_diskTimer;
};

} // namespace opwright::model
