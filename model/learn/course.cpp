#include "model/learn/course.h"

#include "model/common/settings.h"
#include "model/common/strings.h"
#include "model/learn/exercise_files.h"
#include "model/project/example_project.h"

#include <QFileInfo>

namespace opwright::model {

namespace {

constexpr const char* solvedLessonsKey = "learn/solved";

const lessons::Lesson& lessonAt(int row)
{
    return lessons::allLessons()[static_cast<std::size_t>(row)];
}

} // namespace

Course::Course(Workspace& workspace, Explorer& explorer, OperatorModel& operators, QObject* parent)
    : QAbstractListModel(parent)
    , m_documents(workspace.documents())
    , m_explorer(explorer)
    , m_operators(operators)
    , m_solved(Settings().value(solvedLessonsKey).toStringList())
    , m_job(workspace.activity(), tr("Trying your operator"))
{
    connect(&explorer, &Explorer::planChanged, this, &Course::judgeCase);
    connect(&operators, &OperatorModel::stateChanged, this, &Course::judgeExercise);
    // Saving only the kernel gives a new function without a new build.
    connect(&explorer, &Explorer::functionChanged, this, &Course::judgeExercise);
    connect(&m_job, &Job::cancelled, this, [this] { setVerdict(std::nullopt); });
    const auto unsolved = std::ranges::find_if(lessons::allLessons(), [this](const auto& lesson) {
        return !m_solved.contains(toQString(lesson.id));
    });
    begin(unsolved == lessons::allLessons().end()
              ? 0
              : static_cast<int>(unsolved - lessons::allLessons().begin()));
}

const lessons::Lesson& Course::lesson() const
{
    return lessonAt(m_current);
}

bool Course::isSolved(int row) const
{
    return m_solved.contains(toQString(lessonAt(row).id));
}

int Course::solvedCount() const
{
    int count = 0;
    for (int row = 0; row < rowCount(); ++row)
        count += isSolved(row) ? 1 : 0;
    return count;
}

void Course::begin(int row)
{
    m_job.cancel();
    m_current = row;
    m_verdict.reset();
    m_judging = false;
    tiling::Session setup = lesson().setup;
    setup.folder = folder().toStdString();
    const bool isNew = !QFileInfo::exists(folder());
    // If writing fails, opening the operator reports the missing folder.
    if (lesson().exercise)
        static_cast<void>(installExercise(*lesson().exercise, folder()));
    else if (!setup.folder.empty())
        static_cast<void>(installExample(ExampleEdits::Keep));
    // On its way there, the explorer shows cases that are not the student's.
    m_begun = false;
    m_operators.open(std::move(setup));
    m_begun = true;
    // It holds nothing but what was written just now.
    if (lesson().exercise && isNew)
        m_operators.consent();
    Q_EMIT lessonBegun();
}

Result<> Course::startOver()
{
    Result<> reset =
        lesson().exercise ? resetExercise(*lesson().exercise, folder(), m_documents) : Result<>();
    m_hints[static_cast<std::size_t>(m_current)] = 0;
    begin(m_current);
    return reset;
}

bool Course::hasEdits() const
{
    return lesson().exercise && isExerciseEdited(*lesson().exercise, folder(), m_documents);
}

QString Course::firstFile() const
{
    return lesson().exercise ? folder() + u'/' + toQString(lesson().exercise->firstFile)
                             : QString();
}

std::span<const lessons::Hint> Course::shownHints() const
{
    return lesson().exercise
        ? std::span(lesson().exercise->hints).first(m_hints[static_cast<std::size_t>(m_current)])
        : std::span<const lessons::Hint>();
}

bool Course::hasFurtherHint() const
{
    return lesson().exercise && shownHints().size() < lesson().exercise->hints.size();
}

void Course::showHint()
{
    m_hints[static_cast<std::size_t>(m_current)] += hasFurtherHint() ? 1 : 0;
    Q_EMIT hintsChanged();
}

void Course::showFailedCase()
{
    if (m_verdict && m_verdict->failed)
        m_explorer.setRequest(*m_verdict->failed);
}

void Course::forgetProgress()
{
    setSolved({});
    std::ranges::fill(m_hints, 0);
    begin(0);
}

int Course::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(lessons::allLessons().size());
}

QVariant Course::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return QStringLiteral("%1. %2%3")
        .arg(QString::number(index.row() + 1), toQString(lessonAt(index.row()).title),
             isSolved(index.row()) ? QStringLiteral(" ✓") : QString());
}

QString Course::folder() const
{
    const QString name = toQString(lesson().setup.folder);
    if (name.isEmpty())
        return {};
    // Exercises are wrong on purpose, so they stay out of the example project and its Problems.
    return lesson().exercise ? dataPath(name) : exampleFolder() + u'/' + name;
}

void Course::judgeCase()
{
    if (lesson().exercise)
        return;
    const Result<tiling::Plan>& plan = m_explorer.plan();
    const bool isOwn = lesson().setup.folder.empty() == m_explorer.description().folder.empty();
    if (!isOwn || !m_begun || m_explorer.request() == lesson().setup.request)
        setVerdict(std::nullopt);
    else if (plan)
        setVerdict(lesson().check(m_explorer.request(), *plan));
    else
        setVerdict(lessons::Verdict{false, plan.error().message});
}

void Course::judgeExercise()
{
    using State = OperatorModel::State;
    if (!lesson().exercise)
        return;
    m_job.cancel();
    const State state = m_operators.state();
    if (state == State::Failed && !m_operators.diagnostics().empty())
        return setVerdict(lessons::Verdict{
            false,
            Message::tr("It does not build: {}", m_operators.diagnostics().front().message)});
    if (state == State::Ready)
        m_job.start(
            [exercise = lesson().exercise,
             function = m_operators.function()](const Progress& progress) {
                return lessons::judgeExercise(*exercise, *function, progress);
            },
            [this](lessons::Verdict verdict) { setVerdict(std::move(verdict)); });
    setVerdict(std::nullopt, state == State::Ready || state == State::Building);
}

void Course::setVerdict(std::optional<lessons::Verdict> verdict, bool judging)
{
    m_verdict = std::move(verdict);
    m_judging = judging;
    if (m_verdict && m_verdict->solved != isSolved(m_current)) {
        QStringList ids = m_solved;
        if (ids.removeAll(toQString(lesson().id)) == 0)
            ids.append(toQString(lesson().id));
        setSolved(ids);
    }
    Q_EMIT verdictChanged();
}

void Course::setSolved(const QStringList& ids)
{
    m_solved = ids;
    Settings().setValue(solvedLessonsKey, ids);
    Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

} // namespace opwright::model

#include "moc_course.cpp"
