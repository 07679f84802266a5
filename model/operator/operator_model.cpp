#include "model/operator/operator_model.h"

#include "build/host_spec.h"
#include "build/rules/cannot_build.h"
#include "build/rules/library_commit.h"
#include "build/rules/library_used.h"
#include "core/files.h"
#include "model/common/settings.h"
#include "model/common/strings.h"
#include "runner/continuation.h"
#include "runner/kernel/kernel.h"
#include "tiling/cross/function.h"
#include "tree/names.h"
#include "tree/operators.h"
#include "tree/settings_edit.h"

#include <QDir>
#include <QFileInfo>

namespace opwright::model {
namespace {

constexpr QLatin1StringView trustedFoldersKey("operators/trusted");
/// An editor may save in several steps.
constexpr std::chrono::milliseconds savePause{15};

/// Without links, so that pointing one elsewhere does not carry the consent along.
QString trustName(const QString& folder)
{
    return QFileInfo(folder).canonicalFilePath();
}

QStringList trustedFolders()
{
    return Settings().value(trustedFoldersKey).toStringList();
}

/// The sources and headers of the operator in `folder`, by part.
std::vector<tree::OperatorFile> codeIn(const std::string& folder)
{
    std::vector<tree::OperatorFile> files;
    if (!tree::findOperatorFolder(folder))
        return files;
    for (const tree::Operator& found :
         tree::operatorsAt(folder).value_or(std::vector<tree::Operator>())) {
        std::ranges::copy_if(
            found.files, std::back_inserter(files), [](const tree::OperatorFile& file) {
                return file.part != tree::Part::Other
                    && (tree::isSourceName(file.path) || tree::isHeaderName(file.path));
            });
    }
    return files;
}

} // namespace

OperatorModel::OperatorModel(Workspace& workspace, Explorer& explorer, PageId page, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_explorer(explorer)
    , m_page(page)
    , m_job(workspace.activity(), tr("Building the operator"))
    , m_structJob(workspace.activity(), {})
{
    connect(&explorer, &Explorer::planChanged, this, &OperatorModel::followStruct);
    connect(&explorer, &Explorer::planChanged, this, &OperatorModel::followCase);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &OperatorModel::followFile);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &OperatorModel::followFolder);
    m_kernelSaved.setSingleShot(true);
    m_kernelSaved.setInterval(savePause);
    connect(&m_kernelSaved, &QTimer::timeout, this, &OperatorModel::renewKernel);
    if (page == PageId::Tiling) {
        connect(&workspace, &Workspace::projectClosing, this, [this] {
            m_folders.clear();
            open(QString());
        });
    }
    connect(&m_job, &Job::cancelled, this, [this] {
        if (m_state == State::Building)
            adopt(inputError(Message::tr("the build was cancelled")));
    });
}

QStringList OperatorModel::folders() const
{
    QStringList all = m_folders;
    if (const auto& project = m_workspace.project()) {
        for (const tree::Operator& found : project->operators) {
            if (const QString folder = toQString(found.folder);
                found.mayTile() && !m_folders.contains(folder))
                all.append(folder);
        }
    }
    return all;
}

QStringList OperatorModel::folderLabels(const QStringList& folders) const
{
    QStringList labels;
    QHash<QString, int> uses;
    for (const QString& folder : folders)
        ++uses[labels.emplace_back(folder.section(u'/', -1))];
    for (qsizetype index = 0; index < labels.size(); ++index) {
        if (uses[labels[index]] > 1)
            labels[index] = QDir(m_workspace.root()).relativeFilePath(folders[index]);
    }
    return labels;
}

QStringList OperatorModel::librariesUsed() const
{
    QStringList lines;
    for (const Diagnostic& finding : diagnostics()) {
        if (finding.rule == rules::libraryUsed.name || finding.rule == rules::libraryCommit.name)
            lines.append(toQString(finding.message));
    }
    return lines;
}

QString OperatorModel::settingsFile() const
{
    return toQString(
        tree::settingsFileFor(m_folder.toStdString(), m_workspace.root().toStdString()));
}

void OperatorModel::open(const QString& path)
{
    const QString folder =
        path.isEmpty() ? path : toQString(tree::operatorFolderOf(path.toStdString()));
    const QString source = QFileInfo(path).isFile() ? path : QString();
    const bool mayBeAnother = !source.isEmpty() && source != m_source
        && (m_types.size() > 1
            || (source != m_files.value(0)
                && tree::registersTilingFunction(readFile(source.toStdString()).value_or(""))));
    if (folder != m_folder || mayBeAnother)
        enter(folder, source, std::nullopt);
}

