#include "model/operator/operator_model.h"

#include "build/host_spec.h"
#include "build/rules/cannot_build.h"
#include "model/common/settings.h"
#include "model/common/strings.h"
#include "runner/continuation.h"
#include "tiling/cross/function.h"
#include "tree/operators.h"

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
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &OperatorModel::rebuild);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // A file that was missing may have come.
        if (m_state == State::Failed)
            rebuild();
    });
    connect(&m_job, &Job::cancelled, this, [this] {
        if (m_state == State::Building)
            adopt(inputError(Message::tr("the build was cancelled")));
    });
}

void OperatorModel::open(const QString& path)
{
    const QString folder =
        path.isEmpty() ? path : toQString(tree::operatorFolderOf(path.toStdString()));
    const QString source = QFileInfo(path).isFile() ? path : QString();
    const bool mayBeAnother =
        !source.isEmpty() && (m_types.size() > 1 || source != m_files.value(0));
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
    // A file that was saved by replacing it is no longer watched.
    watch(m_files);
    const QString path = QFileInfo::exists(m_source) ? m_source : m_folder;
    m_job.start(
        [path = path.toStdString(), opType = m_opType,
         kept = keptSession()](const Progress& progress) {
            return runner::loadOperator(path, opType, progress)
                .map([&](const runner::Loaded& loaded) {
                    return kept ? runner::withStructsOfSession(loaded, *kept, progress) : loaded;
                });
        },
        [this](const Result<runner::Loaded>& loaded) { adopt(loaded); }, savePause);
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
    watch({});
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
    m_job.start([folder = m_folder.toStdString()](
                    const Progress&) { return build::hostSpec(folder, defaultSoc().family); },
                [this](const Result<build::BuildSpec>& sources) {
                    if (!sources)
                        return adopt(Failure(sources.error()));
                    watch(toQStringList(sources->sources));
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
    watch(toQStringList(loaded->files));
    setDiagnostics(loaded->diagnostics);
    if (!loaded->function)
        return setState(State::Failed);

    m_structJob.cancel();
    m_types = toQStringList(loaded->opTypes);
    const tiling::Description& now = loaded->function->description();
    const std::optional<tiling::Session> kept = keptSession();
    const runner::OperatorFunctionPtr former = std::exchange(m_function, loaded->function);
    m_explorer.setFunction(m_function,
                           kept ? runner::continuedSession(*kept, now)
                                : tiling::startingSession(now, now.example),
                           former && former->description().name == now.name ? former : nullptr);
    setState(State::Ready);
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

void OperatorModel::followCase()
{
    const Result<tiling::Plan>& plan = m_explorer.plan();
    const bool isOwn = m_function && plan;
    m_findings.ofCase = isOwn ? plan->hazards : std::vector<tiling::Hazard>();
    m_findings.tiledACase = m_findings.tiledACase || (isOwn && plan->ok);
    listFindings();
}

void OperatorModel::listFindings()
{
    if (m_page == PageId::Tiling)
        m_workspace.problems().setProblems(m_page, m_findings.all());
    Q_EMIT findingsChanged();
}

void OperatorModel::watch(const QStringList& files)
{
    m_files = files;
    QStringList wanted = files;
    for (const QString& file : files)
        wanted.push_back(QFileInfo(file).path());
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
