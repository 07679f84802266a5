#include "runner/diff/expectation.h"
#include "tests/support/test.h"

#include <cstring>

namespace opwright::test {

class ExpectationTest : public QObject
{
    Q_OBJECT

    /// Of `struct { int32_t rows, columns; int64_t unnamed; }` = {3, 1, -1}.
    static tiling::Plan samplePlan()
    {
        return {.ok = true,
                .blockDim = 4,
                .tilingKey = 10000000000000000001U,
                .workspaces = {16, 0},
                .tilingData = std::string("\3\0\0\0\1\0\0\0", 8) + std::string(8, '\xff')};
    }

    static std::vector<tiling::DataField> sampleFields(const tiling::Plan& plan)
    {
        std::array<std::int32_t, 2> numbers{};
        std::memcpy(numbers.data(), plan.tilingData.data(), sizeof numbers);
        return {{"rows", 0, 4, numbers[0]}, {"columns", 4, 4, numbers[1]}};
    }

    static Result<runner::Expectation> read(QByteArray json)
    {
        return parseJson(json.replace('\'', '"').toStdString())
            .and_then(runner::expectationFromJson);
    }

    static std::string unmet(const QByteArray& json, const tiling::Plan& plan = samplePlan())
    {
        return runner::unmetText(runner::unmetExpectations(read(json).value(), plan, sampleFields))
            .text();
    }

private Q_SLOTS:
    void namesWhatDiffers_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* json, const char* text) {
            QTest::newRow(json) << QByteArray(text);
        };
        // 4294967299 is 2^32 + 3.
        row("{'ok':true,'blockDim':4,'workspaces':[16,0],'tilingData':'4294967299 -1 '}", "");
        row("{'tilingData':' 4294967299  18446744073709551615'}", "");
        row("{'tilingDataStart':'4294967299'}", "");
        row("{'tilingKey':10000000000000000000}",
            "tilingKey is 10000000000000000001, not 10000000000000000000");
        row("{'blockDim':5,'workspaces':[0,16]}",
            "blockDim is 4, not 5; workspaces is [16,0], not [0,16]");
        row("{'tilingData':'8589934595 7'}", "columns is 1, not 2; tilingData[1] is -1, not 7");
        row("{'tilingData':'4294967299'}", "tilingData.words is 2, not 1");
        row("{'tilingDataStart':'4294967300'}", "rows is 3, not 4");
        row("{'ok':false,'blockDim':9}", "ok is true, not false");
    }
    void namesWhatDiffers()
    {
        QFETCH(const QByteArray, text);
        QCOMPARE(unmet(QTest::currentDataTag()), text.toStdString());
    }

    void aCrashIsNoRefusal()
    {
        QCOMPARE(unmet("{'ok':false}", {}), "");
        QCOMPARE(unmet("{'tilingKey':0}", {}), "ok is false, not true");
        const tiling::Plan crashed{.fault = Message::verbatim("SIGFPE"),
                                   .hazards = {{.finding = {.rule = "crash"}}}};
        VERIFY_CONTAINS(unmet("{'ok':false}", crashed), "crash");
    }

    void listsWhatIsMetToo()
    {
        const auto rows =
            runner::compareWithExpected(read("{'blockDim':4,'tilingData':'4294967299 -1'}").value(),
                                        samplePlan(), sampleFields);
        QCOMPARE(rows.size(), 4U);
        QCOMPARE(rows[2].field, "columns");
        QVERIFY(std::ranges::all_of(rows, &runner::ExpectedField::same));
    }

    void passesNothingThatItCannotRead()
    {
        QVERIFY(!read("{'tilingData':'1 two'}"));
        QVERIFY(!read("{'blockDim':-1}"));
        QVERIFY(!read("[]"));
        QCOMPARE(read("{'tilingkey':1,'ubBytes':64}")->strays.size(), 1U);
    }
};

OPWRIGHT_TEST(ExpectationTest)

} // namespace opwright::test

#include "expectation_test.moc"
