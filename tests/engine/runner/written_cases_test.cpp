#include "runner/unit_tests/written_cases.h"
#include "tests/support/test.h"

namespace opwright::test {

class WrittenCasesTest : public QObject
{
    Q_OBJECT

    static std::vector<tiling::Request> casesIn(const std::string& text)
    {
        using tiling::Port;
        const runner::Definition definition{
            .opType = "Norm",
            .inputs = {{.name = "x"},
                       {.name = "bias", .presence = Port::Presence::Optional},
                       {.name = "gamma"}},
            .outputs = {{.name = "y"}},
            .attributes = {{"axes", std::vector<std::int64_t>()},
                           {"epsilon", 1.0},
                           {"mode", std::string("a")},
                           {"keep", false},
                           {"parts", std::int64_t{3}}}};
        return runner::casesWrittenIn(text, definition);
    }

    const std::string m_test =
        "int64_t width = 8 * 4; // 宽度\r\n"
        "gert::StorageShape x = {{4, 16, width}, {4, 16, width}};\n"
        "gert::StorageShape gamma({width}, {width});\n"
        "auto holder = gert::TilingContextFaker().NodeIoNum(3, 1).IrInstanceNum({1, 1, 1})\n"
        ".InputShapes({&x, nullptr, &gamma}).OutputShapes({&x})\n"
        ".NodeInputTd(2, ge::DT_BF16, ge::FORMAT_ND, ge::FORMAT_ND)\n"
        ".NodeAttrs({{\"axes\", AnyValue::CreateFrom<std::vector<int64_t>>({1, -1})},\n"
        "{\"epsilon\", AnyValue::CreateFrom<float>(0.25f)},\n"
        "{\"mode\", AnyValue::CreateFrom<std::string>(\"tanh\")},\n"
        "{\"keep\", AnyValue::CreateFrom<bool>(true)},\n"
        "{\"parts\", AnyValue::CreateFrom<int64_t>(unknown)}}).Build();\n";

private Q_SLOTS:
    void readsShapesDtypesAndAttributes()
    {
        const std::vector<tiling::Request> cases = casesIn(m_test);
        QCOMPARE(cases.size(), 1U);
        const tiling::Request& request = cases.front();
        QVERIFY(request.irInstances == std::vector<std::uint32_t>({1, 0, 1}));
        QVERIFY(request.inputs.at(0).shape == Shape({4, 16, 32}));
        QVERIFY(request.inputs.at(1).shape == Shape({32}));
        QVERIFY(request.inputs.at(1).dtype == Dtype::BFloat16);
        QVERIFY(request.outputs.at(0).shape == Shape({4, 16, 32}));
        const std::vector<tiling::Attribute> expected{{"axes", std::vector<std::int64_t>{1, -1}},
                                                      {"epsilon", 0.25},
                                                      {"mode", std::string("tanh")},
                                                      {"keep", true},
                                                      {"parts", std::int64_t{3}}};
        QVERIFY(request.attributes == expected);
    }

    void takesNoShapeFromAnEarlierTestForAParameter()
    {
        const std::string helper =
            "void run(gert::StorageShape& x, int unused) {\n"
            "gert::TilingContextFaker().InputShapes({&x}).OutputShapes({&x}).Build(); }";
        QCOMPARE(casesIn(m_test + helper).size(), 1U);
    }

    void readsATestThatIsCutAnywhere()
    {
        for (std::size_t length = 0; length < m_test.find(".OutputShapes"); ++length)
            QVERIFY(casesIn(m_test.substr(0, length)).empty());
        for (std::size_t length = m_test.find(".NodeInputTd"); length < m_test.size(); ++length)
            QCOMPARE(casesIn(m_test.substr(0, length)).size(), 1U);
    }
};

OPWRIGHT_TEST(WrittenCasesTest)

} // namespace opwright::test

#include "written_cases_test.moc"
