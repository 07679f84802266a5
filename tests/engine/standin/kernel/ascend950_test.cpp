#include "tests/support/played_kernel.h"

#include <map>
#include <numeric>

namespace opwright::test {

class Ascend950Test : public QObject
{
    Q_OBJECT

    const std::string m_source = kernelFixture("ascend950.cpp");
    PlayedKernel m_kernel{m_source};
    std::map<int, Json> m_results;

    static Json caseOf(int which)
    {
        Json result = PlayedKernel::caseOf(which, which < 10 ? 1 : 2, 0, 256);
        result["soc"] = "ascend950";
        return result;
    }

private Q_SLOTS:
    void initTestCase()
    {
        std::vector<int> numbers(24);
        std::iota(numbers.begin(), numbers.end(), 1);
        std::vector<Json> cases;
        std::ranges::transform(numbers, std::back_inserter(cases), caseOf);
        const std::vector<Json> results = m_kernel.trace(cases);
        QCOMPARE(results.size(), numbers.size());
        for (const int which : numbers)
            m_results.emplace(which, results.at(m_results.size()));
    }

    void computesWhatWasWorkedOutByHand()
    {
        const Json result = m_kernel.trace({caseOf(0)}, "--values").at(0);
        QCOMPARE(compactJson(result["hazards"]), "[]");
        QVERIFY2(result["log"].size() == 1, compactJson(result["log"]).c_str());
        VERIFY_CONTAINS(compactJson(result["log"]), "all were checked");
    }

    void buildsWhatOnlyClangTakes()
    {
        if (!findProgram("clang++") || qEnvironmentVariableIsSet("CXX"))
            QSKIP("it needs clang++ beside the usual compiler");
        // g++ takes no `_Nonnull`. The entry has the name of a function of the C library.
        PlayedKernel played("#include \"kernel_operator.h\"\n"
                            "extern \"C\" __global__ void pow(GM_ADDR x, GM_ADDR y, GM_ADDR "
                            "workspace, GM_ADDR tiling)\n"
                            "{ __gm__ half* _Nonnull out = (__gm__ half*)y; for (int i = 0; i < "
                            "511; ++i) out[i] = half(1); }\n");
        const Json result = played.trace({caseOf(1)}).at(0);
        VERIFY_CONTAINS(compactJson(result["hazards"]), "first bytes 1,022 to 1,023");
    }

    void findsNothingInSoundCode_data()
    {
        QTest::addColumn<int>("which");
        QTest::newRow("a load runs over its buffer, and those lanes are dropped") << 1;
        QTest::newRow("a load runs over a copy, and those lanes are dropped") << 8;
        QTest::newRow("tensors at fixed addresses claim too much") << 9;
        QTest::newRow("the threads of two cores take turns") << 10;
        QTest::newRow("made-up data is a divisor and an index") << 16;
        QTest::newRow("all threads add to one element") << 17;
        QTest::newRow("all cores put the same value into the workspace") << 18;
        QTest::newRow("lanes that nothing wrote are computed and dropped") << 20;
    }
    void findsNothingInSoundCode()
    {
        QFETCH(int, which);
        QCOMPARE(compactJson(m_results[which]["hazards"]), "[]");
        QVERIFY(m_results[which]["kernel"]["ran"] == true);
    }

    void findsEachFault_data()
    {
        QTest::addColumn<int>("which");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("mark");
        QTest::addColumn<QString>("numbers");
        const auto row = [](const char* name, int which, const char* rule, const char* mark,
                            const char* numbers) {
            QTest::newRow(name) << which << QString::fromUtf8(rule) << QString::fromUtf8(mark)
                                << QString::fromUtf8(numbers);
        };
        row("a lane from outside is stored", 2, "past-buffer", "the load", "128 to 259");
        row("a store lands in the next buffer", 3, "past-buffer", "the store", "256 to 259");
        row("a store is not aligned", 4, "unaligned-operand", "the store", "byte 4");
        row("an index is too large", 5, "past-buffer", "the gather", "256 to 259");
        row("an axis is too long", 6, "read-past-tensor", "the axes", "1,031");
        row("a load does not wait for the copy", 7, "missing-sync", "the load", "large");
        row("a 950 has no padding to write to", 11, "write-past-tensor", "the write", "1,027");
        row("a thread reads past the end", 12, "read-past-tensor", "the read", "1,024 to 1,027");
        row("no thread writes the tail", 13, "output-unwritten", "the write", "1,000 to 1,023");
        row("the threads of two cores meet", 14, "cores-overlap", "the write", "64 to 1,023");
        row("the cores put different values there", 19, "cores-overlap", "the table", "workspace");
        row("the threads have no cache", 15, "ub-overflow", "the last buffer", "221,184");
        row("lanes that nothing wrote reach the output", 21, "reads-unwritten", "the stale copy",
            "192 to 223 of y from bytes of large");
        row("the buffers take the compiler's space", 24, "ub-overflow", "the last buffer",
            "keeps for itself");
        row("no cast goes that far", 22, "unsupported-dtype", "the cast", "int8 to float32");
        row("bytes cannot be multiplied", 23, "unsupported-dtype", "the product", "take int8");
    }
    void findsEachFault()
    {
        QFETCH(int, which);
        QFETCH(QString, rule);
        QFETCH(QString, mark);
        QFETCH(QString, numbers);
        const Json& hazards = m_results[which]["hazards"];
        const auto found = std::find_if(hazards.begin(), hazards.end(), [&](const Json& each) {
            return each["rule"] == rule.toStdString();
        });
        QVERIFY2(found != hazards.end(), compactJson(hazards).c_str());
        VERIFY_CONTAINS(found->at("message").get<std::string>(), numbers.toStdString());
        const auto line = found->at("line").get<std::size_t>();
        VERIFY_CONTAINS(std::string(split(m_source, '\n').at(line - 1)), mark.toStdString());
    }
};

OPWRIGHT_TEST(Ascend950Test)

} // namespace opwright::test

#include "ascend950_test.moc"
