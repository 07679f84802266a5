#pragma once

#include "channel/infer.h"
#include "model/common/workspace.h"

#include <QFileSystemWatcher>

namespace opwright::model {

/// The kernel that is open, as source or as an object: its entry functions and its channel.
/// Both follow the settings, and changes to the file or its includes, saved or not.
class KernelFile : public QObject
{
    Q_OBJECT

public:
    explicit KernelFile(Workspace& workspace, QObject* parent = nullptr);

    /// With `include`, that file is shown in place of the kernel's own, and the position is in it.
    void open(const Location& location, const QString& include = {});
    void close();
    void reload();
    const QString& path() const { return m_path; }

    const channel::ChannelRequest& request() const { return m_request; }
    void setRequest(channel::ChannelRequest request);

    /// Null for an object, and for a file that cannot be read.
    const Source& source() const { return m_contents.source; }
    const std::vector<stub::KernelEntry>& entries() const { return m_contents.entries; }
    /// An index into `entries()`; -1 where there are none.
    int chosenEntry() const { return m_chosenEntry; }
    void chooseEntry(int index);

    /// Absent until the channel is known.
    const std::optional<Result<channel::Verdict>>& verdict() const { return m_verdict; }
    /// A note at each piece of evidence.
    Diagnostics marks() const;

    /// The kernel's own source or one of its includes. Null for an object.
    const Document& shown() const { return m_shown; }
    void show(const QString& path, Position position = {});
    bool showsInclude() const { return m_shown && !isSameFile(m_shown->path(), m_path); }
    /// Shows the kernel's own source, at the chosen entry if that lies in it.
    void showOwnSource();

Q_SIGNALS:
    void requestChanged();
    void loaded();
    /// Another entry was chosen, or the chosen one's signature changed.
    void entryChosen(const opwright::stub::KernelEntry& entry);
    /// The file that was opened has no entry.
    void entryLost();
    void verdictChanged();
    void placeShown(opwright::Position position);

private:
    struct Contents
    {
        Result<Source> file;
        Source source;
        std::vector<stub::KernelEntry> entries;
        QStringList paths;
        /// Until the inference takes it over.
        std::shared_ptr<const channel::KernelSource> scanned;
    };

    static Contents read(const std::string& path, const channel::ChannelRequest& request);
    void load(std::chrono::milliseconds delay);
    void noteChange(const QString& path);
    void setContents(Contents contents);
    void take(Contents contents);
    void infer();
    void setVerdict(std::optional<Result<channel::Verdict>> verdict);
    const stub::KernelEntry* chosen() const;
    int entryNear(Position position) const;

    Workspace& m_workspace;
    QString m_path;
    channel::ChannelRequest m_request;
    Contents m_contents;
    int m_chosenEntry = -1;
    std::optional<Result<channel::Verdict>> m_verdict;
    Document m_shown;
    /// What `open` asked to see, until the file is read.
    std::optional<Location> m_wanted;
    QFileSystemWatcher m_watcher;
    Job m_readJob;
    Job m_channelJob;
};

} // namespace opwright::model
