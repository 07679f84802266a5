#include "tests/engine/tiling/toy_function.h"
#include "tests/support/test.h"
#include "tiling/cross/function.h"
#include "tiling/sweep/grid.h"
#include "tiling/sweep/kernel_sample.h"
#include "tiling/sweep/writers.h"

#include <random>

namespace opwright::test {

/// Sweeps of 64-bit integers, and of what only a kernel can tell.
class ExactSweepTest : public QObject
{
    Q_OBJECT

    using Depth = tiling::SweepSpec::Depth;

    static tiling::Sweep swept(const std::vector<std::string>& ranges,
                               std::vector<std::string> measures, Depth depth = Depth::ByMeasures)
    {
        const auto toy = std::make_shared<ToyFunction>();
        tiling::SweepSpec spec{toy->description().example, {}, {}, std::move(measures), depth};
        for (const std::string& range : ranges)
            spec.axes.push_back(tiling::parseAxis(range).value());
        return runSweep(toy, spec).value();
    }

    static std::string written(const tiling::Sweep& sweep, const auto& write)
    {
        std::string text;
        write(sweep, [&](std::string_view piece) { text += piece; });
        return text;
    }

private Q_SLOTS:
    void aValueKeepsEveryDigitAndItsOrder()
    {
        using Limits = std::numeric_limits<std::int64_t>;
        QCOMPARE(tiling::Value(~std::uint64_t{0}).text(), "18446744073709551615");
        QCOMPARE(tiling::Value(Limits::max()).text(), "9223372036854775807");
        QCOMPARE((tiling::Value(~std::uint64_t{0}) - Limits::min()).text(), "27670116110564327423");
        QCOMPARE(tiling::Value(0.1).text(), "0.1");
        std::mt19937_64 random(2);
        for (int round = 0; round < 5000; ++round) {
            const std::uint64_t bits = random() >> (random() % 14);
            const std::uint64_t near = bits ^ (random() % 4096);
            QCOMPARE(tiling::Value(bits).text(), std::to_string(bits));
            QCOMPARE(tiling::Value(bits) < tiling::Value(near), bits < near);
            QCOMPARE(tiling::Value(bits) == tiling::Value(near), bits == near);
            const auto negative = static_cast<std::int64_t>(~bits);
            QCOMPARE(tiling::Value(negative).text(), std::to_string(negative));
        }
    }

    void everyFormatHasEveryDigit()
    {
        const tiling::Sweep sweep = swept({"axis0=8:9"}, {"key", "low"});
        QCOMPARE(written(sweep, tiling::writeSweepCsv),
                 "line,axis0,key,low,hazards\n"
                 "float32,8,10000000000000000008,-9223372036854775800,\n"
                 "float32,9,10000000000000000009,-9223372036854775799,\n");
        VERIFY_CONTAINS(written(sweep, tiling::writeSweepJson),
                        R"("key":10000000000000000009,"low":-9223372036854775799)");
        const std::string text = sweepSummary(sweep);
        VERIFY_CONTAINS(text, "from 10000000000000000008 to 10000000000000000009");
        VERIFY_CONTAINS(text, "from -9,223,372,036,854,775,800 to -9,223,372,036,854,775,799");
    }

    void digitsSurviveManyBatches()
    {
        const tiling::Series series = swept({"axis0=1:33001"}, {"key"}).series.front();
        QCOMPARE(series.value(0, 33000).text(), "10000000000000033001");
        QCOMPARE(series.value(0, 32768).text(), "10000000000000032769");
        QVERIFY(series.value(0, 999).empty());
    }

    void crossIsExactToo()
    {
        // 9,007,199,254,740,991 x 3 needs 55 bits.
        const tiling::SweepSpec spec{
            tiling::cross::requestFor({3, 3, 1}, 0, Dtype::Int8),
            {tiling::parseAxis("axis2=9007199254740991:9007199254740991").value()},
            {},
            {"intervalNum"}};
        VERIFY_CONTAINS(
            written(runSweep(tiling::cross::function(), spec).value(), tiling::writeSweepCsv),
            "int8,9007199254740991,27021597764222973,");
    }

    void chartsTellCloseIntegersApart()
    {
        const tiling::Plot plot(swept({"axis0=8:9"}, {"key", "low"}));
        const tiling::Scale x = axisScale(plot.sweep().spec.axes[0], false, 100);
        const tiling::Polyline step{{7.5, 0}, {8.5, 0}, {8.5, 1}, {9.5, 1}};
        QVERIFY(plot.curve(0, 0, x).at(0) == step && plot.curve(0, 1, x).at(0) == step);
        const tiling::Scale y = tiling::categoryScale(plot.categories(0), 100);
        QCOMPARE(ticksOf(y, tiling::Measure::Unit::Key, 20).back().text, "10000000000000000009");

        const tiling::Plot earlier(swept({"axis0=5:6"}, {"key"}));
        const tiling::Scale both =
            tiling::categoryScale(tiling::united(plot.categories(0), earlier.categories(0)), 100);
        QCOMPARE(plot.curveOn(0, 0, x, both).at(0).back().y, 3);

        const tiling::Grid grid =
            gridOf(tiling::Plot(swept({"axis0=8:9", "cores=1:1"}, {"key"})), 9, 9);
        QVERIFY(grid.cells.at(0).value < grid.cells.at(1).value);
    }

    void saysWhetherTheKernelRan()
    {
        VERIFY_CONTAINS(sweepSummary(swept({"axis0=99:102"}, {"key"})), "Only the tiling function");
        VERIFY_CONTAINS(written(swept({"axis0=1:2"}, {"key"}), tiling::writeSweepJson),
                        R"("hostOnly":true)");
        for (const tiling::Sweep& sweep : {swept({"axis0=99:102"}, {"ubUse"}),
                                           swept({"axis0=99:102"}, {"key"}, Depth::Kernel)}) {
            const std::string text = sweepSummary(sweep);
            VERIFY_CONTAINS(text, "error: ub-overflow in all 2 cases from axis0=101 to axis0=102");
            QVERIFY(text.find("Only the tiling") == std::string::npos);
            VERIFY_CONTAINS(sweepFindings(sweep).at(0).message.text(), "In the first: too much");
        }
    }

    void aSampleIsDrawnForItsNeighboursButNotTakenForThem()
    {
        // Every 11th case from 1 on: 100 fits, and 111 is the first that does not.
        const tiling::Plot plot(
            withKernelSample(swept({"axis0=1:1100"}, {"ubBytes"}, Depth::Host), 100).value());
        const tiling::Series& series = plot.sweep().series.front();
        QCOMPARE(kernelCases(plot.sweep()), 100U);
        QCOMPARE(series.values[0][110], 111);
        QVERIFY(series.value(0, 108).empty() && series.hazards[108] == 0);
        QCOMPARE(plot.caseDrawnAt(0, 108), 110U);
        QCOMPARE(plot.hazards(0).over(108, 109), tiling::ruleBit(40));
        QCOMPARE(plot.hazards(0).over(0, 105), 0U);
        QVERIFY(plot.values(0, 0).over(999, 1000).empty());

        const tiling::Sweep map =
            withKernelSample(swept({"cores=1:9", "axis0=1:9"}, {"ubBytes"}, Depth::Host), 9)
                .value();
        QCOMPARE(nearestSample(map, 8 * 9 + 2), 6U * 9 + 3);
        QCOMPARE(map.series[0].values[0][6 * 9 + 3], 7);
    }
};

OPWRIGHT_TEST(ExactSweepTest)

} // namespace opwright::test

#include "exact_sweep_test.moc"
