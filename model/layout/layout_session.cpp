#include "model/layout/layout_session.h"

#include "layout/compare.h"
#include "model/common/settings.h"
#include "model/common/strings.h"

namespace opwright::model {
namespace {

using layout::StructPtr;

constexpr QLatin1StringView includeFoldersKey("layout/includeFolders");
constexpr QLatin1StringView definesKey("layout/defines");

/// The first of those that have the most to show.
StructPtr mostTelling(const std::vector<StructPtr>& structs)
{
    const auto merit = [](const StructPtr& each) {
        return std::tuple(each->isTilingData(), each->complete(), layout::rulesDiffer(*each),
                          each->treeDepth > 1);
    };
    return structs.empty() ? nullptr : *std::ranges::max_element(structs, {}, merit);
}

} // namespace

LayoutSession::LayoutSession(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_scanJob(workspace.activity(), tr("Reading tiling structs"))
    , m_fileJob(workspace.activity(), tr("Laying out the header"))
    , m_generateJob(workspace.activity(), tr("Generating the header"))
{
    renewLibrary();
    connect(&workspace, &Workspace::projectOpened, this,
            [this] { scan(m_workspace.root(), !m_document || m_workspace.root() != m_folder); });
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
    return {toStdStringList(includeFolders()), toStdStringList(defines()),
            toStdStringList(m_folder.isEmpty() ? QStringList() : QStringList(m_folder)), progress};
}

void LayoutSession::renewLibrary()
{
    m_fileJob.cancel();
    std::exchange(m_libraryProgress, Progress()).cancel();
    m_library = std::make_shared<layout::Library>(readOptions(m_libraryProgress));
}

void LayoutSession::scan(const QString& folder, bool showFirst)
{
    if (std::exchange(m_folder, folder) != folder)
        m_scan = std::make_shared<layout::Scan>();
    m_showFirst = showFirst;
    renewLibrary();
    readFile();
    m_scanJob.start(
        [options = readOptions({})](const Progress& progress) mutable {
            options.progress = progress;
            return layout::scan(options);
        },
        [this](Result<layout::Scan> scan) { takeScan(std::move(scan)); });
}

void LayoutSession::takeScan(Result<layout::Scan> scan)
{
    if (!scan)
        m_workspace.tell(toQString(scan.error().message));
    m_scan = std::make_shared<layout::Scan>(std::move(scan).value_or(layout::Scan()));
    const StructPtr first = mostTelling(m_scan->structs);
    const bool replace = m_showFirst && !(m_document && m_document->isModified());
    if (replace && !(first && open(locationOf(*first)))) {
        m_document.reset();
        Q_EMIT documentChanged();
    }
    readFile();
}

Result<> LayoutSession::open(const Location& location)
{
    m_showFirst = false;
    if (!isOpen(location.path)) {
        Result<std::unique_ptr<TextDocument>> opened = TextDocument::open(location.path);
        if (!opened)
            return Failure(opened.error());
        // The library has seen edits that are now dropped.
        if (std::exchange(m_wasModified, false))
            renewLibrary();
        m_document = std::move(*opened);
        connect(m_document.get(), &TextDocument::settled, this, &LayoutSession::readFile);
        connect(m_document.get(), &TextDocument::stateChanged, this, [this] {
            // What was saved may change the structs of the headers that include this one.
            const bool saved =
                std::exchange(m_wasModified, m_document->isModified()) && !m_wasModified;
            if (saved || (m_file.source && !isOpen(toQString(m_file.source->path()))))
                rescan();
        });
        Q_EMIT documentChanged();
    }
    m_wanted = location.position;
    if (!isUpToDate())
        readFile();
    else if (const Position wanted = *std::exchange(m_wanted, std::nullopt); wanted.line > 0)
        selectInSource(m_file.source->offset(wanted));
    return {};
}

void LayoutSession::readFile()
{
    m_fileJob.start(
        [library = m_library, scan = m_scan,
         source = m_document ? m_document->source() : nullptr](const Progress&) {
            layout::Revision revision =
                revise(*scan, source ? library->read(source) : layout::FileStructs());
            header::GeneratedHeader generated =
                source ? header::generate(revision.file.structs) : header::GeneratedHeader();
            return std::pair(std::move(revision), std::move(generated));
        },
        [this](auto read) { takeFile(std::move(read.first), std::move(read.second)); });
}

void LayoutSession::takeFile(layout::Revision revision, header::GeneratedHeader generated)
{
    const auto oldPlace = std::ranges::find(m_file.structs, m_current) - m_file.structs.begin();
    m_file = std::move(revision.file);
    m_generated = std::move(generated);
    m_catalog.setStructs(std::move(revision.structs), revision.conflicts, m_folder);
    ProblemsModel& problems = m_workspace.problems();
    problems.setProblems(PageId::Layout, QStringLiteral("file"), m_file.diagnostics);
    problems.setProblems(PageId::Layout, QStringLiteral("project"),
                         std::move(revision.otherFaults));
    restoreCurrent(oldPlace);
    Q_EMIT fileRead();
}

void LayoutSession::restoreCurrent(std::ptrdiff_t oldPlace)
{
    // The same struct as before: by its name or, while that is being typed, by its place.
    const std::vector<StructPtr>& structs = m_file.structs;
    const auto same = std::ranges::find_if(structs, [&](const StructPtr& each) {
        return m_current && each->qualifiedName() == m_current->qualifiedName();
    });
    const std::optional<Position> wanted = std::exchange(m_wanted, std::nullopt);
    const StructPtr before = m_current;
    if (wanted && wanted->line > 0 && m_file.source)
        selectInSource(m_file.source->offset(*wanted));
    if (m_current == before && !wanted && same != structs.end())
        setCurrent(*same, m_selection);
    else if (m_current == before)
        setCurrent(!wanted && oldPlace < std::ssize(structs) ? structs[oldPlace]
                                                             : mostTelling(structs),
                   {});
}

std::optional<layout::Reordering> LayoutSession::reordering() const
{
    return m_current ? smallerOrder(*m_current) : std::nullopt;
}

const Diagnostic* LayoutSession::reorderFix() const
{
    const auto found = std::ranges::find_if(m_file.diagnostics, [&](const Diagnostic& each) {
        return m_current && each.fix && each.range == m_current->nameRange;
    });
    return found == m_file.diagnostics.end() ? nullptr : &*found;
}

void LayoutSession::reorder()
{
    if (const Diagnostic* fix = reorderFix(); fix != nullptr && m_document)
        m_document->applyFix(*fix);
}

void LayoutSession::generateForFolder(
    const QString& pattern, std::function<void(const Result<header::GeneratedHeader>&)> done)
{
    m_generateJob.start(
        [folder = m_folder.toStdString(), pattern = pattern.toStdString(),
         options = readOptions({})](const Progress& progress) mutable {
            options.progress = progress;
            return header::generateFor(folder, {pattern}, std::move(options));
        },
        std::move(done));
}

} // namespace opwright::model

#include "moc_layout_session.cpp"
