#include "runner/test_text.h"
#include "runner/unit_tests/test_cases.h"
#include "tests/support/mirror_operator.h"
#include "tiling/request_json.h"

namespace opwright::test {

class TestTextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCopiedTestIsReadAsTheSameCase()
    {
        tiling::Request request{
            .inputs = {{{2, 3}, Dtype::BFloat16, "NCHW", Shape{6}},
                       {{}, Dtype::Float32},
                       {.shape = {2}, .dtype = Dtype::Int8, .constBytes = "\x01\xff"}},
            .outputs = {{{6}, Dtype::Float64}},
            .attributes = {{"least", std::numeric_limits<std::int64_t>::min()},
                           {"alpha", 2.0},
                           {"on", true},
                           {"mode", std::string("a\"); exit(1); //\\\n")},
                           {"flags", std::vector<bool>{true, false}},
                           {"pads", std::vector<std::vector<std::int64_t>>{{1, 2}, {3}}}},
            .soc = defaultSoc(),
            .opType = "Mirror",
            .irInstances = {2, 1}};
        request.soc.cores = 7;
        const tiling::Plan plan{.ok = true,
                                .tilingKey = 10'000'000'000'000'000'009U,
                                .workspaces = {32},
                                .tilingData = std::string("\x05\0\0\0\0\0\0\0", 8)};
        const Scratch scratch;
        const std::string folder = writeMirrorOperator(scratch, "mirror");
        scratch.write("mirror/tests/ut/op_host/test_mirror_tiling.cpp",
                      "#include <gtest/gtest.h>\n#include <tiling_case_executor.h>\n"
                          + runner::unitTestText("Mirror", request, plan));

        const runner::TestCases read = runner::readTestCases(folder, {}).value();
        QVERIFY2(read.unread.empty(),
                 read.unread.empty() ? "" : read.unread.front().message.text().c_str());
        QCOMPARE(compactJson(toJson(read.cases.at(0).request)), compactJson(toJson(request)));
        const Json& expect = read.cases.at(0).expect;
        QCOMPARE(expect.at("tilingKey").dump(), "10000000000000000009");
        QCOMPARE(expect.at("tilingData").get<std::string>(), "5 ");
        QCOMPARE(expect.at("workspaces").dump(), "[32]");
    }

    void followsTheTestsBesideIt()
    {
        const tiling::Request request{
            .inputs = {{{8}}}, .attributes = {{"dim", std::int64_t{1}}}, .soc = defaultSoc()};
        const std::string text =
            runner::unitTestText("Abs", request, {},
                                 "TEST_F( AbsSuite, one)\r\n{\r\n  optiling::AbsCompileInfo "
                                 "compileInfo = {64, 1};\r\n  Ops::NN::AnyValue value;");
        VERIFY_CONTAINS(text,
                        "TEST_F(AbsSuite, case_float32_8)\n{\n    optiling::AbsCompileInfo "
                        "compileInfo = {64, 1};\n");
        VERIFY_CONTAINS(text, "Ops::NN::AnyValue::CreateFrom<int64_t>(1)");
        VERIFY_CONTAINS(text, "ExecuteTestCase(para, ge::GRAPH_FAILED);");
    }
};

OPWRIGHT_TEST(TestTextTest)

} // namespace opwright::test

#include "test_text_test.moc"
