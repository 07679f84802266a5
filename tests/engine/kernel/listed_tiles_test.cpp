#include "kernel/listed_tiles.h"
#include "tests/support/test.h"

namespace opwright::test {

class ListedTilesTest : public QObject
{
    Q_OBJECT

    using Role = kernel::Tensor::Role;

    const std::vector<kernel::Tensor> m_tensors{{"x", Role::Input, 400, 4},
                                                {"y", Role::Output, 200, 2}};

    static kernel::TileRegions copied(std::uint64_t first, std::uint64_t elements)
    {
        return {{0, false, first * 4, elements * 4}, {1, true, first * 2, elements * 2}};
    }

private Q_SLOTS:
    void numbersTilesCoreAfterCore()
    {
        const kernel::ListedTiles tiles({{copied(0, 40), copied(40, 10)}, {}, {copied(60, 40)}},
                                        m_tensors);
        QCOMPARE(tiles.count(), 3U);
        QVERIFY(tiles.ofCore(1) == (kernel::Run{2, 0}) && tiles.ofCore(9) == (kernel::Run{3, 0}));
        QCOMPARE(tiles.coreOf(2, 3), 2U);
        QCOMPARE(tiles.fullElements(), 40U);
        QCOMPARE(tiles.firstTailIn({0, 3}).value(), 1U);
        QVERIFY(!tiles.firstTailIn({2, 1}));
        QCOMPARE(tiles.holding(49), 1U);
        QCOMPARE(tiles.holding(50), 2U);
        QVERIFY(tiles.regionsOfCore(0) == copied(0, 50));
        // Elements 50 to 59 are left out.
        QVERIFY(tiles.pieceFrom(1, 100) == (kernel::Piece{{120, 80}, 2}));
        QVERIFY(!tiles.pieceFrom(1, 200));
    }

    void findsTheRowsOfInterleavedTiles()
    {
        const kernel::ListedTiles tiles({{{{1, true, 0, 20, 4, 50}}}, {{{1, true, 20, 20, 4, 50}}}},
                                        m_tensors);
        QCOMPARE(tiles.elementsBefore(2), 80U);
        QVERIFY(tiles.pieceFrom(1, 119) == (kernel::Piece{{100, 20}, 0}));
        QVERIFY(tiles.pieceFrom(1, 120) == (kernel::Piece{{120, 20}, 1}));
        QVERIFY(tiles.pieceFrom(1, 140) == (kernel::Piece{{150, 20}, 0}));
        QVERIFY(!tiles.pieceFrom(0, 0));
    }

    void whatIsNotKnownHasNoNumber()
    {
        kernel::Trace trace{.ubLimit = 200, .tensors = m_tensors};
        QVERIFY(std::isnan(trace.ubUse()));
        trace.ran = true;
        QVERIFY(std::isnan(trace.coverage()));
        trace.tensors[1].written = 150;
        trace.ubBytes = 250;
        QCOMPARE(trace.coverage(), 75);
        QCOMPARE(trace.ubUse(), 125);
    }
};

OPWRIGHT_TEST(ListedTilesTest)

} // namespace opwright::test

#include "listed_tiles_test.moc"
