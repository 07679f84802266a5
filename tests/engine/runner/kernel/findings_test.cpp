#include "tests/support/played_kernel.h"

#include <QRegularExpression>

#include <map>

namespace opwright::test {

class KernelFindingsTest : public QObject
{
    Q_OBJECT

    /// By case, each as "line severity rule;".
    std::map<int, std::string> m_marked;
    std::map<int, Json> m_found;

    static std::string summaryOf(const Json& hazards)
    {
        std::string text;
        for (const Json& each : hazards)
            text += formatted("{} {} {};", each["line"].get<int>(),
                              each["severity"].get<std::string>(), each["rule"].get<std::string>());
        return text;
    }

    std::string said(int which, const char* member = "message") const
    {
        return m_found.at(which).at("hazards").at(0).at(member).get<std::string>();
    }

    /// A whole kernel, in which `body` begins on line 3.
    static std::string entryWith(const std::string& body)
    {
        return "#include \"kernel_operator.h\"\n"
               "extern \"C\" __global__ void play(GM_ADDR x, GM_ADDR y, GM_ADDR workspace, "
               "GM_ADDR tiling)\n"
            + body;
    }

private Q_SLOTS:
    void initTestCase()
    {
        const std::string source = kernelFixture("findings.cpp");
        const QRegularExpression label(QStringLiteral("case (\\d+):"));
        const QRegularExpression mark(QStringLiteral("// (\\d+): (.*)$"));
        int number = 0;
        for (const QString& line : QString::fromStdString(source).split(u'\n')) {
            ++number;
            for (const QRegularExpressionMatch& each : label.globalMatch(line))
                m_marked.try_emplace(each.captured(1).toInt());
            if (const QRegularExpressionMatch found = mark.match(line); found.hasMatch())
                m_marked[found.captured(1).toInt()] +=
                    formatted("{} {};", number, found.captured(2).toStdString());
        }
        std::vector<Json> cases;
        cases.reserve(m_marked.size());
        for (const auto& [which, marks] : m_marked)
            cases.push_back(PlayedKernel::caseOf(which, which < 100 ? 1 : 2));
        const std::vector<Json> results = PlayedKernel(source).trace(cases);
        QCOMPARE(results.size(), cases.size());
        for (const auto& [which, marks] : m_marked)
            m_found.emplace(which, results.at(m_found.size()));
    }

    void eachCaseHasJustItsMarkedFindings()
    {
        QVERIFY(m_marked.size() > 60);
        std::string wrong;
        for (const auto& [which, marks] : m_marked) {
            const Json& result = m_found[which];
            if (summaryOf(result["hazards"]) != marks
                || result["kernel"]["ran"] == containsAny(marks, {"kernel-not-run"}))
                wrong += formatted("\n{}: {}", which, compactJson(result["hazards"]));
        }
        QVERIFY2(wrong.empty(), wrong.c_str());
    }

    void messagesGiveTheCoreAndTheBytes()
    {
        QCOMPARE(said(2), "core 0 writes bytes 32 to 319 of y, which has 256 bytes");
        VERIFY_CONTAINS(said(7), "take 196,640 bytes, but the UB has 196,608; large is");
        QCOMPARE(said(9), "core 0 writes bytes 32 to 1,027 of second, which has 1,024 bytes");
        QCOMPARE(m_found[9]["hazards"][0]["related"][0]["message"], "second is set up here");
        VERIFY_CONTAINS(said(24), "is 256, but its field holds at most 255");
        VERIFY_CONTAINS(said(27), "int8 to float32");
        QCOMPARE(said(40), "32 of the 256 bytes of y are never written, first bytes 224 to 255");
        VERIFY_CONTAINS(said(40, "advice"), "drops 28");
        VERIFY_CONTAINS(said(42), "bytes 224 to 255 of y from bytes of second");
        QCOMPARE(said(101), "cores 0 and 1 both write bytes 96 to 159 of y");
    }

    void aMissingWaitNamesTheCallThatOrders()
    {
        VERIFY_CONTAINS(said(47, "advice"), "SetFlag<HardEvent::V_MTE3>");
        VERIFY_CONTAINS(said(51, "advice"), "SetFlag<HardEvent::MTE3_MTE2>");
        VERIFY_CONTAINS(said(57, "advice"), "SetFlag<HardEvent::V_MTE2>");
        const Json& early = m_found[57]["hazards"][0];
        QCOMPARE(early["related"][0]["line"].get<int>(), early["line"].get<int>() + 3);
    }

