#include "tests/support/played_kernel.h"

#include <filesystem>

namespace opwright::test {

class TraceCommandTest : public QObject
{
    Q_OBJECT

    PlayedKernel m_played{kernelFixture("double.cpp")};

    /// 0, step, 2 * step, and so on.
    template <class T>
    static std::string ramp(T step, int count = 70)
    {
        std::string bytes;
        for (int index = 0; index < count; ++index) {
            const T value = step * static_cast<T>(index);
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
        return bytes;
    }

    /// As NumPy's format, version 1, lays a file out.
    static std::string npy(std::string_view type, std::string_view shape, const std::string& data)
    {
        std::string header =
            formatted("{{'descr': '{}', 'fortran_order': False, 'shape': {}, }}", type, shape);
        header.resize(117, ' ');
        return std::string("\x93NUMPY\x01\x00\x76\x00", 10) + header + '\n' + data;
    }

    static Json withFiles(int which, const std::string& input, const std::string& expected)
    {
        Json result = PlayedKernel::caseOf(which, 2, 0, 70);
        result["inputs"][0]["file"] = input;
        result["outputs"][0]["expectFile"] = expected;
        return result;
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_played.write("x.bin", ramp(1.0F));
        m_played.write("x.npy", npy("<f4", "(70,)", ramp(1.0F)));
        m_played.write("y.npy", npy("<f8", "(70,)", ramp(2.0)));
    }

    void listsBuffersAndEachCoresShare()
    {
        const Json kernel = m_played.trace({PlayedKernel::caseOf(0, 2, 0, 70)}).at(0)["kernel"];
        QCOMPARE(kernel["ubBytes"], 3 * 128);
        QCOMPARE(kernel["tiles"], 3);
        QCOMPARE(kernel["coverage"], 100);
        QCOMPARE(kernel["buffers"][1]["name"], "inQueue");
        QCOMPARE(kernel["buffers"][2]["name"], "outQueue");
        QCOMPARE(kernel["buffers"][2]["offset"], 256);
        QCOMPARE(kernel["buffers"][0]["line"], 20);
        QCOMPARE(kernel["cores"][0]["tiles"], 2);
        QCOMPARE(kernel["cores"][1]["writes"],
                 Json::array({{{"tensor", "y"}, {"offset", 128}, {"bytes", 128}}}));
    }

    void tracesTheRangesOfAnyNumberOfElements()
    {
        const std::int64_t count = (std::int64_t{1} << 32) + 5;
        const Json result = m_played.trace({PlayedKernel::caseOf(0, 1, 0, count)}).at(0);
        QCOMPARE(compactJson(result["hazards"]), "[]");
        QCOMPARE(result["kernel"]["tiles"], count / 8192 + 1);
        QCOMPARE(result["kernel"]["coverage"], 100);
    }

    void aHopelessRunIsCutShortAndKeepsItsBuffers()
    {
        const Json result =
            m_played.trace({PlayedKernel::caseOf(0, 1, 0, std::int64_t{1} << 40)}).at(0);
        QCOMPARE(result["kernel"]["ran"], false);
        QCOMPARE(result["kernel"]["ubBytes"], 3 * 8192 * 4);
        QCOMPARE(result["hazards"][0]["rule"], "kernel-not-run");
        VERIFY_CONTAINS(result["hazards"][0]["message"].get<std::string>(), "after 1,000,0");
    }

    void computesWritesAndComparesValues()
    {
        Json saving = withFiles(0, "x.npy", "y.npy");
        saving["outputs"][0]["file"] = "result.npy";
        const std::vector<Json> results =
            m_played.trace({saving, withFiles(1, "x.bin", "y.npy")}, "--strict");
        QCOMPARE(m_played.outcome.exitCode, 1);
        QCOMPARE(compactJson(results.at(0)["hazards"]), "[]");
        QVERIFY(m_played.read("result.npy") == npy("<f4", "(70, )", ramp(2.0F)));
        const Json& wrong = results.at(1)["hazards"].at(0);
        QCOMPARE(wrong["rule"], "wrong-result");
        QCOMPARE(wrong["line"], 41);
        QCOMPARE(wrong["message"].get<std::string>(),
                 "element 32 of y, at [32], is 65, but 64 is expected; 32 of 70 values differ; "
                 "core 1 wrote that element");
    }

    void whatTheKernelPrintsReachesTheLog()
    {
        const Json log = m_played.trace({withFiles(2, "x.bin", "y.npy")}).at(0)["log"];
        QCOMPARE(log[2], "tile 64 of 2.5");
        QCOMPARE(log[3], "DumpTensor 7, core 0: 128 130 132");
    }

    void refusesFilesThatAreNotTheTensor()
    {
        m_played.write("short.bin", ramp(1.0F, 69));
        m_played.write("text.npy", "not an array at all");
        m_played.write("big.npy", npy(">f4", "(70,)", ramp(1.0F)));
        m_played.write("shaped.npy", npy("<f4", "(7, 10)", ramp(1.0F)));
        const std::vector<std::pair<std::string, std::string>> files{
            {"short.bin", "has 276 bytes of elements, but 70 of float32 takes 280"},
            {"text.npy", "is not a file that numpy.save wrote"},
            {"big.npy", "little-endian"},
            {"shaped.npy", "has the shape 7x10"},
            {"y.npy", "holds float64, but the case says float32"},
            {"absent.bin", "cannot read"},
            {"", "its input x has no values"}};
        std::vector<Json> cases;
        cases.reserve(files.size());
        for (const auto& [name, message] : files)
            cases.push_back(withFiles(0, name, "y.npy"));
        cases.back()["inputs"][0].erase("file");
        const std::vector<Json> results = m_played.trace(cases);
        QVERIFY(m_played.outcome.exitCode != 0);
        for (std::size_t index = 0; index < files.size(); ++index)
            VERIFY_CONTAINS(results.at(index)["error"].get<std::string>(), files[index].second);
    }

    void aKeyWithoutAKernelIsAnError()
    {
        const Json result = m_played.trace({PlayedKernel::caseOf(0, 1, 3)}).at(0);
        QCOMPARE(result["kernel"]["ran"], false);
        QCOMPARE(result["hazards"][0]["rule"], "no-kernel-for-key");
    }

    void namesWhatHasNoStandIn()
    {
        PlayedKernel played(withReplaced(kernelFixture("double.cpp"), "Add(out", "Unheard(out"));
        Json result = played.trace({PlayedKernel::caseOf(0)}).at(0);
        QCOMPARE(result["kernel"]["ran"], false);
        QCOMPARE(result["hazards"][0]["severity"], "warning");
        QCOMPARE(result["hazards"][0]["line"], 31);
        VERIFY_CONTAINS(result["hazards"][0]["message"].get<std::string>(), "Unheard");

        std::filesystem::remove_all(played.path("op_kernel"));
        result = played.trace({PlayedKernel::caseOf(0)}).at(0);
        QCOMPARE(result["hazards"][0]["rule"], "kernel-not-run");
        QCOMPARE(result["hazards"][0]["severity"], "note");
    }

    void theExamplesRunAndOneHasAFinding()
    {
        for (const std::string name : {"add_bias", "row_sum", "pad_rows"}) {
            const std::string folder = projectFile("resources/examples/" + name);
            const std::string out =
                runCli({"trace", folder, "--cases", folder + "/cases.jsonl"}).out;
            const Json first = parseJson(wordsOf(out, "\n").at(0)).value();
            QCOMPARE(first["kernel"]["ran"], true);
            QCOMPARE(compactJson(first["hazards"]), "[]");
            QCOMPARE(containsAny(out, {"output-unwritten"}), name == "pad_rows");
        }
    }
};

OPWRIGHT_TEST(TraceCommandTest)

} // namespace opwright::test

#include "trace_command_test.moc"
