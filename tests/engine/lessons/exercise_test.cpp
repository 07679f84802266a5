#include "lessons/exercise.h"

#include "lessons/lesson.h"
#include "runner/load.h"
#include "tests/support/test.h"

namespace opwright::test {

class ExerciseTest : public QObject
{
    Q_OBJECT

    static const lessons::Exercise& exerciseOf(std::string_view id)
    {
        return *std::ranges::find(lessons::allLessons(), id, &lessons::Lesson::id)->exercise;
    }

    /// All in one folder, so that a file that stays the same is compiled once.
    lessons::Verdict verdictOn(const lessons::Exercise& exercise,
                               const scaffold::Files& files) const
    {
        scaffold::writeInto(m_scratch.path(), files).value();
        return lessons::judgeExercise(exercise,
                                      *runner::loadOperator(m_scratch.path()).value().function);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void eachIsSolvedByItsLastHintAndNoSooner_data()
    {
        QTest::addColumn<QString>("atFirst");
        QTest::newRow("split-over-cores") << "one core does 300,000 elements";
        QTest::newRow("handle-the-tail") << "never";
        QTest::newRow("align-to-blocks") << "1,003";
        QTest::newRow("budget-the-ub") << "392,704"; // twice the 196,352 that tiling is told
        QTest::newRow("double-buffer") << "input queue has only one buffer";
        QTest::newRow("synchronise") << "this copy out may read";
    }
    void eachIsSolvedByItsLastHintAndNoSooner()
    {
        QFETCH(const QString, atFirst);
        const lessons::Exercise& exercise = exerciseOf(QTest::currentDataTag());
        scaffold::Files files = exercise.files;
        lessons::Verdict verdict = verdictOn(exercise, files);
        VERIFY_CONTAINS(verdict.remark.text(), atFirst.toStdString());
        for (const lessons::Hint& hint : exercise.hints) {
            if (!hint.change)
                continue;
            QVERIFY(!verdict.solved && verdict.failed);
            files = lessons::withChange(files, *hint.change).value();
            verdict = verdictOn(exercise, files);
        }
        QVERIFY2(verdict.solved, verdict.remark.text().c_str());
    }

    void aWrongSumSolvesNothing()
    {
        const lessons::Exercise& exercise = exerciseOf("handle-the-tail");
        scaffold::Files files =
            lessons::withChange(exercise.files, {exercise.firstFile, "Add(", "Mul("}).value();
        for (const lessons::Hint& hint : exercise.hints)
            files = hint.change ? lessons::withChange(files, *hint.change).value() : files;
        QVERIFY(!verdictOn(exercise, files).solved);
    }
};

OPWRIGHT_TEST(ExerciseTest)

} // namespace opwright::test

#include "exercise_test.moc"
