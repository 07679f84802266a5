#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/learn/learn_page.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace opwright::test {

class LearnPageTest : public QObject
{
    Q_OBJECT

    /// Carries out `field=text;field=text`, with the keyboard.
    static void enter(const QWidget& page, const QString& moves)
    {
        for (const QString& move : moves.split(u';')) {
            const QString name = move.section(u'=', 0, 0);
            const QString text = move.section(u'=', 1);
            if (auto* field = page.findChild<QLineEdit*>(name)) {
                retype(field, text);
            } else {
                auto* box = page.findChild<QComboBox*>(name);
                for (int left = box->findText(text) - box->currentIndex(); left != 0;
                     left += left > 0 ? -1 : 1)
                    QTest::keyClick(box, left > 0 ? Qt::Key_Down : Qt::Key_Up);
            }
        }
    }

private Q_SLOTS:
    void eachLessonCanBeSolved_data()
    {
        QTest::addColumn<QString>("nearMiss");
        QTest::addColumn<QString>("remark");
        QTest::addColumn<QString>("answer");
        QTest::newRow("why-tile") << "shape=1x3x2577" << "Try a shorter axis" << "shape=1x3x2576";
        QTest::newRow("ub-budget") << "ub=77825" << "smaller UB" << "ub=76K";
        QTest::newRow("dtypes") << "dtype=int8" << "one by one" << "dtype=int16";
        QTest::newRow("tails") << "shape=4x3x6008" << "aligned now" << "shape=4x3x7728";
        QTest::newRow("balance") << "shape=97x3x1024" << "can be worse" << "shape=49x3x1024";
        QTest::newRow("modes") << "shape=3x4096" << "dim must point" << "attr:dim=0";
        QTest::newRow("overflow") << "shape=8x3x2882" << "shorter row" << "shape=8x3x2881";
    }

    void eachLessonCanBeSolved()
    {
        QFETCH(const QString, nearMiss);
        QFETCH(const QString, remark);
        QFETCH(const QString, answer);
        model::Workspace workspace;
        views::LearnPage page(workspace);
        const QAbstractItemModelTester tester(&page.course());
        QVERIFY(showActive(page) && settle(workspace));
        // Progress is remembered, so each page opens on the next lesson.
        QCOMPARE(page.course().lesson().id, QTest::currentDataTag());
        const auto* verdict = page.findChild<QLabel*>(QStringLiteral("verdict"));
        QVERIFY(verdict->isHidden());

        enter(page, nearMiss);
        VERIFY_CONTAINS(verdict->text().toStdString(), remark.toStdString());
        QVERIFY(!page.course().isSolved(page.course().current()));
        enter(page, answer);
        VERIFY_CONTAINS(verdict->text().toStdString(), "Found it");
        QVERIFY(page.course().isSolved(page.course().current()));
    }

    void anyLayoutOfTheSameVectorsIsAnAnswer()
    {
        model::Workspace workspace;
        views::LearnPage page(workspace);
        QVERIFY(showActive(page));
        page.course().begin(5);
        enter(page, QStringLiteral("shape=1x3x4096"));
        QVERIFY(page.course().verdict()->solved);
    }

    void noLessonIsTickedWhileItSaysNotYet()
    {
        model::Workspace workspace;
        views::LearnPage page(workspace);
        QVERIFY(showActive(page));
        page.course().begin(0);
        enter(page, QStringLiteral("shape=1x3x2576"));
        QVERIFY(page.course().isSolved(0));
        enter(page, QStringLiteral("shape=1x3x2577"));
        QVERIFY(!page.course().verdict()->solved && !page.course().isSolved(0));
    }

    void anExerciseIsSolvedInTheEditor()
    {
        constexpr int buildWait = 90'000;
        constexpr int tailLesson = 9;
        model::Workspace workspace;
        views::LearnPage page(workspace);
        QVERIFY(showActive(page));
        model::Course& course = page.course();
        course.begin(tailLesson);
        QTRY_VERIFY_WITH_TIMEOUT(course.verdict(), buildWait);
        VERIFY_CONTAINS(part<QLabel>(page, "verdict")->text().toStdString(), "Not yet");

        auto* editor = part<QPlainTextEdit>(page, "operatorSource");
        while (course.hasFurtherHint()) {
            QTest::mouseClick(part<QWidget>(page, "hint"), Qt::LeftButton);
            if (const std::optional<lessons::Change>& change = course.shownHints().back().change) {
                editor->moveCursor(QTextCursor::Start);
                QVERIFY(editor->find(QString::fromStdString(change->before)));
                editor->insertPlainText(QString::fromStdString(change->after));
            }
        }
        QVERIFY(!course.isSolved(tailLesson));
        editor->setFocus();
        page.save();
        QTRY_VERIFY_WITH_TIMEOUT(course.isSolved(tailLesson), buildWait);

        // Coming back keeps the edits, and starting over does not.
        course.begin(0);
        course.begin(tailLesson);
        QVERIFY(course.hasEdits());
        QVERIFY(course.startOver() && !course.hasEdits());
        QTRY_VERIFY_WITH_TIMEOUT(!course.isSolved(tailLesson), buildWait);
    }

    void changingTheQuestionSolvesNothing()
    {
        model::Workspace workspace;
        views::LearnPage page(workspace);
        QVERIFY(showActive(page));
        page.course().forgetProgress();
        enter(page, QStringLiteral("ub=76K;shape=1x3x1024"));
        VERIFY_CONTAINS(page.course().verdict()->remark.text(), "must stay fixed");
        QCOMPARE(page.course().solvedCount(), 0);

        enter(page, QStringLiteral("cores=many"));
        QTest::mouseClick(page.findChild<QWidget*>(QStringLiteral("startOver")), Qt::LeftButton);
        QCOMPARE(page.findChild<QLineEdit*>(QStringLiteral("cores"))->text(), QStringLiteral("48"));
        QCOMPARE(page.findChild<QLineEdit*>(QStringLiteral("ub"))->text(),
                 QStringLiteral("196352"));
        QTest::mouseClick(page.findChild<QWidget*>(QStringLiteral("nextLesson")), Qt::LeftButton);
        QVERIFY(page.findChild<QWidget*>(QStringLiteral("buffer"))->isVisible());
    }
};

OPWRIGHT_TEST(LearnPageTest)

} // namespace opwright::test

#include "learn_page_test.moc"
