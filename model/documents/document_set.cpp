#include "model/documents/document_set.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "model/common/settings.h"
#include "model/common/strings.h"

#include <QFileInfo>

namespace opwright::model {
namespace {

/// Writes a draft as a plain file of the same name, outside the user's project.
Result<QString> keepAsCopy(const Draft& draft)
{
    constexpr qsizetype stampLength = 12;
    const QString folder =
        dataPath(QStringLiteral("recovered/")
                 + QString::fromLatin1(DiskFile::stampOf(draft.bytes).first(stampLength)));
    QString path = folder + u'/' + QFileInfo(draft.path).fileName();
    const std::string bytes = draft.bytes.toStdString();
    const OutputFile file{path.toStdString(), bytes, 0600};
    return makeFolders(folder.toStdString())
        .and_then([&] { return QFileInfo::exists(path) ? Result<>() : writeFiles({&file, 1}); })
        .map([&] { return path; });
}

} // namespace

DocumentSet::DocumentSet(QObject* parent)
    : QObject(parent)
{
    // Other programs save in several steps; look once they are through.
    m_diskTimer.setSingleShot(true);
    m_diskTimer.setInterval(std::chrono::milliseconds(100));
    connect(&m_diskTimer, &QTimer::timeout, this, &DocumentSet::followDisk);
    const auto note = [this](const QString& path) {
        m_touched.insert(path);
        m_diskTimer.start();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, note);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, note);
}

DocumentSet::~DocumentSet()
{
    for (const Entry& entry : m_entries)
        entry.document->disconnect(this);
}

Document DocumentSet::find(const QString& path) const
{
    const auto entry = std::ranges::find_if(
        m_entries, [&](const Entry& each) { return isSameFile(each.document->path(), path); });
    return entry != m_entries.end() ? entry->document : nullptr;
}

Result<Document> DocumentSet::open(const QString& path)
{
    const QString whole = toQString(absolutePath(path.toStdString()));
    if (Document known = find(whole)) {
        QStringList& paths = std::ranges::find(m_entries, known, &Entry::document)->paths;
        if (!paths.contains(whole))
            paths.append(whole);
        known->checkDisk();
        return known;
    }
    const DiskFile file = DiskFile::read(whole);
    if (!file.bytes)
        return Failure(file.bytes.error());
    return add(whole, file);
}

Document DocumentSet::add(const QString& path, const DiskFile& file)
{
    dropUnused();
    Document document = std::make_shared<TextDocument>(path, file);
    m_entries.push_back({document, {path}});
    watch();
    const TextDocument* text = document.get();
    connect(text, &TextDocument::settled, this, [this, text, last = text->source()]() mutable {
        if (std::exchange(last, text->source())->bytes() != text->source()->bytes())
            Q_EMIT textChanged(text->path());
    });
    connect(text, &TextDocument::stateChanged, this, [this, text, unsaved = false]() mutable {
        if (std::exchange(unsaved, text->isModified()) != text->isModified())
            Q_EMIT unsavedChanged();
    });
    connect(text, &TextDocument::draftFailed, this, &DocumentSet::failed);
    return document;
}

void DocumentSet::dropUnused()
{
    std::erase_if(m_entries, [](const Entry& entry) {
        return entry.document.use_count() == 1 && !entry.document->isModified()
            && !entry.document->hasHistory();
    });
}

QList<Document> DocumentSet::unsaved() const
{
    QList<Document> documents;
    for (const Entry& entry : m_entries) {
        if (entry.document->isModified())
            documents.append(entry.document);
    }
    return documents;
}

QStringList DocumentSet::pathsOf(const TextDocument& document) const
{
    return std::ranges::find(m_entries, &document,
                             [](const Entry& entry) { return entry.document.get(); })
        ->paths;
}

QStringList DocumentSet::unsavedPaths() const
{
    QStringList paths;
    for (const Document& document : unsaved())
        paths += pathsOf(*document);
    return paths;
}

tree::Snapshot DocumentSet::snapshot() const
{
    tree::Snapshot snapshot;
    for (const Entry& entry : m_entries) {
        for (const QString& path : entry.document->isModified() ? entry.paths : QStringList())
            snapshot.overlay(entry.document->sourceAs(path));
    }
    return snapshot;
}

Result<Document> DocumentSet::saveAs(TextDocument& document, const QString& path)
{
    if (const Document other = find(path); other && other->isModified()) {
        return inputError(Message::tr(
            "{} has unsaved edits of its own. Save or discard them first.", path.toStdString()));
    }
    return document.writeCopy(path).and_then([&] { return open(path); }).map([&](Document copy) {
        if (copy->encoding() != document.encoding())
            static_cast<void>(copy->reopen(document.encoding()));
        document.revert();
        return copy;
    });
}

QList<DocumentSet::Recovered> DocumentSet::recover()
{
    QList<Recovered> recovered;
    for (DraftFile::Abandoned& abandoned : DraftFile::adoptAbandoned()) {
        const QString path = abandoned.draft.path;
        const QByteArray bytes = abandoned.draft.bytes;
        const DiskFile file = DiskFile::read(path);
        Document document = find(path);
        const bool taken = document && document->isModified();
        if (file.bytes == bytes || (taken && document->source()->bytes() == bytes.toStdString())) {
            abandoned.file->discard();
        } else if (!taken) {
            (document ? document : add(path, file))->restore(std::move(abandoned));
            recovered.append({path, {}});
        } else if (const Result<QString> copy = keepAsCopy(abandoned.draft)) {
            abandoned.file->discard();
            recovered.append({path, *copy});
        } else {
            Q_EMIT failed(copy.error());
        }
    }
    return recovered;
}

void DocumentSet::watch()
{
    // A file that is replaced is no longer watched, and only its folder tells that one is back.
    QStringList wanted;
    for (const Entry& entry : m_entries)
        wanted << entry.document->path() << QFileInfo(entry.document->path()).path();
    wanted.removeDuplicates();
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.removeOne(path))
            m_watcher.removePath(path);
    }
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted);
}

void DocumentSet::followDisk()
{
    watch();
    const QSet<QString> touched = std::exchange(m_touched, {});
    // A copy, since those who hear of a change may open files.
    for (const Entry& entry : std::vector(m_entries)) {
        const QString& path = entry.document->path();
        if (touched.contains(path) || touched.contains(QFileInfo(path).path()))
            entry.document->checkDisk();
    }
}

} // namespace opwright::model

#include "moc_document_set.cpp"
