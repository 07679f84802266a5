#include "model/layout/layout_session.h"

#include "check/suppression.h"
#include "layout/project_options.h"
#include "model/common/settings.h"
#include "model/common/strings.h"
#include "tree/names.h"

namespace opwright::model {
namespace {

constexpr QLatin1StringView includeFoldersKey("layout/includeFolders");
constexpr QLatin1StringView definesKey("layout/defines");
/// Reading a whole tree waits for a longer pause in typing than reading one file.
constexpr std::chrono::milliseconds rescanPause{500};

} // namespace

LayoutSession::LayoutSession(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_scanJob(workspace.activity(), tr("Reading tiling structs"))
    , m_fileJob(workspace.activity(), tr("Laying out the header"))
    , m_generateJob(workspace.activity(), tr("Generating the header"))
{
    renewLibrary();
    connect(&workspace, &Workspace::projectOpened, this, &LayoutSession::enterProject);
    connect(&workspace, &Workspace::projectWalked, this, [this] { rescan(); });
    connect(&workspace.documents(), &DocumentSet::textChanged, this, &LayoutSession::noteChange);
    connect(&workspace.documents(), &DocumentSet::unsavedChanged, this, [this] {
        // What was saved may change the structs of the headers that include this one.
        if (m_scanIsBehind && m_document && !m_document->isModified())
            rescan();
    });
}

LayoutSession::~LayoutSession()
{
    m_libraryProgress.cancel();
}

QStringList LayoutSession::includeFolders() const
{
    return Settings().value(includeFoldersKey).toStringList();
}

QStringList LayoutSession::defines() const
{
    return Settings().value(definesKey).toStringList();
}

void LayoutSession::setReadOptions(const QStringList& includeFolders, const QStringList& defines)
{
    Settings settings;
    settings.setValue(includeFoldersKey, includeFolders);
    settings.setValue(definesKey, defines);
    rescan();
}

layout::ReadOptions LayoutSession::readOptions(const Progress& progress) const
{
    layout::ReadOptions options{toStdStringList(includeFolders()), toStdStringList(defines())};
    options.progress = progress;
    options.snapshot = m_workspace.documents().snapshot();
    if (!m_workspace.project())
        return options;
    options.tree = m_workspace.walk();
    options.searchPaths = {options.tree->root};
    // Problems tells of settings that cannot be read.
    return layout::withProjectOptions(options, options.tree->root).value_or(options);
}

void LayoutSession::enterProject()
{
    m_scanJob.cancel();
    m_scan = std::make_shared<layout::Scan>();
    m_scanIsBehind = false;
    if (m_document && m_workspace.leavesBehind(m_path))
        setDocument(nullptr, {});
    rescan();
}

void LayoutSession::noteChange(const QString& path)
{
    if (m_document && m_document->path() == path)
        m_scanIsBehind = true;
    else if (tree::isHeaderName(path.toStdString()))
        rescan(rescanPause);
}

void LayoutSession::rescan(std::chrono::milliseconds delay)
{
    m_scanIsBehind = false;
    renewLibrary();
    readFile();
    if (!m_workspace.project())
        return;
    m_scanJob.start(
        [options = readOptions({})](const Progress& progress) mutable {
            options.progress = progress;
            return layout::scan(options);
        },
        [this](Result<layout::Scan> scan) { takeScan(std::move(scan)); }, delay);
}

void LayoutSession::takeScan(Result<layout::Scan> scan)
{
    if (!scan)
        m_workspace.tell(toQString(scan.error().message));
    m_scan = std::make_shared<layout::Scan>(std::move(scan).value_or(layout::Scan()));
    const layout::StructPtr first = m_document ? nullptr : mostTelling(m_scan->structs);
    if (!first || !open(locationOf(*first)))
        readFile();
}

void LayoutSession::renewLibrary()
{
    m_fileJob.cancel();
    std::exchange(m_libraryProgress, Progress()).cancel();
    m_library = std::make_shared<layout::Library>(readOptions(m_libraryProgress));
}

Result<> LayoutSession::open(const Location& location)
{
    return m_workspace.documents().open(location.path).map([&](Document document) {
        if (document != m_document || location.path != m_path)
            setDocument(std::move(document), location.path);
        if (!isUpToDate()) {
            m_wanted = location.position;
            readFile();
        } else if (location.position.line > 0) {
            m_selection.selectInSource(m_read->offset(location.position));
        }
    });
}

void LayoutSession::setDocument(Document document, const QString& path)
{
    if (m_document)
        m_document->disconnect(this);
    const Document former = std::exchange(m_document, std::move(document));
    m_path = path;
    m_read.reset();
    if (m_document)
        connect(m_document.get(), &TextDocument::settled, this, &LayoutSession::readFile);
    Q_EMIT documentChanged();
    m_selection.setFile({}, {}, std::nullopt);
    if (m_scanIsBehind)
        rescan();
}

void LayoutSession::readFile()
{
    m_fileJob.start(
        [library = m_library, scan = m_scan,
         source = m_document ? m_document->sourceAs(m_path) : nullptr](const Progress&) {
            layout::Revision revision =
                revise(*scan, source ? library->read(source) : layout::FileStructs());
            header::GeneratedHeader generated =
                source ? header::generate(revision.file.structs) : header::GeneratedHeader();
            return std::pair(std::move(revision), std::move(generated));
        },
        [this, text = m_document ? m_document->source() : nullptr](auto read) {
            m_read = text;
            takeFile(std::move(read.first), std::move(read.second));
        });
}

void LayoutSession::takeFile(layout::Revision revision, header::GeneratedHeader generated)
{
    m_catalog.setStructs(std::move(revision.structs), revision.conflicts, m_workspace.root());
    std::ranges::copy(revision.file.diagnostics, std::back_inserter(revision.otherFaults));
    m_workspace.problems().setProblems(PageId::Layout,
                                       check::withoutTurnedOff(std::move(revision.otherFaults),
                                                               m_workspace.root().toStdString(),
                                                               m_workspace.documents().snapshot()));
    m_selection.setFile(std::move(revision.file), std::move(generated),
                        std::exchange(m_wanted, std::nullopt));
    Q_EMIT fileRead();
}

std::optional<layout::Reordering> LayoutSession::reordering() const
{
    return m_selection.current() ? smallerOrder(*m_selection.current()) : std::nullopt;
}

const Diagnostic* LayoutSession::reorderFix() const
{
    const layout::StructPtr& current = m_selection.current();
    const Diagnostics& diagnostics = m_selection.file().diagnostics;
    const auto found = std::ranges::find_if(diagnostics, [&](const Diagnostic& each) {
        return current && each.fix && each.range == current->nameRange;
    });
    return found == diagnostics.end() ? nullptr : &*found;
}

void LayoutSession::reorder()
{
    if (const Diagnostic* fix = reorderFix())
        m_workspace.applyFix(*fix);
}

void LayoutSession::generateForFolder(
    const QString& pattern, std::function<void(const Result<header::GeneratedHeader>&)> done)
{
    m_generateJob.start(
        [folder = m_workspace.root().toStdString(), pattern = pattern.toStdString(),
         options = readOptions({})](const Progress& progress) mutable {
            options.progress = progress;
            return header::generateFor(folder, {pattern}, std::move(options));
        },
        std::move(done));
}

} // namespace opwright::model

#include "moc_layout_session.cpp"
