#include "core/shape.h"
#include "tests/support/test.h"

namespace opwright::test {

class ShapeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsShapesAsUsersTypeThem()
    {
        for (const char* text :
             {"8x3x1024", "8,3,1024", "[8, 3, 1024]", "(8, 3, 1024)", "{8,3,1024}",
              " 8 X 3 X 1024 ", "8×3×1024", "8*3*1024", "（8，3，1024）"})
            QVERIFY2(parseShape(text).value_or(Shape()) == Shape({8, 3, 1024}), text);
        QCOMPARE(parseShape("(3,)").value(), Shape{3});
        QCOMPARE(parseShape("0x3").value(), Shape({0, 3}));
        QCOMPARE(shapeText(parseShape("[ ]").value()), "[]");
    }

    void refusesOtherShapes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        for (const char* text :
             {"", "8x", "8xx3", "-1x3", "1.5x3", "8 3", "[8,3", "8x3x1,024", "NxMx3"})
            QTest::addRow("'%s'", text) << text << "is not a shape";
        QTest::newRow("letter") << "Nx3" << "needs a number";
        QTest::newRow("extent") << "9223372036854775808" << "63 bits";
        QTest::newRow("product") << "4294967296x4294967296" << "63 bits";
        QTest::newRow("rank") << QStringLiteral("1x").repeated(25) + u'1' << "at most 25";
    }

    void refusesOtherShapes()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, cause);
        const Result<Shape> shape = parseShape(text.toStdString());
        QVERIFY(!shape);
        VERIFY_CONTAINS(shape.error().message.text(), cause.toStdString());
    }

    void aLetterFreesAnAxis()
    {
        const ShapePattern pattern = parseShapePattern("8x3xN").value();
        QCOMPARE(pattern.shape, Shape({8, 3, 1}));
        QCOMPARE(pattern.freeAxis.value(), 2U);
    }

    void anEmptyTensorCannotOverflow()
    {
        QCOMPARE(elementCount(Shape{1LL << 40, 1LL << 40, 0}).value(), 0);
        QVERIFY(!elementCount(Shape{1LL << 40, 1LL << 40}));
        QVERIFY(!elementCount(Shape{-1, -1}));
    }

    void readsSizes()
    {
        for (const char* text :
             {"196608", "196,608", "192K", "192 kb", "192KiB", "0.1875M", "196608B"})
            QVERIFY2(parseSize(text).value_or(0) == 196608, text);
        for (const char* text :
             {"", "K", "-1", "1,5K", "0.1K", "1e3", "4.000", "9999999999T", "1.K"})
            QVERIFY2(!parseSize(text), text);
        QCOMPARE(sizeText(196608), "192K");
        QCOMPARE(sizeText(196352), "196352");
        QCOMPARE(sizeText(0), "0");
    }
};

OPWRIGHT_TEST(ShapeTest)

} // namespace opwright::test

#include "shape_test.moc"
