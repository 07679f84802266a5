#include "build/compiler_output.h"
#include "build/host_spec.h"
#include "build/toolkit.h"
#include "runner/load.h"
#include "tests/support/test.h"

#include <QFileInfo>

namespace opwright::test {
namespace {

constexpr std::string_view blocksSource = R"(#include "op_host/blocks.h"
static ge::graphStatus Tile(gert::TilingContext* context) { return context->SetBlockDim(blocks() + MORE); }
IMPL_OP_OPTILING(Blocks).Tiling(Tile);
)";

/// A whole operator in one file, with all that the vendor's samples of that style call.
std::string wholeOperator(const std::string& name, const std::string& blocks)
{
    return "#define BLOCKS " + blocks + "\n#define NAME " + name + R"(
#include "register/device_op_impl_registry.h"
struct Info { uint32_t blocks; };
static ge::graphStatus Parse(gert::TilingParseContext* context) {
    context->GetCompiledInfo<Info>()->blocks = BLOCKS;
    return ge::GRAPH_SUCCESS;
}
static ge::graphStatus Tile(gert::TilingContext* context) {
    return context->SetBlockDim(context->GetCompileInfo<Info>()->blocks);
}
static ge::graphStatus InferRange(gert::InferShapeRangeContext* context) {
    *context->GetOutputShapeRange(0) = *context->GetInputShapeRange(0);
    return ge::GRAPH_SUCCESS;
}
DEVICE_IMPL_OP_OPTILING(NAME).Tiling(Tile);
struct NAME : ops::OpDef {
    explicit NAME(const char* name) : OpDef(name) {
        SetInferShapeRange(InferRange);
        ops::OpAICoreConfig config;
        config.AsyncFlag(true).RangeLimitValue("limited");
        AICore().SetTiling(Tile).SetTilingParse(Parse).AddConfig("ascend910b", config);
    }
};
OP_ADD()"
        + name + ", Info);\n";
}

std::uint32_t exampleBlockDim(const runner::Loaded& loaded)
{
    return loaded.function->plan(loaded.function->description().example, {})
        .value()
        .blockDim.value();
}

/// With CXX set to `compiler` for this call.
Result<runner::Loaded> loadWith(const char* compiler, const std::string& path)
{
    const ScopedVariable chosen("CXX", compiler);
    return runner::loadOperator(path);
}

QString fileNames(const std::vector<std::string>& paths)
{
    QStringList names;
    for (const std::string& path : paths)
        names.push_back(QFileInfo(QString::fromStdString(path)).fileName());
    return names.join(u' ');
}

} // namespace

class BuildingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void choosesTheSourcesOfTheChip_data()
    {
        QTest::addColumn<QString>("files");
        QTest::newRow("ascend910b") << "old.cpp op_def.cpp";
        QTest::newRow("ascend950") << "new.cpp op_def.cpp";
        QTest::newRow("ascend310") << "old.cpp op_def.cpp";
    }
    void choosesTheSourcesOfTheChip()
    {
        const Scratch scratch;
        scratch.write("op_host/arch22/old.cpp", "IMPL_OP_OPTILING(A)");
        scratch.write("op_host/arch35/new.cpp", "IMPL_OP_OPTILING(A)");
        scratch.write("op_host/op_def.cpp", "OP_ADD(A)");
        scratch.write("op_host/op_infershape.cpp", "IMPL_OP_INFERSHAPE(A)");
        scratch.write("op_host/op_api/launch.cpp", "");
        QTEST(fileNames(build::hostSpec(scratch.path(), QTest::currentDataTag()).value().sources),
              "files");
    }

    void refusesAFolderWithoutTiling()
    {
        const Scratch scratch;
        scratch.write("deep/op_host/a.cpp", "IMPL_OP_OPTILING(A)");
        QCOMPARE(runner::loadOperator(scratch.path()).error().kind, Error::Kind::Input);
        QCOMPARE(runner::loadOperator(scratch.path("absent")).error().kind, Error::Kind::Io);
        scratch.write("group/other/op_host/b.cpp", "IMPL_OP_OPTILING(B)");
        VERIFY_CONTAINS(runner::loadOperator(scratch.path()).error().message.text(),
                        "(2): deep, group/other");
    }

    void takesTheTilingThatADependencyRegistersForIt()
    {
        const Scratch scratch;
        scratch.write("norm/plain/op_host/tiling.cpp", R"(#include "register/op_impl_registry.h"
static ge::graphStatus Three(gert::TilingContext* context) { return context->SetBlockDim(3); }
static ge::graphStatus Five(gert::TilingContext* context) { return context->SetBlockDim(5); }
IMPL_OP_OPTILING(Another).Tiling(Three);
IMPL_OP_OPTILING(InPlace).Tiling(Five);
)");
        scratch.write("norm/plain/op_host/shapes.cpp", R"(#include "register/op_impl_registry.h"
static ge::graphStatus InferShape(gert::InferShapeContext* context) {
    *context->GetOutputShape(0) = {7};
    return ge::GRAPH_SUCCESS;
}
IMPL_OP_INFERSHAPE(InPlace).InferShape(InferShape);
)");
        scratch.write("norm/in_place/op_host/def.cpp", R"(#include "register/op_def_registry.h"
struct InPlace : ops::OpDef {
    explicit InPlace(const char* name) : OpDef(name) {
        Input("x").DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        Output("y").DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        Output("x").DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        AICore().AddConfig("ascend910b");
    }
};
OP_ADD(InPlace);
)");
        const std::string folder = scratch.path("norm/in_place");
        VERIFY_CONTAINS(runner::loadOperator(folder).error().message.text(), "registers a tiling");

        scratch.write("norm/in_place/CMakeLists.txt",
                      "add_modules_sources(OPTYPE in_place DEPENDENCIES plain)");
        const runner::Loaded loaded = runner::loadOperator(folder).value();
        QCOMPARE(loaded.opTypes, std::vector<std::string>{"InPlace"});
        const tiling::Request& example = loaded.function->description().example;
        const tiling::Plan plan = loaded.function->plan(example, {}).value();
        QCOMPARE(plan.blockDim, 5U);
        QCOMPARE(plan.outputs.at(0).shape, Shape{7});
        // Inference leaves this one unset, and it is the input.
        QCOMPARE(plan.outputs.at(1).shape, example.inputs.at(0).shape);
    }

    void takesASelectionOfKeysAsLooselyAsTheVendorsHostBuild()
    {
        const Scratch scratch;
        scratch.write("op_host/a.cpp",
                      R"(#include "ascendc/host_api/tiling/template_argument.h"
ASCENDC_TPL_ARGS_DECL(A, ASCENDC_TPL_BOOL_DECL(low, 0, 1), ASCENDC_TPL_BOOL_DECL(high, 0, 1));
ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_BOOL_SEL(low, 1)), ASCENDC_TPL_BOOL_SEL(high, 0, 1))
)"
                          + withReplaced(wholeOperator("A", "1"),
                                         "context->GetCompileInfo<Info>()->blocks",
                                         "GET_TPL_TILING_KEY(1, 1)"));
        QCOMPARE(exampleBlockDim(runner::loadOperator(scratch.path()).value()), 3U);
    }

    void findsCommonCodeAndCachesByContent()
    {
        const Scratch scratch;
        const std::string folder = scratch.path("my tree/math/blocks");
        const auto setMore = [&](const std::string& more) {
            return scratch.write("my tree/common/inc/op_host/blocks.h",
                                 "int blocks();\n#define MORE " + more + '\n');
        };
        scratch.write("my tree/math/blocks/op_host/tiling.cpp", blocksSource);
        scratch.write("my tree/common/inc/op_host/blocks.cpp", "int blocks() { return 3; }");
        const auto blockDim = [&] { return exampleBlockDim(runner::loadOperator(folder).value()); };
        const auto program = [&] {
            return runner::Operator(folder).program("ascend910b", {}).value()->build.program;
        };

        const std::string header = setMore("1");
        QCOMPARE(blockDim(), 4U);
        const std::string first = program();
        const QDateTime built = QFileInfo(QString::fromStdString(first)).birthTime();
        setMore("2");
        QCOMPARE(blockDim(), 5U);
        setMore("1");
        QCOMPARE(program(), first);
        QCOMPARE(QFileInfo(QString::fromStdString(first)).birthTime(), built);

        setMore("nothing");
        const runner::Loaded broken = runner::loadOperator(folder).value();
        QVERIFY(!broken.function);
        QCOMPARE(broken.diagnostics.at(0).rule, "compile-error");
        VERIFY_CONTAINS(broken.diagnostics.at(0).message.text(), "nothing");
        QVERIFY(broken.diagnostics.at(0).begin().line == 2);
        QVERIFY(std::ranges::count(broken.files, header) == 1);
    }

    void saysThatTheCompilerIsMissing()
    {
        const Scratch scratch;
        scratch.write("tiling.cpp", blocksSource);
        VERIFY_CONTAINS(loadWith("no-such-compiler", scratch.path()).error().message.text(),
                        "no-such-compiler");
    }

    void namesAHeaderInUtf16()
    {
        const Scratch scratch;
        scratch.write("a.cpp", "#include \"wide.h\"\n" + wholeOperator("A", "1"));
        scratch.write("wide.h", std::string("\xFF\xFEx\0;\0", 6));
        const Diagnostics errors = runner::loadOperator(scratch.path()).value().diagnostics;
        QCOMPARE(errors.size(), 1U);
        VERIFY_CONTAINS(errors[0].message.text(), "wide.h is UTF-16");
    }

    void blamesAFullDiskAndNotTheSource()
    {
        const Scratch scratch;
        const Result<ProcessOutcome> outcome = build::runCompiler(
            {"sh", "-c", "echo 'Fatal error: a.o: No space left on device' >&2; exit 1"},
            scratch.path("a.o"), {});
        QCOMPARE(outcome.error().kind, Error::Kind::Io);
        VERIFY_CONTAINS(outcome.error().message.text(), "OPWRIGHT_CACHE");
    }

    void takesACompilerWithOptions()
    {
        const Scratch scratch;
        scratch.write("a.cpp", wholeOperator("A", "GIVEN"));
        QCOMPARE(exampleBlockDim(loadWith("c++  -DGIVEN=7", scratch.path()).value()), 7U);
    }

    void runsEachOperatorOfAProject()
    {
        const Scratch scratch;
        scratch.write("op_host/a.cpp", wholeOperator("A", "3"));
        const std::string cube =
            scratch.write("op_host/b.cpp", wholeOperator("B", "sizeof(TCubeTiling)"));
        const std::string third = scratch.write("op_host/c.cpp", wholeOperator("C", "5"));

        const runner::Loaded first = runner::loadOperator(scratch.path()).value();
        QCOMPARE(first.opTypes, (std::vector<std::string>{"A", "C"}));
        QCOMPARE(exampleBlockDim(first), 3U);
        QCOMPARE(first.diagnostics.at(0).severity, Severity::Warning);
        VERIFY_CONTAINS(first.diagnostics.at(0).message.text(), "b.cpp is left out");

        const runner::Loaded chosen = runner::loadOperator(third).value();
        QCOMPARE(exampleBlockDim(chosen), 5U);
        QCOMPARE(chosen.files.front(), third);
        QCOMPARE(exampleBlockDim(runner::loadOperator(third, "A").value()), 3U);

        const runner::Loaded absent = runner::loadOperator(cube).value();
        QVERIFY(!absent.function);
        QCOMPARE(absent.diagnostics.at(0).rule, "needs-sdk");
    }

    void saysHowToGetPastAScratchQuery()
    {
        const Scratch scratch;
        const std::string query = "AscendC::GetCosMaxMinTmpSize(1)";
        scratch.write("a.cpp", wholeOperator("A", query));
        const Diagnostics remarks = runner::loadOperator(scratch.path()).value().diagnostics;
        QCOMPARE(remarks.size(), 1U);
        QCOMPARE(remarks[0].rule, "needs-sdk");
        QCOMPARE(remarks[0].begin().line, 6);
        VERIFY_CONTAINS(remarks[0].message.text(), "#ifdef OPWRIGHT_STANDIN");

        scratch.write("a.cpp",
                      "#ifdef OPWRIGHT_STANDIN\n#define SIZE 9\n#else\n#define SIZE " + query
                          + "\n#endif\n" + wholeOperator("A", "SIZE"));
        QCOMPARE(exampleBlockDim(runner::loadOperator(scratch.path()).value()), 9U);
    }

    void buildsWithTheOldAbiAndBesideCodeForADevice()
    {
        const Scratch scratch;
        scratch.write(
            "op_host/a.cpp",
            wholeOperator("A", "std::stoi(Ops::Base::ToString(gert::Shape{6}).substr(1))"));
        scratch.write("op_host/launch.cpp", "#include <acl/acl.h>");
        scratch.write("CMakeLists.txt", "add_compile_definitions(_GLIBCXX_USE_CXX11_ABI=0)");
        QCOMPARE(exampleBlockDim(runner::loadOperator(scratch.path()).value()), 6U);
    }

    void dropsTheDriversRemarkOnTheLinker()
    {
        const Diagnostics errors =
            build::compilerErrors({.exitCode = 1,
                                   .err = "/usr/bin/ld: a.cpp:3: undefined reference to `f()'\n"
                                          "clang: error: linker command failed with exit code 1\n"
                                          "collect2: error: ld returned 1 exit status\n"},
                                  "/toolkit");
        QCOMPARE(errors.size(), 1U);
        VERIFY_CONTAINS(errors[0].message.text(), "'f()' is declared, but no source");
    }

    void namesWhatIsMissing_data()
    {
        QTest::addColumn<QString>("error");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("words");
        QTest::newRow("atvoss") << "fatal error: atvoss/util/dag.h: No such file or directory"
                                << "needs-sdk" << "'atvoss/util/dag.h'";
        QTest::newRow("clang") << "fatal error: 'atvoss/util/dag.h' file not found" << "needs-sdk"
                               << "'atvoss/util/dag.h'";
        QTest::newRow("matmul") << "error: 'TCubeTiling' does not name a type" << "needs-sdk"
                                << "matmul tiling";
        QTest::newRow("scratch") << "error: 'GetSortMaxMinTmpSize' is not a member of 'AscendC'"
                                 << "needs-sdk" << "query 'GetSortMaxMinTmpSize'";
        QTest::newRow("header") << "fatal error: mine.h: No such file or directory"
                                << "missing-header" << "'mine.h'";
        QTest::newRow("device") << "fatal error: acl/acl.h: No such file or directory"
                                << "needs-sdk" << "'acl/acl.h' is a part of the SDK";
        QTest::newRow("plain") << "error: expected ';' before '}' token" << "compile-error"
                               << "expected ';'";
    }
    void namesWhatIsMissing()
    {
        QFETCH(QString, error);
        QFETCH(QString, words);
        const Scratch scratch;
        const std::string path = scratch.write("a:b.cpp", "\n/* 行 */ wrong\n");
        const Diagnostics errors = build::compilerErrors(
            {.exitCode = 1,
             .err = path + ":2:11: " + error.toStdString() + "\n    2 | error: echo\n"},
            "/toolkit");
        QCOMPARE(errors.size(), 1U);
        QTEST(QString::fromStdString(errors[0].rule), "rule");
        VERIFY_CONTAINS(errors[0].message.text(), words.toStdString());
        QCOMPARE(errors[0].file(), path);
        QCOMPARE(errors[0].begin(), (Position{2, 9}));
    }
};

OPWRIGHT_TEST(BuildingTest)

} // namespace opwright::test

#include "building_test.moc"
