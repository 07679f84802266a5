#include "tests/support/test.h"
#include "tiling/operator/building/compiler_output.h"
#include "tiling/operator/function.h"

#include <QFileInfo>

namespace opwright::test {
namespace {

namespace user = tiling::user;

constexpr std::string_view blocksSource = R"(#include "op_host/blocks.h"
static ge::graphStatus Tile(gert::TilingContext* context) { return context->SetBlockDim(blocks() + MORE); }
IMPL_OP_OPTILING(Blocks).Tiling(Tile);
)";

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
        QTEST(fileNames(user::findSources(scratch.path(), QTest::currentDataTag()).value().files),
              "files");
    }

    void refusesAFolderWithoutTiling()
    {
        const Scratch scratch;
        scratch.write("deep/op_host/a.cpp", "IMPL_OP_OPTILING(A)");
        QCOMPARE(user::loadOperator(scratch.path()).error().kind, Error::Kind::Input);
        QCOMPARE(user::loadOperator(scratch.path("absent")).error().kind, Error::Kind::Io);
        QCOMPARE(user::operatorFolderOf(scratch.path("deep/op_host/a.cpp")), scratch.path("deep"));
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
        const auto blockDim = [&] {
            const user::OperatorFunctionPtr function = user::loadOperator(folder).value().function;
            return function->plan(function->description().example, {}).value().blockDim.value();
        };
        const auto program = [&] {
            return user::Operator(folder).program("ascend910b", {}).value()->build.program;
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
        const user::Loaded broken = user::loadOperator(folder).value();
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
        const QByteArray former = qgetenv("CXX");
        qputenv("CXX", "no-such-compiler");
        const Result<user::Loaded> loaded = user::loadOperator(scratch.path());
        qputenv("CXX", former);
        VERIFY_CONTAINS(loaded.error().message.text(), "no-such-compiler");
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
        QTest::newRow("plain") << "error: expected ';' before '}' token" << "compile-error"
                               << "expected ';'";
    }
    void namesWhatIsMissing()
    {
        QFETCH(QString, error);
        QFETCH(QString, words);
        const Scratch scratch;
        const std::string path = scratch.write("a:b.cpp", "\n/* 行 */ wrong\n");
        const Diagnostics errors = user::compilerErrors(
            {.exitCode = 1,
             .err = path + ":2:11: " + error.toStdString() + "\n    2 | error: echo\n"},
            "/toolkit");
        QCOMPARE(errors.size(), 1U);
        QTEST(QString::fromStdString(errors[0].rule), "rule");
        VERIFY_CONTAINS(errors[0].message.text(), words.toStdString());
        QCOMPARE(errors[0].file(), path);
        QCOMPARE(errors[0].begin(), (Position{2, 9}));
    }

    void readsMakeRules()
    {
        QCOMPARE(user::prerequisitesIn("object: /a\\ b/c.cpp \\\n /d$$/e\\#.h\n"),
                 (std::vector<std::string>{"/a b/c.cpp", "/d$/e#.h"}));
        QVERIFY(user::prerequisitesIn("").empty());
    }
};

OPWRIGHT_TEST(BuildingTest)

} // namespace opwright::test

#include "building_test.moc"
