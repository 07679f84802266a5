#include "model/stub/kernel_file.h"

#include "core/files.h"
#include "model/common/strings.h"
#include "model/stub/project_request.h"

#include <algorithm>

namespace opwright::model {
namespace {

/// Lets typing pause, and an editor finish saving.
constexpr std::chrono::milliseconds kernelRereadDelay{150};

} // namespace

KernelFile::KernelFile(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_request{.soc = defaultSoc()}
    , m_readJob(workspace.activity(), tr("Reading the kernel"))
    , m_channelJob(workspace.activity(), tr("Inferring the channel"))
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &KernelFile::reload);
    connect(&workspace.documents(), &DocumentSet::textChanged, this, &KernelFile::noteChange);
    for (Job* job : {&m_readJob, &m_channelJob}) {
        connect(job, &Job::cancelled, this,
                [this] { setVerdict(inputError(Message::tr("the inference was cancelled"))); });
    }
}

void KernelFile::open(const Location& location, const QString& include)
{
    if (location.path != m_path) {
        close();
        m_path = location.path;
    }
    m_wanted = {include.isEmpty() ? m_path : include, location.position};
    if (!m_path.endsWith(u".o"))
        show(m_wanted->path, location.position);
    load({});
}

void KernelFile::close()
{
    m_readJob.cancel();
    m_channelJob.cancel();
    m_path.clear();
    m_wanted.reset();
    setContents({});
    setVerdict(std::nullopt);
    Q_EMIT loaded();
    show({});
}

void KernelFile::noteChange(const QString& path)
{
    const auto isIt = [&](const QString& each) { return isSameFile(each, path); };
    if (!m_path.isEmpty() && (isIt(m_path) || std::ranges::any_of(m_contents.paths, isIt)))
        load({});
}

void KernelFile::reload()
{
    if (!m_path.isEmpty())
        load(kernelRereadDelay);
}

void KernelFile::setRequest(channel::ChannelRequest request)
{
    m_request = std::move(request);
    Q_EMIT requestChanged();
    reload();
}

KernelFile::Contents KernelFile::read(const std::string& path,
                                      const channel::ChannelRequest& request)
{
    Contents contents{.file = request.snapshot.read(path), .paths = {toQString(path)}};
    if (!contents.file || channel::isObjectFile(**contents.file))
        return contents;
    // What stops the scan is reported by the inference that follows.
    if (Result<channel::KernelSource> kernel = channel::readKernelSource(*contents.file, request)) {
        contents.source = *contents.file;
        contents.entries = kernel->entries;
        for (const cpp::SharedFile& file : kernel->unit.files)
            contents.paths.append(toQString(file->source()->path()));
        contents.scanned = std::make_shared<const channel::KernelSource>(std::move(*kernel));
    }
    return contents;
}

void KernelFile::load(std::chrono::milliseconds delay)
{
    m_readJob.start(
        [path = m_path.toStdString(),
         request = inProject(m_request, m_workspace, m_path)](const Progress& progress) mutable {
            request.progress = progress;
            return read(path, request);
        },
        [this](Contents contents) { take(std::move(contents)); }, delay);
}

void KernelFile::setContents(Contents contents)
{
    m_contents = std::move(contents);
    m_chosenEntry = -1;
    if (const QStringList watched = m_watcher.files(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!m_contents.paths.isEmpty())
        m_watcher.addPaths(m_contents.paths);
}

void KernelFile::take(Contents contents)
{
    const std::optional<Location> wanted = std::exchange(m_wanted, std::nullopt);
    const int oldIndex = m_chosenEntry;
    const std::optional<stub::KernelEntry> old =
        wanted || chosen() == nullptr ? std::nullopt : std::optional(*chosen());
    setContents(std::move(contents));

    // Reading the same file again keeps the choice, and what the user typed over it.
    const auto same = std::ranges::find_if(entries(), [&](const stub::KernelEntry& entry) {
        return old && entry.name == old->name && entry.parameters == old->parameters;
    });
    const bool kept = same != entries().end();
    if (kept)
        m_chosenEntry = static_cast<int>(same - entries().begin());
    else if (old && oldIndex < std::ssize(entries()))
        m_chosenEntry = oldIndex;
    else
        m_chosenEntry = entryNear(wanted && wanted->path == m_path ? wanted->position : Position());

    infer();
    Q_EMIT loaded();
    if (chosen() == nullptr) {
        if (wanted)
            Q_EMIT entryLost();
    } else if (wanted && wanted->position.line == 0 && wanted->path == m_path) {
        chooseEntry(m_chosenEntry);
    } else if (!kept) {
        // The user may be typing, so the cursor stays.
        Q_EMIT entryChosen(*chosen());
    }
}

int KernelFile::entryNear(Position position) const
{
    const auto after = std::ranges::find_if(entries(), [&](const stub::KernelEntry& entry) {
        return entry.position().line > position.line;
    });
    return entries().empty() ? -1 : std::max(static_cast<int>(after - entries().begin()) - 1, 0);
}

void KernelFile::chooseEntry(int index)
{
    if (index < 0 || index >= std::ssize(entries()))
        return;
    m_chosenEntry = index;
    Q_EMIT entryChosen(*chosen());
    show(toQString(chosen()->source->path()), chosen()->position());
}

void KernelFile::infer()
{
    m_channelJob.start(
        [file = m_contents.file, scanned = std::move(m_contents.scanned),
         request = inProject(m_request, m_workspace, m_path)](const Progress& progress) mutable {
            request.progress = progress;
            return file
                .and_then([&](const Source& read) {
                    return scanned ? channel::inferChannel(*scanned, request)
                                   : channel::inferChannel(read, request);
                })
                .map([](channel::Kernel kernel) { return std::move(kernel.verdict); });
        },
        [this](Result<channel::Verdict> verdict) { setVerdict(std::move(verdict)); });
}

void KernelFile::setVerdict(std::optional<Result<channel::Verdict>> verdict)
{
    m_verdict = std::move(verdict);
    Q_EMIT verdictChanged();
}

Diagnostics KernelFile::marks() const
{
    if (!m_verdict || !*m_verdict)
        return {};
    Diagnostics marks;
    for (const channel::Evidence& fact : (*m_verdict)->evidence) {
        if (fact.source)
            marks.push_back({"evidence", Severity::Note, fact.summary(), fact.source, fact.range});
    }
    return marks;
}

void KernelFile::show(const QString& path, Position position)
{
    const Document former = std::exchange(
        m_shown, path.isEmpty() ? nullptr : m_workspace.documents().open(path).value_or(nullptr));
    Q_EMIT placeShown(position);
}

void KernelFile::showOwnSource()
{
    const stub::KernelEntry* entry = chosen();
    show(m_path, entry != nullptr && entry->source == source() ? entry->position() : Position());
}

const stub::KernelEntry* KernelFile::chosen() const
{
    return m_chosenEntry < 0 ? nullptr : &entries()[static_cast<std::size_t>(m_chosenEntry)];
}

} // namespace opwright::model

#include "moc_kernel_file.cpp"
