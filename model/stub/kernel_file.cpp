#include "model/stub/kernel_file.h"

#include "core/files.h"
#include "model/common/strings.h"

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
    for (Job* job : {&m_readJob, &m_channelJob}) {
        connect(job, &Job::cancelled, this,
                [this] { setVerdict(inputError(Message::tr("the inference was cancelled"))); });
    }
}

void KernelFile::open(const Location& location, Source shownFirst)
{
    m_path = location.path;
    m_wanted = {std::move(shownFirst), location.position};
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
    Contents contents{.file = readSource(path), .paths = {toQString(path)}};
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
        [path = m_path.toStdString(), request = m_request](const Progress& progress) mutable {
            request.progress = progress;
            return read(path, request);
        },
        [this](Contents contents) { take(std::move(contents)); }, delay);
}

void KernelFile::take(Contents contents)
{
    const auto wanted = std::exchange(m_wanted, std::nullopt);
    const std::optional<stub::KernelEntry> old =
        wanted || chosen() == nullptr ? std::nullopt : std::optional(*chosen());
    m_contents = std::move(contents);
    if (const QStringList watched = m_watcher.files(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_watcher.addPaths(m_contents.paths);

    // Reading the same file again keeps the choice, and what the user typed over it.
    const auto same = std::ranges::find_if(entries(), [&](const stub::KernelEntry& entry) {
        return old && entry.name == old->name && entry.parameters == old->parameters;
    });
    const bool kept = same != entries().end();
    const Position place = wanted && !wanted->first ? wanted->second : Position();
    m_chosenEntry = kept ? static_cast<int>(same - entries().begin()) : entryNear(place);

    infer();
    Q_EMIT loaded();
    if (kept || m_chosenEntry < 0)
        show(source());
    else
        chooseEntry(m_chosenEntry);
    if (wanted && wanted->second.line > 0)
        show(wanted->first ? wanted->first : source(), wanted->second);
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
    show(chosen()->source, chosen()->position());
}

void KernelFile::infer()
{
    setVerdict(std::nullopt);
    m_channelJob.start(
        [file = m_contents.file, scanned = std::move(m_contents.scanned),
         request = m_request](const Progress& progress) mutable {
            request.progress = progress;
            return file
                .and_then([&](const Source& read) {
                    return scanned ? channel::inferChannel(*scanned, request)
                                   : channel::inferChannel(read, request);
                })
                .map([](channel::Kernel kernel) { return std::move(kernel.verdict); });
        },
        [this, path = m_path](Result<channel::Verdict> verdict) {
            m_workspace.problems().setProblems(PageId::Stub, path,
                                               verdict ? verdict->diagnostics : Diagnostics());
            setVerdict(std::move(verdict));
        });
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
    Diagnostics marks = (*m_verdict)->diagnostics;
    for (const channel::Evidence& fact : (*m_verdict)->evidence) {
        if (fact.source)
            marks.push_back({"evidence", Severity::Note, fact.summary(), fact.source, fact.range});
    }
    return marks;
}

void KernelFile::show(Source source, Position position)
{
    m_shown = std::move(source);
    Q_EMIT placeShown(position);
}

void KernelFile::showOwnSource()
{
    const stub::KernelEntry* entry = chosen();
    show(source(), entry != nullptr && entry->source == source() ? entry->position() : Position());
}

const stub::KernelEntry* KernelFile::chosen() const
{
    return m_chosenEntry < 0 ? nullptr : &entries()[static_cast<std::size_t>(m_chosenEntry)];
}

} // namespace opwright::model

#include "moc_kernel_file.cpp"
