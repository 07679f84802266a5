#include "channel/infer.h"
#include "core/files.h"
#include "tests/support/test.h"

namespace opwright::test {

class SourceChannelTest : public QObject
{
    Q_OBJECT

    static channel::Verdict infer(const Source& source, channel::ChannelRequest request = {})
    {
        if (request.soc.name.empty())
            request.soc = findSoc("ascend910b").value();
        request.compiler.clear();
        return channel::inferChannel(source, request).value().verdict;
    }
    static channel::Verdict inferText(const std::string& text, channel::ChannelRequest request = {})
    {
        return infer(makeSource("k.cpp", text), std::move(request));
    }
    static std::string summary(const channel::Verdict& verdict)
    {
        return formatted("{} {}", channelName(verdict.channel), basisName(verdict.basis));
    }

private Q_SLOTS:
    void takesTheBestEvidence_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* code, const char* expected) {
            QTest::newRow(code) << QByteArray(expected);
        };
        row("KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIV_ONLY);", "vec declared");
        row("KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_MIX_AIV_1_0);", "vec declared");
        row("KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIC_ONLY); Add(a);", "cube declared");
        row("KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_MIX_AIC_1_0);", "cube declared");
        row("KERNEL_TASK_TYPE(3, KERNEL_TYPE_MIX_AIC_1_1);", "mix declared");
        row("KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_MIX_VECTOR_CORE); Add(a);", "vec api");
        row("ASCENDC_TPL_KERNEL_TYPE_SEL(ASCENDC_TPL_MIX_AIC_1_2)", "mix declared");
        row("__cube__ __global__ void k(GM_ADDR a) {}", "cube declared");
        row("__global__ __mix__(1, 2) void k(GM_ADDR a) {}", "mix declared");
        row("AscendC::KfcServer server;", "mix api");
        row("REGIST_MATMUL_OBJ(&pipe, workspace, mm);", "mix api");
        row("#define ASCENDC_CUBE_ONLY\nREGIST_MATMUL_OBJ(&pipe, workspace, mm);", "cube api");
        row("#if 0\n#define ASCENDC_CUBE_ONLY\n#endif\nREGIST_MATMUL_OBJ(&p, w, mm);", "mix api");
        row("AscendC::Mmad<float>(c, a, b); Add(a);", "mix api");
        row("TQue<TPosition::A1, 1> queue;", "cube api");
        row("int A1, Mmad; Add(a);", "vec api");
        row("/* Mmad(a); */ puts(\"Mmad(a)\"); // Mmad(a);\nAdd(a);", "vec api");
        row("#if 0\nMmad(a);\n#else\nAdd(a);\n#endif", "vec api");
        row("#if __CCE_AICORE__ == 220\nMmad(a);\n#else\nAdd(a);\n#endif", "mix api");
        row("void LoadData() {} void f() { LoadData(); tile.Mmad(); Add(a); }", "vec api");
        row("void LoadData() { AscendC::LoadData(a); }", "cube api");
        row("\xEF\xBB\xBF#if 0\r\nAdd(a);\r\n#endif\r\n// \xBE\xD8\r\nMmad(a);\r\n", "cube api");
        row("DataCopy(a, b, 8);", "vec default");
    }
    void takesTheBestEvidence()
    {
        QFETCH(QByteArray, expected);
        QCOMPARE(summary(inferText(QTest::currentDataTag())), expected.toStdString());
    }

    void answersByRuleWhereTheCodeDoesNotMatter()
    {
        QCOMPARE(summary(inferText("Add(a);", {.soc = *findSoc("Ascend910B")})), "mix soc");
        QCOMPARE(summary(inferText("Add(a);", {.soc = *findSoc("ascend910_93")})), "vec api");
        QCOMPARE(summary(inferText("Mmad(a);", {.method = channel::Method::Shipped})),
                 "vec shipped");
    }

    void takesCubeOnlyFromADefineAlone()
    {
        const auto with = [](const char* option) {
            return summary(
                inferText("REGIST_MATMUL_OBJ(&p, w, mm);", {.compilerOptions = {option}}));
        };
        QCOMPARE(with("-DASCENDC_CUBE_ONLY"), "cube api");
        QCOMPARE(with("-UASCENDC_CUBE_ONLY"), "mix api");
        QCOMPARE(with("-DNO_ASCENDC_CUBE_ONLY"), "mix api");
    }

    void givesATypeForEachTilingKey()
    {
        const auto verdict = inferText("KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIV_ONLY);\n"
                                       "KERNEL_TASK_TYPE(7, KERNEL_TYPE_AIC_ONLY);");
        QCOMPARE(summary(verdict), "mix declared");
        QCOMPARE(verdict.launchText(), "AIV_ONLY, AIC_ONLY");
        QCOMPARE(verdict.evidence.at(1).tilingKey, "7");
    }

    void warnsOfACubeCallInAVectorKernel()
    {
        const std::string code = "KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIV_ONLY);\nMmad(a);";
        const Diagnostic warning = inferText(code).diagnostics.at(0);
        QCOMPARE(warning.rule, "cube-in-vector-kernel");
        QCOMPARE(warning.begin().line, 2);
        QCOMPARE(summary(inferText(code, {.method = channel::Method::Api})), "cube api");
    }

    void warnsOfAFileThatIsNoKernel()
    {
        QCOMPARE(inferText("int main() {}").diagnostics.at(0).rule, "no-entry-function");
        QVERIFY(inferText("__global__ void k(int x) {}").diagnostics.empty());
    }

    void namesMissingIncludes()
    {
        const auto verdict =
            inferText("#include <cmath>\n#include \"kernel_operator.h\"\n#include \"gone.h\"\n");
        QCOMPARE(verdict.missingIncludes, std::vector<std::string>{"gone.h"});
        VERIFY_CONTAINS(verdict.reason.text(), "gone.h");
    }

    void followsIncludesAsTheBuildFlattensThem()
    {
        const Scratch tree;
        const std::string other =
            tree.write("nn/mul/op_kernel/mul.h", "#include \"../inc/c.h\"\nMmad(a);");
        tree.write("common/inc/op_kernel/c.h", "#include \"c.h\"\nAdd(a);");
        const auto verdict =
            infer(readSource(tree.write("math/add/op_kernel/k.cpp", "#include \"../mul/mul.h\""))
                      .value());
        QCOMPARE(summary(verdict), "mix api");
        QCOMPARE(verdict.evidence.at(0).source->path(), other);
        QCOMPARE(verdict.evidence.at(0).position().line, 2);
    }

    void heedsIncludeFoldersButNotTheSdksHeaders()
    {
        const Scratch folder;
        folder.write("kernel_operator.h", "Mmad(a);");
        folder.write("mine.h", "#if CUBE\nMmad(a);\n#endif\nAdd(a);");
        QCOMPARE(summary(inferText("#include \"kernel_operator.h\"\n#include <mine.h>",
                                   {.compilerOptions = {"-I", folder.path(), "-DCUBE=0"}})),
                 "vec api");
    }
};

OPWRIGHT_TEST(SourceChannelTest)

} // namespace opwright::test

#include "source_test.moc"
