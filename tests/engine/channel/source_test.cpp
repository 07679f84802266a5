#include "channel/infer.h"
#include "channel/survey.h"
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
        row("#if __CCE_AICORE__ == 220\nMmad(a);\n#else\nAdd(a);\n#endif", "cube api");
        row("#if __CCE_AICORE__ == 310\nMmad(a);\n#else\nAdd(a);\n#endif", "vec api");
        row("#if __NPU_ARCH__ == 3510 || defined(__DAV_M200__)\nMmad(a);\n#endif", "vec default");
        row("#ifdef __CCE_KT_TEST__\nMmad(a);\n#endif\nAdd(a);", "vec api");
        row("#if ORIG_DTYPE_X == DT_INT8\nMmad(a);\n#else\nAdd(a);\n#endif", "mix api");
        row("#ifdef __DAV_C220_CUBE__\nmad(c);\n#elif __DAV_C220_VEC__\nvadd(z);\n#endif",
            "mix api");
        row("#if __DAV_CUBE__\n#elif __DAV_VEC__\nvconv_f162f32(z);\n#else\nmad(c);\n#endif",
            "vec api");
        row("copy_gm_to_cbuf_multi_nd2nz_b16(a); int vmax = 0;", "cube api");
        row("int mad(int a); int b = mad(1); Add(a);", "vec api");
        row("namespace ac = ::AscendC; ac::Mmad(a); mine::Add(a);", "cube api");
        row("void f() { ::Mmad(a); Tile<4>::Add(a); }", "cube api");
        row("AscendC::Inner::Mmad(a);", "cube api");
        row("using Place = AscendC::TPosition; TBuf<Place::A2> b;", "cube api");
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

    void readsAFileOfAnotherChipForThatChip()
    {
        const std::string code =
            "#if __NPU_ARCH__ == 3510\n__global__ void k() { Mmad(a); }\n#endif";
        QCOMPARE(summary(inferText(code)), "cube api");
        VERIFY_CONTAINS(inferText(code).evidence.back().message.text(), "not for ascend910b");

        const Scratch tree;
        const auto at = [&](const char* name) {
            return summary(infer(*readSource(tree.write(
                name, "__global__ void k() {\n#if __NPU_ARCH__ == 3510\nMmad(a);\n#endif\n}"))));
        };
        QCOMPARE(at("op/op_kernel/arch35/k.cpp"), "cube api");
        QCOMPARE(at("arch35/op/op_kernel/k.cpp"), "vec default");
    }

    void infersTheCodeThatDeclaresNothing()
    {
        const std::string helpers = "struct Scale { void Run() { Muls(z); } };\n"
                                    "__global__ __cube__ void first() { Mmad(c); }\n";
        const auto entries = inferText(helpers + "__global__ void second() { Scale().Run(); }");
        QCOMPARE(summary(entries), "mix api");
        QCOMPARE(entries.launchText(), "AIC_ONLY, AIV_ONLY");
        QVERIFY(entries.diagnostics.empty());
        QCOMPARE(summary(inferText(helpers + "__global__ void second() { Fixpipe(c); }")),
                 "cube declared");

        const std::string keyed =
            "__global__ void k() { KERNEL_TASK_TYPE(1UL, KERNEL_TYPE_AIC_ONLY);\n"
            "if (TILING_KEY_IS(1)) Mmad(c);\n"
            "else if (TILING_KEY_IS(2)) { Add(z); } }";
        const auto keys = inferText(keyed);
        QCOMPARE(summary(keys), "mix api");
        QCOMPARE(keys.diagnostics.size(), 1U);
        QCOMPARE(keys.diagnostics[0].rule, "key-without-kernel-type");
        QCOMPARE(keys.diagnostics[0].begin().line, 3);
        const auto whole = inferText(
            withReplaced(keyed, "if (", "KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIC_ONLY); if ("));
        QCOMPARE(summary(whole), "cube declared");
        QVERIFY(whole.diagnostics.empty());
    }

    void surveysUnsavedText()
    {
        const Scratch tree;
        tree.write("op/op_kernel/k.cpp", "#include \"k.h\"\n__global__ void k() {}");
        tree.write("op/build_out/k.cpp", "__global__ void copy() {}");
        channel::ChannelRequest request{.soc = defaultSoc(), .compiler = {}};
        request.snapshot.overlay(makeSource(tree.write("op/op_kernel/k.h", "Add(z);"), "Mmad(c);"));
        const channel::Survey survey = channel::surveyTree(tree::walk(tree.path()), request);
        QCOMPARE(survey.rows.size(), 1U);
        QCOMPARE(summary(survey.rows[0].verdict.value()), "cube api");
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
