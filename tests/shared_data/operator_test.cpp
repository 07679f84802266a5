#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "runner/cases/case_file.h"
#include "tests/support/test.h"

namespace opwright::test {

class SharedOperatorTest : public QObject
{
    Q_OBJECT

    std::string m_cases = sharedData("operators/ops-math.cases.jsonl");

private Q_SLOTS:
    void init()
    {
        if (m_cases.empty())
            QSKIP("OPWRIGHT_SHARED_DATA is not set");
    }

    void readsEveryUpstreamCase()
    {
        const Source source = readSource(m_cases).value();
        const runner::CaseFile file = runner::readCaseFile(source);
        QVERIFY(file.errors.empty());
        QCOMPARE(file.cases.size(), split(trimmed(source->bytes()), '\n').size());
    }

    void reproducesTheUpstreamTests()
    {
        const std::string tree = qgetenv("OPWRIGHT_OPS_MATH").toStdString();
        if (tree.empty())
            QSKIP("OPWRIGHT_OPS_MATH does not name a checkout of ops-math");
        const Source source = readSource(m_cases).value();
        const runner::CaseResults results = runner::runCaseFile(
            tree, runner::readCaseFile(source).cases, runner::Logging::None, {});
        const std::vector<std::string_view> lines = split(trimmed(source->bytes()), '\n');
        std::vector<std::string> mismatches;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const Json answer = runner::planJson(results.plans.at(index));
            Json expected = answer;
            expected.update(parseJson(lines[index])->at("expect"));
            if (answer != expected || answer.contains("error"))
                mismatches.push_back(parseJson(lines[index])->at("operator"));
        }
        // That test leaves out required attributes, and expects the null that only a faker gives.
        QCOMPARE(joined(mismatches, " "), "experimental/math/nan_to_num");
    }
};

OPWRIGHT_TEST(SharedOperatorTest)

} // namespace opwright::test

#include "operator_test.moc"
