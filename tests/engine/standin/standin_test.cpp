#include "core/text.h"
#include "runner/child/operator.h"
#include "tests/engine/standin/standin_facts.h"
#include "tests/support/test.h"

namespace opwright::test {

class StandinTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    tiling::Plan planWith(std::int64_t misuse,
                          runner::Logging logging = runner::Logging::None) const
    {
        const tiling::Request request{
            .inputs = {{.shape = {4}, .format = "FRACTAL_NZ", .originFormat = "ND"}},
            .outputs = {{.shape = {4}}},
            .attributes = {{"misuse", misuse}},
            .soc = findSoc("Ascend310P3").value(),
            .deterministic = true};
        return runner::Operator(m_scratch.path()).plans({&request, 1}, logging, {}).value().at(0);
    }

private Q_SLOTS:
    void initTestCase() { m_scratch.write("facts.cpp", standinFactsSource); }

    void answersAsTheVendorsHeadersDo()
    {
        const tiling::Plan plan = planWith(0, runner::Logging::Errors);
        QVERIFY(plan.ok);
        QCOMPARE(joined(plan.log, "\n"), "");
        // A nested struct starts at a multiple of 8, and every size rounds up to one.
        QCOMPARE(hexText(plan.tilingData),
                 "0100020003000000"
                 "0400000000000000"
                 "0500000000000000");
    }

    void crashesWhereTheVendorsHeadersDo_data()
    {
        QTest::addColumn<int>("misuse");
        QTest::addColumn<QString>("signal");
        QTest::newRow("a macro struct that is not constructed") << 1 << "SIGSEGV";
        QTest::newRow("a macro struct that is copied") << 2 << "SIGABRT";
        QTest::newRow("an argument of OP_LOGE, with the log off") << 3 << "SIGSEGV";
    }
    void crashesWhereTheVendorsHeadersDo()
    {
        QFETCH(int, misuse);
        QFETCH(QString, signal);
        VERIFY_CONTAINS(planWith(misuse).fault.text(), signal.toStdString());
    }

    void refusesAKeyThatIsNotSelected()
    {
        QCOMPARE(planWith(4).hazards.at(0).finding.rule, "invalid-tiling-key");
    }
};

OPWRIGHT_TEST(StandinTest)

} // namespace opwright::test

#include "standin_test.moc"
