#include "model/layout/layout_session.h"

#include "layout/compare.h"
#include "model/common/settings.h"
#include "model/common/strings.h"

namespace opwright::model {
namespace {

using layout::StructPtr;

constexpr QLatin1StringView includeFoldersKey("layout/includeFolders");
constexpr QLatin1StringView definesKey("layout/defines");

std::vector<std::string> toStdStrings(const QStringList& texts)
{
    std::vector<std::string> strings;
    for (const QString& text : texts)
        strings.push_back(text.toStdString());
    return strings;
}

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

struct LayoutSession::Merged
{
    FileState file;
    /// The scan's structs, those of the open header as it is now.
    std::vector<StructPtr> structs;
    std::vector<layout::Conflict> conflicts;
};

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
    return {toStdStrings(includeFolders()), toStdStrings(defines()),
            toStdStrings(m_folder.isEmpty() ? QStringList() : QStringList(m_folder)), progress};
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
            return layout::scan(layout::Library(std::move(options)), progress);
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
            if (!source)
                return Merged{{}, scan->structs, scan->conflicts};
            layout::FileStructs read = library->read(source);
            Merged merged{{source, read.structs, header::generate(read.structs), read.diagnostics},
                          scan->structs};
            for (const StructPtr& each : read.structs)
                std::ranges::move(layout::diagnose(*each),
                                  std::back_inserter(merged.file.diagnostics));
            const auto old = std::ranges::equal_range(
                merged.structs, source->path(), {},
                [](const StructPtr& each) -> const std::string& { return each->source->path(); });
            merged.structs.insert(merged.structs.erase(old.begin(), old.end()),
                                  read.structs.begin(), read.structs.end());
            merged.conflicts = layout::findConflicts(merged.structs);
            return merged;
        },
        [this](Merged merged) { takeFile(std::move(merged)); });
}

void LayoutSession::takeFile(Merged merged)
{
    const auto oldPlace = std::ranges::find(m_file.structs, m_current) - m_file.structs.begin();
    m_file = std::move(merged.file);
    m_catalog.setStructs(std::move(merged.structs), merged.conflicts, m_folder);
    publishProblems(merged.conflicts);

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
    Q_EMIT fileRead();
}

void LayoutSession::publishProblems(const std::vector<layout::Conflict>& conflicts)
{
    // Of other files, only what is a fault for certain. A tree lacks many of its includes, and
    // one in which many names clash holds rival versions of operators on purpose.
    constexpr int mostClashes = 10;
    const auto isClash = [](const layout::Conflict& conflict) {
        return conflict.diagnostic.rule == "layout-name-clash"
            && conflict.diagnostic.severity != Severity::Note;
    };
    const bool hasRivals = std::ranges::count_if(conflicts, isClash) > mostClashes;
    const std::string path = m_file.source ? m_file.source->path() : std::string();
    Diagnostics others;
    m_fileDiagnostics = m_file.diagnostics;
    for (const Diagnostic& diagnostic : m_scan->diagnostics) {
        if (diagnostic.severity == Severity::Error && (path.empty() || diagnostic.file() != path))
            others.push_back(diagnostic);
    }
    for (const layout::Conflict& conflict : conflicts) {
        const Diagnostic& diagnostic = conflict.diagnostic;
        if (diagnostic.file() == path)
            m_fileDiagnostics.push_back(diagnostic);
        else if (diagnostic.severity != Severity::Note && !(hasRivals && isClash(conflict)))
            others.push_back(diagnostic);
    }
    sortByPlace(m_fileDiagnostics);
    sortByPlace(others);
    m_workspace.problems().setProblems(PageId::Layout, QStringLiteral("file"), m_fileDiagnostics);
    m_workspace.problems().setProblems(PageId::Layout, QStringLiteral("project"),
                                       std::move(others));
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