void OperatorModel::open(tiling::Session session)
{
    const QString folder =
        toQString(session.folder.empty() ? "" : tree::operatorFolderOf(session.folder));
    enter(folder, {}, std::move(session));
}

void OperatorModel::consent()
{
    if (m_state != State::AwaitingConsent)
        return;
    Settings().setValue(trustedFoldersKey, trustedFolders() << trustName(m_folder));
    rebuild();
}

void OperatorModel::rebuild()
{
    if (m_folder.isEmpty())
        return;
    if (!QFileInfo(m_folder).isDir())
        return adopt(ioError(Message::tr("there is no folder {}", m_folder.toStdString())));
    if (!trustedFolders().contains(trustName(m_folder)))
        return awaitConsent();
    watch();
    const QString path = QFileInfo::exists(m_source) ? m_source : m_folder;
    m_job.start(
        [path = path.toStdString(), folder = m_folder.toStdString(), opType = m_opType,
         kept = keptSession()](const Progress& progress) {
            Result<runner::Loaded> loaded = runner::loadOperator(path, opType, progress);
            if (loaded && kept)
                loaded = runner::withStructsOfSession(*loaded, *kept, progress);
            return std::pair(std::move(loaded), codeIn(folder));
        },
        [this](const auto& found) {
            takeFiles(found.first ? found.first->files : std::vector<std::string>(), found.second);
            adopt(found.first);
        },
        savePause);
    setState(State::Building);
}

void OperatorModel::chooseType(const QString& opType)
{
    m_opType = opType.toStdString();
    rebuild();
}

void OperatorModel::enter(const QString& folder, const QString& source,
                          std::optional<tiling::Session> session)
{
    m_state = State::BuiltIn;
    m_job.cancel();
    m_structJob.cancel();
    m_sessions.insert_or_assign(m_function ? m_folder : QString(), m_explorer.session());
    if (session)
        m_sessions.insert_or_assign(folder, std::move(*session));
    m_findings = {};
    listFindings();
    takeFiles({}, {});
    Q_EMIT operatorLeft();
    m_function = nullptr;
    m_types.clear();
    m_folder = folder;
    m_source = source;
    m_opType =
        source.isEmpty() && m_sessions.contains(folder) ? m_sessions.at(folder).request.opType : "";
    if (!folder.isEmpty() && !m_folders.contains(folder))
        m_folders.push_back(folder);
    m_explorer.setFunction(tiling::cross::function(), m_sessions.at({}));
    if (folder.isEmpty())
        setState(State::BuiltIn);
    else
        rebuild();
}

void OperatorModel::awaitConsent()
{
    // Listing the sources runs nothing, and lets the user read them first.
    m_job.start(
        [folder = m_folder.toStdString()](const Progress&) {
            return std::pair(build::hostSpec(folder, defaultSoc().family), codeIn(folder));
        },
        [this](const auto& found) {
            const Result<build::BuildSpec>& spec = found.first;
            takeFiles(spec ? spec->sources : std::vector<std::string>(), found.second);
            if (!spec)
                return adopt(Failure(spec.error()));
            setState(State::AwaitingConsent);
        });
    setState(State::AwaitingConsent);
}

void OperatorModel::adopt(const Result<runner::Loaded>& loaded)
{
    if (!loaded) {
        setDiagnostics({rules::cannotBuild.finding(loaded.error().message)});
        return setState(State::Failed);
    }

    setDiagnostics(loaded->diagnostics);
    if (!loaded->function)
        return setState(State::Failed);

    m_structJob.cancel();
    m_types = toQStringList(loaded->opTypes);
    const tiling::Description& now = loaded->function->description();
    const std::optional<tiling::Session> kept = keptSession();
    const runner::OperatorFunctionPtr former = std::exchange(m_function, loaded->function);
    m_explorer.setFunction(m_function, kept ? runner::continuedSession(*kept, now) : firstSession(),
                           former && former->description().name == now.name ? former : nullptr);
    setState(State::Ready);
}

tiling::Session OperatorModel::firstSession() const
{
    const tiling::Description& description = m_function->description();
    tiling::Session session = tiling::startingSession(description, description.example);
    if (!m_kernelFiles.isEmpty()) {
        session.chart.measures.back() = session.map.measure = "ubUse";
        session.chart.lines = {}; // Each further dtype would wait for a kernel of its own.
    }
    return session;
}

