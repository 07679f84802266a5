// The parts of the stand-in headers that need no harness, compiled here as an operator would.
#include "tests/support/test.h"

#include "standin/host/arithmetic.h"
#include "standin/host/context.h"
#include "standin/host/secure_c.h"
#include "standin/host/tiling_data.h"

namespace opwright::test {
namespace {

BEGIN_TILING_DATA_DEF(StandinInner)
    TILING_DATA_FIELD_DEF(uint16_t, count)
END_TILING_DATA_DEF

BEGIN_TILING_DATA_DEF(StandinOuter)
    TILING_DATA_FIELD_DEF(uint8_t, flag)
    TILING_DATA_FIELD_DEF_ARR(uint16_t, 2, pair)
    TILING_DATA_FIELD_DEF_STRUCT(StandinInner, inner)
    TILING_DATA_FIELD_DEF(uint32_t, last)
END_TILING_DATA_DEF

} // namespace

class StandinTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void macrosGiveTheHostLayout()
    {
        StandinOuter tiling;
        const uint16_t pair[] = {2, 3};
        tiling.set_flag(1);
        tiling.set_pair(pair);
        tiling.inner.set_count(4);
        tiling.set_last(5);
        // A nested struct starts at a multiple of 8, and every size rounds up to one.
        QCOMPARE(QByteArray(reinterpret_cast<const char*>(&tiling), tiling.GetDataSize()).toHex(),
                 "0100020003000000"
                 "0400000000000000"
                 "0500000000000000");
    }

    void dividesAndAligns_data()
    {
        QTest::addColumn<int>("value");
        QTest::addColumn<int>("unit");
        QTest::addColumn<QList<int>>("expected");
        QTest::newRow("exact") << 64 << 32 << QList{2, 2, 64, 64};
        QTest::newRow("remainder") << 65 << 32 << QList{2, 3, 64, 96};
        QTest::newRow("negative") << -7 << 2 << QList{-3, -3, -6, -6};
        QTest::newRow("by zero") << 7 << 0 << QList{7, 7, 0, 0};
        QTest::newRow("saturates")
            << INT_MAX << 2 << QList{INT_MAX / 2, INT_MAX / 2 + 1, INT_MAX - 1, INT_MAX};
    }
    void dividesAndAligns()
    {
        using namespace Ops::Base;
        QFETCH(int, value);
        QFETCH(int, unit);
        QTEST((QList{FloorDiv(value, unit), CeilDiv(value, unit), FloorAlign(value, unit),
                     CeilAlign(value, unit)}),
              "expected");
    }

    void readsHalfPrecision()
    {
        QCOMPARE(Ops::Base::fp16_t(uint16_t{0xC100}).toFloat(), -2.5F);
        QCOMPARE(Ops::Base::fp16_t(uint16_t{0x7BFF}).toFloat(), 65504.0F);
        QCOMPARE(Ops::Base::fp16_t(uint16_t{1}).toFloat(), 0x1p-24F);
        QCOMPARE(static_cast<float>(Ops::Base::bfloat16{0x3FC0}), 1.5F);
    }

    void shapeSizeDoesNotOverflow()
    {
        QCOMPARE(gert::Shape().GetShapeSize(), 1);
        QCOMPARE((gert::Shape{3, 0}).GetShapeSize(), 0);
        QCOMPARE((gert::Shape{INT64_MAX, 2}).GetShapeSize(), gert::Shape::kInvalidDimValue);
    }

    void secureCopiesRefuseTooLittleRoom()
    {
        char room[4] = "abc";
        QCOMPARE(memcpy_s(room, sizeof room, "12345", 5), ERANGE);
        QCOMPARE(room, "abc");
        QCOMPARE(strcpy_s(room, sizeof room, "xyz"), EOK);
        QCOMPARE(room, "xyz");
    }
};

OPWRIGHT_TEST(StandinTest)

} // namespace opwright::test

#include "standin_test.moc"
