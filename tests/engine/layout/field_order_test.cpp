#include "layout/compare.h"
#include "layout/reorder.h"
#include "tests/engine/layout/layout_fixture.h"
#include "tests/support/test.h"

namespace opwright::test {

class FieldOrderTest : public QObject
{
    Q_OBJECT

    using Rule = layout::Rule;

private Q_SLOTS:
    void reordersWithComments()
    {
        const auto order = smallerOrder(
            *structIn("struct T {\n  char a; // first\n  // wide\n  long b = 1;\n  char c;\n};"));
        QCOMPARE(order->size, 16U);
        QCOMPARE(order->text,
                 "struct T {\n  // wide\n  long b = 1;\n  char a; // first\n  char c;\n}");
        const auto afresh = smallerOrder(*structIn("struct T { char a; long b; char c; };"));
        QVERIFY(!afresh->replacesSource);
        QCOMPARE(layoutText(*structIn(afresh->text + ';'), Rule::Host), "16/8 b:0:8 a:8:1 c:9:1");
        QVERIFY(!smallerOrder(*structIn("struct T { char a; long b; };")));
    }

    void aReorderedStructKeepsItsName()
    {
        for (const char* source :
             {"typedef struct { char a; long b; char c; } T;",
              "template <class V> struct P { char a; long b; char c; }; using T = P<int>;"})
            QCOMPARE(smallerOrder(*structIn(source))->text,
                     "struct T {\n    long b;\n    char a;\n    char c;\n}");
    }

    void anArrayWithoutALengthStaysLast()
    {
        QVERIFY(!smallerOrder(*structIn("struct T { char a; long b; char c; long rest[]; };")));
    }

    void comparesFieldsByName()
    {
        const layout::StructPtr left =
            structIn("struct I { int x; }; struct T { int a; int gone; int b; I i; int c; };");
        const layout::StructPtr right = structIn(
            "struct I { int x; }; struct T { float a; short added; long b; I i; char c; };");
        const layout::Comparison comparison = layout::compare({left.get()}, {right.get()});
        std::string text;
        for (const layout::ComparedField& row : comparison.fields)
            text += formatted("{}:{} ", row.name, changeName(row.change));
        QCOMPARE(text, "a:retyped gone:only-left added:only-right b:resized i:moved c:moved ");
        QCOMPARE(*comparison.firstMoved, 3U);
    }
};

OPWRIGHT_TEST(FieldOrderTest)

} // namespace opwright::test

#include "field_order_test.moc"
