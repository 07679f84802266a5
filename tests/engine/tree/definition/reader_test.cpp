#include "core/text.h"
#include "cpp/preprocessor.h"
#include "tests/support/blend_operator.h"
#include "tests/support/test.h"
#include "tree/definition/ini_text.h"
#include "tree/definition/reader.h"
#include "tree/definition/signature.h"

namespace opwright::test {

class DefinitionReaderTest : public QObject
{
    Q_OBJECT

    static tree::Definition read(const std::string& text)
    {
        const cpp::Unit unit = cpp::preprocess(makeSource("/none/a_def.cpp", text),
                                               {.unknownMacros = cpp::UnknownMacros::KeepBranches});
        return tree::readDefinitions(unit.tokens).at(0);
    }

    static tree::Definition readBody(std::string_view body, std::string_view before = {})
    {
        return read(formatted("{}\nclass A : public OpDef {{ public: A(const char* name) : "
                              "OpDef(name) {{\n{}\n}} }};\nOP_ADD(A);",
                              before, body));
    }

    static std::string combinationsText(const tree::Definition& definition,
                                        const tree::ChipConfig* config)
    {
        const tree::Signature signature = tree::signatureOf(definition, config);
        std::vector<std::string> texts;
        while (texts.size() < signature.combinations)
            texts.push_back(tree::combinationText(signature, texts.size()));
        return joined(texts, "; ");
    }

private Q_SLOTS:
    void readsEachWayOfWriting_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("combinations");
        const auto row = [](const char* name, const char* before, const char* body,
                            const char* combinations = "x int8; x bool") {
            QTest::newRow(name) << QByteArray(before) << QByteArray(body)
                                << QByteArray(combinations);
        };
        row("named list",
            "static const std::vector<ge::DataType> types = {ge::DT_INT8, ge::DT_BOOL};",
            "this->Input(\"x\").DataType(types);");
        row("macro", "#define TYPES {DT_INT8, DT_BOOL}", "Input(\"x\").DataType(TYPES);");
        row("reference", "", "auto& x = Input(\"x\"); x.DataType({DT_INT8, DT_BOOL});");
        row("helper",
            "void add(OpDef& op, const char* n) { op.Input(n).DataType({DT_INT8, DT_BOOL}); }",
            "add(*this, \"x\");");
        row("lambda", "",
            "auto add = [this](const char* n) { this->Input(n).DataType({DT_INT8, DT_BOOL}); }; "
            "add(\"x\");");
        row("filled list", "",
            "std::vector<ge::DataType> t; for (int i = 0; i < 2; ++i) "
            "t.push_back(i == 0 ? DT_INT8 : DT_BOOL); Input(\"x\").DataType(t);");
        row("operators as words", "",
            "const int n = 2; Input(\"x\").DataType({n > 1 and n < 3 ? DT_INT8 : DT_INT32, "
            "n < 1 or n > 2 ? DT_INT32 : DT_BOOL});");
        row("repeated item", "",
            "std::vector<ge::DataType> t{2, ge::DT_INT8}; Input(\"x\").DataType(t);",
            "x int8; x int8");
        row("loop over names", "",
            "for (const char* n : {\"a\", \"b\"}) Input(n).DataType({DT_INT8});", "a int8, b int8");
        row("dead branch", "",
            "#if 0\nInput(\"a\");\n#endif\n// Input(\"b\");\nInput(\"x\").DataType({DT_INT8, "
            "DT_BOOL});");
        row("follow", "",
            "Input(\"x\").DataType({DT_INT8}).Format({FORMAT_NCHW}); Output(\"y\").Follow(\"x\");",
            "x int8 NCHW, y int8 NCHW");
        row("lists that multiply", "",
            "Input(\"x\").DataType({DT_INT8, DT_BOOL}); Input(\"i\").DataTypeList({DT_INT32, "
            "DT_INT64});",
            "x int8, i int32; x int8, i int64; x bool, i int32; x bool, i int64");
    }
    void readsEachWayOfWriting()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, body);
        QFETCH(QByteArray, combinations);
        const tree::Definition definition = readBody(body.toStdString(), before.toStdString());
        QVERIFY(definition.complete());
        QCOMPARE(combinationsText(definition, nullptr), combinations.toStdString());
    }

    void mergesAChipsConfig()
    {
        const tree::Definition definition = readBody(
            "Input(\"x\").DataType({DT_INT8}); Output(\"y\").DataType({DT_INT8}); OpAICoreConfig c;"
            "AICore().AddConfig(\"ascend910b\", c); c.Output(\"y\").DataType({DT_BOOL}); "
            "AICore().AddConfig(\"ascend950\", c);");
        QCOMPARE(combinationsText(definition, tree::configFor(definition, "ascend910b")),
                 "x int8, y int8");
        QCOMPARE(combinationsText(definition, tree::configFor(definition, "ascend950")),
                 "x int8, y bool");
    }

    void readsAnAliasAndAnAicpuDefinition()
    {
        const tree::Definition definition =
            read("struct B : OpDef { B(const char* n) : OpDef(n) { Input(\"x\"); "
                 "AICPU().ExtendCfgInfo(\"a\", \"b\"); } };"
                 "using A = B; OP_ADD(A);");
        QVERIFY(definition.complete() && definition.isAicpuOnly());
        QCOMPARE(definition.opType.text, "A");
    }

    void whatCannotBeReadIsUnknown()
    {
        const tree::Definition list =
            readBody("Input(\"x\").DataType(typesFromElsewhere); Output(\"y\");");
        QVERIFY(!list.complete() && list.hasAllNames && !list.inputs.at(0).dtypes.known);
        for (const char* body : {"declareMore(*this);", "if (getenv(\"A\")) Input(\"x\");",
                                 "#ifdef WIDE\nInput(\"x\");\n#endif", "while (true) {}", "f();",
                                 "std::vector<int> v(1000000000000, 1);"}) {
            const tree::Definition definition = readBody(body, "void f() { f(); }");
            QVERIFY2(!definition.complete() && !definition.hasAllNames, body);
            QVERIFY(!tree::iniText(definition, {}));
        }
    }

    void laterChipsGetTheLaterBuildsSettings()
    {
        const auto iniWith = [](std::string_view setting) {
            const tree::Definition definition =
                readBody(formatted("Input(\"x\").DataType({{DT_INT8}}); OpAICoreConfig c; {} "
                                   "AICore().AddConfig(\"ascend950\", c);",
                                   setting));
            return tree::iniText(definition, definition.configs.at(0)).value();
        };
        VERIFY_CONTAINS(iniWith(""), "prebuildPattern.value=Opaque\ncoreType.value=AiCore\nopFile");
        VERIFY_CONTAINS(iniWith("c.ExtendCfgInfo(\"jitCompile.flag\", \"a\");"),
                        "prebuildPattern.value=Opaque\nopFile");
    }

    void writesTheVendorsIni()
    {
        const tree::Definition definition = read(blend::definition);
        QCOMPARE(
            tree::iniText(definition, definition.configs.at(0)).value(),
            "[Blend]\n"
            "input0.name=x\ninput0.dtype=float16,float32\ninput0.format=ND,ND\n"
            "input0.unknownshape_format=ND,ND\ninput0.shape=all\ninput0.paramType=required\n"
            "input1.name=mask\ninput1.dtype=bool,bool\ninput1.format=ND,ND\n"
            "input1.shape=all\ninput1.paramType=optional\n"
            "output0.name=y\noutput0.dtype=float16,float32\noutput0.format=ND,ND\n"
            "output0.shape=all\noutput0.paramType=required\n"
            "attr.list=axis,epsilon\n"
            "attr_axis.type=int\nattr_axis.value=all\nattr_axis.paramType=required\n"
            "attr_epsilon.type=float\nattr_epsilon.value=all\nattr_epsilon.paramType=optional\n"
            "attr_epsilon.defaultValue=0.5\n"
            "dynamicCompileStatic.flag=true\ndynamicFormat.flag=true\n"
            "dynamicRankSupport.flag=true\ndynamicShapeSupport.flag=true\n"
            "needCheckSupport.flag=false\nprecision_reduce.flag=true\n"
            "opFile.value=blend\nopInterface.value=blend\n");
    }
};
OPWRIGHT_TEST(DefinitionReaderTest)

} // namespace opwright::test

#include "reader_test.moc"