void OperatorModel::followFile(const QString& path)
{
    if (m_state == State::Ready && m_kernelFiles.contains(path) && !m_hostFiles.contains(path))
        m_kernelSaved.start();
    else
        rebuild();
}

void OperatorModel::followFolder(const QString& path)
{
    // A file that was missing may have come.
    const auto liesThere = [&](const QString& file) { return QFileInfo(file).path() == path; };
    const bool settingsCame = !m_folder.isEmpty() && QFileInfo::exists(settingsFile())
        && !m_watcher.files().contains(settingsFile());
    if (m_state == State::Failed || settingsCame)
        rebuild();
    else if (m_explorer.result().trace && !m_explorer.result().kernelRan()
             && std::ranges::any_of(m_kernelFiles, liesThere))
        m_kernelSaved.start();
}

void OperatorModel::renewKernel()
{
    if (m_state != State::Ready)
        return; // The build that is under way brings a new kernel with it.
    watch();
    m_structJob.cancel();
    const runner::OperatorFunctionPtr former =
        std::exchange(m_function, m_function->withNewKernel());
    m_explorer.setFunction(m_function, m_explorer.session(), former);
}

std::optional<tiling::Session> OperatorModel::keptSession() const
{
    if (m_function)
        return m_explorer.session();
    const auto left = m_sessions.find(m_folder);
    return left != m_sessions.end() ? std::optional(left->second) : std::nullopt;
}

void OperatorModel::followStruct()
{
    const Result<tiling::Plan>& plan = m_explorer.plan();
    if (!m_function || !plan || !m_function->lacksStructOf(*plan))
        return;
    m_structJob.start(
        [function = m_function, request = m_explorer.request()](const Progress& progress) {
            return runner::withStructsOf({.function = function}, {request}, progress).function;
        },
        [this](const runner::OperatorFunctionPtr& extended) {
            if (std::exchange(m_function, extended) != extended)
                m_explorer.extendFunction(extended);
        });
}

void OperatorModel::setDiagnostics(Diagnostics diagnostics)
{
    m_findings.ofBuild = std::move(diagnostics);
    listFindings();
}

void OperatorModel::setProbed(Diagnostics findings)
{
    m_findings.ofProbe = std::move(findings);
    listFindings();
}

bool OperatorModel::isProbed(const Diagnostic& finding) const
{
    return std::ranges::count(m_findings.ofProbe, finding.rule, &Diagnostic::rule) > 0;
}

void OperatorModel::followCase()
{
    const Result<tiling::Plan>& plan = m_explorer.plan();
    const bool isOwn = m_function && plan;
    m_findings.ofCase = isOwn ? plan->hazards : std::vector<tiling::Hazard>();
    m_findings.tiledACase = m_findings.tiledACase || (isOwn && plan->ok);
    listFindings();
    if (m_function && m_explorer.result().trace) {
        // Only its build knows what the kernel includes from other folders.
        m_kernelFiles += toQStringList(m_function->kernel().files());
        m_kernelFiles.removeDuplicates();
        watch();
    }
}

void OperatorModel::listFindings()
{
    if (m_page == PageId::Tiling)
        m_workspace.problems().setProblems(m_page, m_findings.all());
    Q_EMIT findingsChanged();
}

void OperatorModel::takeFiles(const std::vector<std::string>& built,
                              const std::vector<tree::OperatorFile>& own)
{
    m_hostFiles = toQStringList(built);
    m_files = m_hostFiles.mid(0, 1);
    m_kernelFiles.clear();
    for (const tree::OperatorFile& file : own) {
        m_files.append(toQString(file.path));
        (file.part == tree::Part::Kernel ? m_kernelFiles : m_hostFiles).append(m_files.back());
    }
    for (const QString& file : std::as_const(m_hostFiles)) {
        if (file.startsWith(m_folder + u'/'))
            m_files.append(file);
    }
    m_files.removeDuplicates();
    watch();
}

/// Again after each change, since a file that was saved by replacing it is no longer watched.
void OperatorModel::watch()
{
    QStringList files = m_hostFiles + m_kernelFiles;
    if (!files.isEmpty())
        files.append(settingsFile());
    QStringList wanted;
    for (const QString& file : std::as_const(files)) {
        if (QFileInfo::exists(file))
            wanted.push_back(file);
        wanted.push_back(QFileInfo(file).path());
    }
    wanted.removeDuplicates();
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.removeOne(path))
            m_watcher.removePath(path);
    }
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted);
}

void OperatorModel::setState(State state)
{
    m_state = state;
    Q_EMIT stateChanged();
}

} // namespace opwright::model

#include "moc_operator_model.cpp"
