#include "core/files.h"
#include "core/json.h"
#include "tests/support/test.h"

namespace opwright::test {

class CrossVectorsTest : public QObject
{
    Q_OBJECT

    const std::string m_vectors = sharedData("cross/vectors.csv");

private Q_SLOTS:
    void initTestCase()
    {
        if (m_vectors.empty())
            QSKIP("OPWRIGHT_SHARED_DATA is not set");
    }

    void matchesTheVendor()
    {
        QVERIFY(runCli({"cross", "--cases", m_vectors, "--format", "csv"}).out
                == readFile(m_vectors).value());
    }

    void overflowIsRaisedExactlyWhereItHappens()
    {
        const Json cases =
            parseJson(runCli({"cross", "--cases", m_vectors, "--format", "json"}).out)
                .value()
                .at("cases");
        int overflows = 0;
        for (const Json& row : cases) {
            const bool raised = std::ranges::any_of(
                row["hazards"], [](const Json& hazard) { return hazard["rule"] == "ub-overflow"; });
            QCOMPARE(raised, row["ubBytes"] > row["ub"]);
            QVERIFY(row["suggestion"].is_null() || row["suggestion"]["ubBytes"] <= row["ub"]);
            overflows += raised ? 1 : 0;
        }
        QVERIFY(overflows > 0);
    }
};

OPWRIGHT_TEST(CrossVectorsTest)

} // namespace opwright::test

#include "cross_vectors_test.moc"
