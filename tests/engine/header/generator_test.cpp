#include "header/generator.h"
#include "tests/support/test.h"

namespace opwright::test {

class HeaderGeneratorTest : public QObject
{
    Q_OBJECT

    static header::GeneratedHeader generated(const Scratch& scratch)
    {
        return header::generateFor(scratch.path(), {"*tilingdata.h"}).value();
    }

    static std::string macroStruct(const std::string& name, const std::string& fields)
    {
        return "BEGIN_TILING_DATA_DEF(" + name + ")\n" + fields + "\nEND_TILING_DATA_DEF;\n";
    }

private Q_SLOTS:
    void writesTheVendorsBytes()
    {
        const Scratch scratch;
        const std::string text = macroStruct(
            "PadTiling",
            "TILING_DATA_FIELD_DEF(size_t, a);\nTILING_DATA_FIELD_DEF_ARR(float, 2*0x4, b);");
        scratch.write("a/pad_tilingdata.h", text);
        scratch.write("b/copy_tilingdata.h", text);
        scratch.write("other_tiling.h", macroStruct("Other", ""));
        QCOMPARE(
            generated(scratch).text,
            "#ifndef __TIKCFW_KERNEL_TILING_H_\n#define __TIKCFW_KERNEL_TILING_H_\n\n"
            "#if defined(ASCENDC_CPU_DEBUG)\n#include <cstdint>\n#include <cstring>\n#endif\n\n"
            "namespace AscendC {\nnamespace tiling {\n#pragma pack(push, 8)\nstruct PadTiling {\n"
            "    size_t a = 0;\n    float b[2*0x4] = {};\n};\n#pragma pack(pop)\n"
            "} // namespace tiling\n} // namespace AscendC\n\n"
            "using AscendC::tiling::PadTiling;\n#endif\n");
    }

    void writesWhatWasMeant_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const char* fields, const char* expected) {
            QTest::newRow(name) << QByteArray(fields) << QByteArray(expected);
        };
        row("comments",
            "/* TILING_DATA_FIELD_DEF(int, x); */ TILING_DATA_FIELD_DEF(int, a); // f(x) \xD6\xD0",
            "int a = 0;");
        row("dead branch",
            "#if 0\nTILING_DATA_FIELD_DEF(int, x);\n#endif\nTILING_DATA_FIELD_DEF(\r\nint,\r\na)",
            "int a = 0;");
        row("named length", "TILING_DATA_FIELD_DEF_ARR(int, ROWS + 1, a);", "int a[7] = {};");
        row("macro length", "TILING_DATA_FIELD_DEF_ARR(int, SUM(2, 3), a);", "int a[5] = {};");
        row("enum", "TILING_DATA_FIELD_DEF(Mode, a);", "uint8_t a = 0;");
        row("plain struct", "TILING_DATA_FIELD_DEF_STRUCT(Plain, a);", "Plain a;");
    }
    void writesWhatWasMeant()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QByteArray, expected);
        const Scratch scratch;
        scratch.write(
            "t_tilingdata.h",
            "constexpr int ROWS = 6; enum class Mode : uint8_t {}; struct Plain { int p; };\n"
            "#define SUM(a, b) (a + b)\n"
                + macroStruct("T", fields.toStdString()));
        const header::GeneratedHeader header = generated(scratch);
        QVERIFY(header.diagnostics.empty());
        VERIFY_CONTAINS(header.text, "struct T {\n    " + expected.toStdString() + "\n};");
    }

    void definesBeforeUse()
    {
        const Scratch scratch;
        scratch.write("a_tilingdata.h",
                      macroStruct("Outer", "TILING_DATA_FIELD_DEF_STRUCT(Inner, i);"));
        scratch.write("z_tilingdata.h", macroStruct("Inner", "TILING_DATA_FIELD_DEF(int, x);"));
        const header::GeneratedHeader header = generated(scratch);
        QCOMPARE(header.structs, 2U);
        QVERIFY(header.text.rfind("struct Inner") < header.text.find("struct Outer"));
    }

    void reportsWhatCannotCompile()
    {
        const Scratch scratch;
        scratch.write(
            "a_tilingdata.h",
            macroStruct("A", "TILING_DATA_FIELD_DEF_STRUCT(Gone, g);")
                + macroStruct("B",
                              "TILING_DATA_FIELD_DEF(int, x); TILING_DATA_FIELD_DEF(int, x);"));
        scratch.write("b_tilingdata.h", macroStruct("B", "TILING_DATA_FIELD_DEF(long, x);"));
        const Diagnostics found = generated(scratch).diagnostics;
        QCOMPARE(found.size(), 3U);
        QCOMPARE(found[0].rule, "header-incomplete");
        QCOMPARE(found[1].rule, "header-field-twice");
        QCOMPARE(found[2].rule, "header-name-clash");
    }
};

OPWRIGHT_TEST(HeaderGeneratorTest)

} // namespace opwright::test

#include "generator_test.moc"