    void whatAPointerWritesIsCounted() { QCOMPARE(m_found[41]["kernel"]["coverage"], 100); }

    void aTensorThatIsHardlyReadDoesNotEndARunEarly()
    {
        // 800,000 steps on 8 cores, and only 1 of 4,096 elements of x is read.
        PlayedKernel played(
            entryWith("{ AscendC::GlobalTensor<float> in; in.SetGlobalBuffer((float*)x);\n"
                      "if (AscendC::GetBlockIdx() == 0) in.GetValue(0);\n"
                      "for (int i = 0; i < 100000; ++i) AscendC::GetBlockIdx(); }\n"));
        const Json result =
            played.trace({PlayedKernel::caseOf(0, 8, 0, 4096)}, "--steps=1000000").at(0);
        QVERIFY(result["kernel"]["ran"] == true);
    }

    void anOutputThatALengthInTheDataFillsIsNotUnwritten()
    {
        const auto findings = [](const std::string& condition) {
            PlayedKernel played(
                entryWith("{ AscendC::GlobalTensor<int32_t> in, out;\n"
                          "in.SetGlobalBuffer((int32_t*)x); out.SetGlobalBuffer((int32_t*)y);\n"
                          "const int32_t length = in.GetValue(block_idx + block_num - 1);\n"
                          "for (int i = 0; i < 64; ++i) if ("
                          + condition + ") out.SetValue(i, length); }\n"));
            Json each = PlayedKernel::caseOf(0);
            each["inputs"][0]["dtype"] = each["outputs"][0]["dtype"] = "int32";
            const Json result = played.trace({each}).at(0);
            return std::pair(result["kernel"]["ran"] == true,
                             result.value("hazards", Json::array()).size());
        };
        QCOMPARE(findings("length >= 64"), std::pair(true, std::size_t{0}));
        QCOMPARE(findings("i < 32"), std::pair(true, std::size_t{1}));
    }

    void aKernelThatRefusesMadeUpIntegersIsNotBlamed()
    {
        PlayedKernel played(
            entryWith("{ AscendC::GlobalTensor<int32_t> in; in.SetGlobalBuffer((int32_t*)x);\n"
                      "if (in.GetValue(0) != 64) AscendC::Trap(); }\n"));
        Json each = PlayedKernel::caseOf(0, 1, 0, 1);
        each["inputs"][0]["dtype"] = "int32";
        Json wrong = each;
        wrong["inputs"][0]["constHex"] = "3f000000";
        const std::vector<Json> results = played.trace({each, wrong});
        QCOMPARE(results.at(0)["hazards"].at(0)["rule"].get<std::string>(), "kernel-not-run");
        QCOMPARE(results.at(1)["hazards"].at(0)["rule"].get<std::string>(), "crash");
    }

    void aMadeUpAddressIsNotBlamedOnTheKernel()
    {
        PlayedKernel played(
            entryWith("{ AscendC::GlobalTensor<int64_t> in; in.SetGlobalBuffer((int64_t*)x);\n"
                      "*(volatile int*)in.GetValue(0) = 1; }\n"));
        Json each = PlayedKernel::caseOf(0);
        each["inputs"][0]["dtype"] = "int64";
        const Json finding = played.trace({each}).at(0)["hazards"].at(0);
        QCOMPARE(finding["rule"].get<std::string>(), "kernel-not-run");
        VERIFY_CONTAINS(finding["message"].get<std::string>(), "SIGSEGV");
        QCOMPARE(finding["line"], 4);

        // With floats in x there is no such excuse.
        const Json crash = played.trace({PlayedKernel::caseOf(0)}).at(0)["hazards"].at(0);
        QCOMPARE(crash["rule"].get<std::string>(), "crash");
    }

    void withoutAutoSyncTheScalarUnitMustWaitToo()
    {
        PlayedKernel played(kernelFixture("findings.cpp"));
        played.write("op_kernel/CMakeLists.txt",
                     "add_kernel_sources(COMPUTE_UNITS ascend910b\n AUTO_SYNC false)\n");
        const std::vector<Json> results =
            played.trace({PlayedKernel::caseOf(54), PlayedKernel::caseOf(56)});
        VERIFY_CONTAINS(compactJson(results.at(0)["hazards"]), "SetFlag<HardEvent::V_S>");
        QCOMPARE(compactJson(results.at(1)["hazards"]), "[]");
    }
};

OPWRIGHT_TEST(KernelFindingsTest)

} // namespace opwright::test

#include "findings_test.moc"
