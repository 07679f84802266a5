#include "layout/rows.h"
#include "tests/engine/layout/layout_fixture.h"
#include "tests/support/test.h"

namespace opwright::test {

class StructReadingTest : public QObject
{
    Q_OBJECT

    using Rule = layout::Rule;

    static void row(const char* name, const std::string& source, const char* expected)
    {
        QTest::newRow(name) << QByteArray::fromStdString(source) << QByteArray(expected);
    }

private Q_SLOTS:
    void plain_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("expected");
        row("initialisers", "struct T { int8_t a = 1, b{2}; unsigned long long c[2] = {1, 2}; };",
            "24/8 a:0:1 b:1:1 c:8:16");
        row("methods",
            "class T { public: T() : a{1}, b(2) {} __aicore__ inline int f() const { return a; }\n"
            "bool operator<(const T&) const; static constexpr int N = 3; static int s; private: "
            "int a; short b[N]; };",
            "12/4 a:0:4 b:4:6");
        row("vendor's attribute",
            "#define __aicore__ [aicore]\nstruct T { __aicore__ T() {} int a; };", "4/4 a:0:4");
        row("namespaces",
            "constexpr int N = 1; namespace a { constexpr int N = 2; namespace b { const int M = N "
            "+ ::N; } }\n"
            "using namespace a::b; struct T { char x[M], y[a::N]; };",
            "5/1 x:0:3 y:3:2");
        row("a later namesake",
            "constexpr int N = 1; namespace a { struct T { char x[N]; }; constexpr int N = 2; }",
            "1/1 x:0:1");
        row("computed lengths",
            "constexpr int up(int a, int b) { return (a + b - 1) / b; } enum class K { A = 2, B, "
            "Count };\n"
            "struct T { char a[up(9, 4)]; char b[static_cast<size_t>(K::Count)]; char "
            "c[sizeof(int64_t) / 4][(uint8_t)259]; };",
            "13/1 a:0:3 b:3:4 c:7:6");
        row("enums",
            "enum A { X }; enum class B : uint8_t { Y }; enum C { Z = 1LL << 40 }; struct T { B b; "
            "A a; C c; };",
            "16/8 b:0:1 a:4:4 c:8:8");
        row("aliases",
            "typedef struct { short s[3]; } S; using V = S[2]; struct T { V v; std::array<int, 2> "
            "a; };",
            "20/4 v:0:12 a:12:8");
        row("pointers", "struct T { char c; __gm__ Unknown *p; int *q, r; void (*f)(int); };",
            "40/8 c:0:1 p:8:8 q:16:8 r:24:4 f:32:8");
        row("pack",
            "#pragma pack(push, 2)\n#pragma pack(push, 1)\n#pragma pack(pop)\nstruct T { char a; "
            "long b; };\n#pragma pack(pop)",
            "10/2 a:0:1 b:2:8");
        row("alignas for two", "struct T { char a; alignas(8) char b, c; };",
            "24/8 a:0:1 b:8:1 c:16:1");
        row("packed attribute", "struct T { char a; int b; } __attribute__((packed));",
            "5/1 a:0:1 b:1:4");
        row("plain base", "struct B { long a; char b; }; struct T : B { char c; };",
            "24/8 a:0:8 b:8:1 c:16:1");
        row("tail padding", "struct B { long a = 0; char b; }; struct T : public B { char c; };",
            "16/8 a:0:8 b:8:1 c:9:1");
        row("templates",
            "template <int N, class E = short> struct V { E e[N]; }; struct T { V<3> a; V<2, V<1, "
            "char>> b; };",
            "8/2 a:0:6 b:6:2");
        row("nested", "struct T { struct I { int x; char y; } i[2]; enum { N = 2 }; char c[N]; };",
            "20/4 i:0:16 c:16:2");
        row("a value over lines",
            "struct T { int a = 1 +\n N, b = (int)\n M; bool c = X\n and Y; };",
            "12/4 a:0:4 b:4:4 c:8:1");
        row("empty", "struct T {};", "1/1");
        row("union", "union T { char a[5]; int b; };", "8/4 a:0:5 b:0:4");
        row("anonymous union", "struct T { char c; union { int a; long b; }; char d; };",
            "24/8 c:0:1 a:8:4 b:8:8 d:16:1");
        row("bit-fields", "struct T { int a : 3, b : 7; int : 0; char c : 1; short d : 16; };",
            "8/4 a:0:1 b:0:2 c:4:1 d:6:2");
        row("the compiler's macro",
            "#ifdef __GNUC__\n#define PACKED __attribute__((packed))\n#else\n#define PACKED\n"
            "#endif\nstruct T { char a; long b; } PACKED;",
            "9/1 a:0:1 b:1:8");
        row("the target's macros",
            "#include <cstdint>\nstruct T {\n#if defined(__x86_64__) || defined(__aarch64__)\n"
            "char a;\n#endif\n#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__\nlong b;\n#endif\n"
            "#if SIZE_MAX > 0xFFFFFFFF && __has_include(<cstdint>)\nchar c;\n#endif\n};",
            "2/1 a:0:1 c:1:1");
        row("a missing include that changes nothing",
            "#include \"log.h\"\nstruct T { int a;\n#if VERBOSE\nvoid print();\n#endif\n};",
            "4/4 a:0:4");
    }
    void plain()
    {
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, expected);
        const layout::StructPtr target = structIn(source.toStdString());
        QCOMPARE(QByteArray::fromStdString(layoutText(*target, Rule::Packed)), expected);
        QCOMPARE(layoutText(*target, Rule::Host), layoutText(*target, Rule::Packed));
    }

    void neverGuesses_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("expected");
        row("type", "struct T { ge::DataType t; };", "unknown type 'ge::DataType'");
        row("constant", "struct T { int a[2 * N]; };", "unknown constant 'N'");
        row("base", "struct T : B { int a; };", "unknown type 'B'");
        row("macro for fields", "struct T { COMMON_FIELDS(x); int a; };", "COMMON_FIELDS");
        row("macro before a method", "struct T { COMMON_FIELDS\n void f(); int a; };",
            "COMMON_FIELDS");
        row("macro after a name", "struct T { int a ALIGNED(N); };", "not understood");
        row("macro for an attribute", "struct PACKED T { char a; int b; };", "PACKED");
        row("include for fields", "struct T {\n#include \"fields.inc\"\n};", "fields.inc");
        row("template", "template <int N> struct T { int a[N]; };", "'N' has no value");
        row("a bit-field's width", "struct T { int a : N; };", "unknown constant 'N'");
        row("a missing include's condition",
            "#include \"config.h\"\nstruct T {\n#if CORES > 32\nlong m;\n#endif\nint a; };",
            "CORES");
        row("a missing include's attribute",
            "#include \"config.h\"\nstruct T { char a; int b; } PACKED;", "PACKED");
        row("a missing include's length",
            "#include \"config.h\"\n#ifndef N\n#define N 4\n#endif\nstruct T { int a[N]; };", "N");
        row("another compiler's macro",
            "struct T {\n#ifdef __NPU_ARCH__\nlong a;\n#else\nint a;\n#endif\n};", "__NPU_ARCH__");
        row("a pragma", "#pragma ms_struct on\nstruct T { char a; int b : 3; };", "ms_struct");
        row("an attribute", "struct T { char a; int b __attribute__((mode(DI))); };", "mode");
        row("itself", "struct A; struct T { A a; }; struct A { T t; };", "contains itself");
        row("negative length", "struct T { int a[1 - 2]; };", "array length");
        row("too large", "struct T { long a[60000000][60000000][60000000]; };",
            "larger than the limit");
        row("parentheses",
            "struct T { int a[" + std::string(200'000, '(') + '1' + std::string(200'000, ')')
                + "]; };",
            "nested deeper");
        row("endless template",
            "template <int N> struct R { R<N + 1> a; R<N + 2> b; }; struct T { R<0> r; };",
            "limit");
        row("no end", "BEGIN_TILING_DATA_DEF(T) TILING_DATA_FIELD_DEF(int, a);",
            "END_TILING_DATA_DEF");
        row("wrong arguments",
            "BEGIN_TILING_DATA_DEF(T) TILING_DATA_FIELD_DEF_ARR(int, a) END_TILING_DATA_DEF",
            "takes a type, a length and a name");
        row("no semicolon", "struct T {\n int a\n int b;\n};",
            "'int a' does not end with a semicolon");
        row("no semicolon after a value", "struct T {\n int a = 0\n int b = 0;\n};",
            "'int a = 0' does not end with a semicolon");
        row("wide semicolon", "struct T {\n int a = N；\n long b;\n};",
            "does not end with a semicolon");
        row("word before a macro",
            "BEGIN_TILING_DATA_DEF(T) a b\nTILING_DATA_FIELD_DEF(int, c) END_TILING_DATA_DEF",
            "'a b' does not end");
    }
    void neverGuesses()
    {
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, expected);
        const layout::StructPtr target = structIn(source.toStdString());
        QVERIFY(!target->complete());
        QVERIFY(!target->extent.host.size);
        VERIFY_CONTAINS(target->gaps.front().message.text(), expected.toStdString());
    }

    void partialLayoutStopsAtTheGap()
    {
        QCOMPARE(layoutText(*structIn("struct T { int a; X b; char c; };"), Rule::Host),
                 "? a:0:4 b:?:? c:?:1");
    }

    void abridgesALengthThatHasNoValue()
    {
        const layout::StructPtr target =
            structIn("struct T { int a[" + std::string(500, 'N') + "]; };");
        QCOMPARE(target->fields[0].typeText(), "int[" + std::string(80, 'N') + "…]");
    }

    void hostAlignsNestedStructsToEight()
    {
        const layout::StructPtr target = structIn(
            "#define BEGIN_TILING_DATA_DEF(n) class n : public TilingDef {\n"
            "BEGIN_TILING_DATA_DEF(I) TILING_DATA_FIELD_DEF(int16_t, x) END_TILING_DATA_DEF\n"
            "BEGIN_TILING_DATA_DEF(T) TILING_DATA_FIELD_DEF(int32_t, a); "
            "TILING_DATA_FIELD_DEF_STRUCT(I, i);\n"
            "TILING_DATA_FIELD_DEF_ARR(uint8_t, 3, b); END_TILING_DATA_DEF;");
        QCOMPARE(layoutText(*target, Rule::Packed), "12/4 a:0:4 i:4:2 b:6:3");
        QCOMPARE(layoutText(*target, Rule::Host), "24/8 a:0:4 i:8:8 b:16:3");
        QCOMPARE(target->padding(Rule::Host), 15U);
        QCOMPARE(layout::tableCsv(*target, Rule::Packed),
                 "offset,size,type,name\n0,4,int32_t,a\n4,2,I,i\n4,2,int16_t,i.x\n6,3,uint8_t[3],"
                 "b\n9,3,padding,\n");
    }

    /// The vendor's macros align an array to the size of its element, whatever that is.
    void hostAlignsAnArrayOfStructsToItsElementsSize()
    {
        const layout::StructPtr target =
            structIn("struct Triple { uint32_t a, b, c; };\nBEGIN_TILING_DATA_DEF(T)\n"
                     "TILING_DATA_FIELD_DEF(uint32_t, n) TILING_DATA_FIELD_DEF_ARR(Triple, 2, p)\n"
                     "END_TILING_DATA_DEF");
        QCOMPARE(layoutText(*target, Rule::Host), "40/8 n:0:4 p:12:24");
        QCOMPARE(layoutText(*target, Rule::Packed), "28/4 n:0:4 p:4:24");
    }

    void instantiatesATemplateByName()
    {
        const std::string source =
            "namespace n { template <int N> struct V { int a[N]; }; using T = V<3>; }";
        QCOMPARE(layoutText(*structIn(source, "V<2>"), Rule::Host), "8/4 a:0:8");
        QCOMPARE(layoutText(*structIn(source), Rule::Host), "12/4 a:0:12");
    }
};

OPWRIGHT_TEST(StructReadingTest)

} // namespace opwright::test

#include "reading_test.moc"
