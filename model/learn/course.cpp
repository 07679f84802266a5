#include "model/learn/course.h"

#include "model/common/settings.h"
#include "model/common/strings.h"
#include "model/project/example_project.h"

namespace opwright::model {

namespace {

constexpr const char* solvedLessonsKey = "learn/solved";

const lessons::Lesson& lessonAt(int row)
{
    return lessons::allLessons()[static_cast<std::size_t>(row)];
}

} // namespace

Course::Course(Explorer& explorer, OperatorModel& operators, QObject* parent)
    : QAbstractListModel(parent)
    , m_explorer(explorer)
    , m_operators(operators)
    , m_solved(Settings().value(solvedLessonsKey).toStringList())
{
    connect(&explorer, &Explorer::planChanged, this, &Course::judge);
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
    m_current = row;
    m_verdict.reset();
    tiling::Session setup = lesson().setup;
    if (!setup.folder.empty()) {
        // If that fails, opening the operator reports the missing folder.
        static_cast<void>(installExample(ExampleEdits::Keep));
        setup.folder = exampleFolder().toStdString() + '/' + setup.folder;
    }
    m_operators.open(std::move(setup));
    Q_EMIT lessonBegun();
}

void Course::forgetProgress()
{
    setSolved({});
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

void Course::judge()
{
    const Result<tiling::Plan>& plan = m_explorer.plan();
    const bool awaitsOperator = !lesson().setup.folder.empty() && !m_operators.function();
    if (awaitsOperator || m_explorer.request() == lesson().setup.request)
        m_verdict.reset();
    else if (plan)
        m_verdict = lesson().check(m_explorer.request(), *plan);
    else
        m_verdict = {false, plan.error().message};
    if (m_verdict && m_verdict->solved && !isSolved(m_current))
        setSolved(m_solved + QStringList{toQString(lesson().id)});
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
