#include "tests/support/test.h"
#include "tiling/cross/function.h"
#include "tiling/sweep/command_line.h"
#include "tiling/sweep/grid.h"
#include "tiling/sweep/session.h"
#include "tiling/sweep/writers.h"

#include <random>

namespace opwright::test {

class SweepTest : public QObject
{
    Q_OBJECT

    static const tiling::Description& crossDescription()
    {
        return tiling::cross::function()->description();
    }

    static Result<tiling::Sweep> swept(const Shape& shape, const std::vector<std::string>& ranges,
                                       std::vector<std::string> measures = {"tiles"},
                                       std::string_view lines = "none",
                                       const Progress& progress = {})
    {
        tiling::SweepSpec spec{tiling::cross::requestFor(shape, 1, Dtype::Float16),
                               {},
                               tiling::parseLines(lines).value(),
                               std::move(measures)};
        for (const std::string& range : ranges)
            spec.axes.push_back(tiling::parseAxis(range).value());
        return runSweep(tiling::cross::function(), spec, progress);
    }

private Q_SLOTS:
    void findsTheFloat16OverflowUnaided()
    {
        const tiling::Session session =
            startingSession(crossDescription(), crossDescription().example);
        const tiling::Sweep sweep =
            runSweep(tiling::cross::function(), session.chartSpec()).value();
        QCOMPARE(sweep.series.size(), 6U);
        for (const tiling::Series& series : sweep.series) {
            const tiling::HazardSummary first =
                summariseHazards(crossDescription(), series).front();
            QCOMPARE(first.rule.rule == "ub-overflow", series.line.label == "float16");
            // 2,881 takes 18 x 5,792 + 8 x 11,552 = 196,672 bytes, and 2,880 takes 195,840.
            if (first.rule.rule == "ub-overflow")
                QCOMPARE(sweep.valueAt(first.first, 0), 2881);
        }
    }

    void batchesAgreeWithSingleCases()
    {
        const tiling::Sweep sweep =
            swept({5, 3, 9}, {"axis2=0:9000:70", "cores=1:70"}, {"tiles", "blockDim"}, "ub=8K,192K")
                .value();
        QCOMPARE(sweep.size(), 129U * 70);
        for (std::size_t index = 0; index < sweep.size(); index += 37) {
            const tiling::Request request = sweep.requestAt(1, index);
            QCOMPARE(request.outputs[0].shape[2], static_cast<std::int64_t>(index % 129 * 70));
            const tiling::Plan plan = sweep.function->plan(request, {}).value();
            QCOMPARE(sweep.series[1].values[0][index], plan.measures[0]);
            QCOMPARE(sweep.series[1].values[1][index], plan.measures[1]);
            QCOMPARE(rulesIn(crossDescription(), sweep.series[1].hazards[index]).size(),
                     plan.hazards.size());
            QCOMPARE(sweep.lineOf(request).value(), 1U);
        }
    }

    void refusesBeforeAnyWork()
    {
        const Progress progress;
        const auto cause = [&](const std::vector<std::string>& ranges, const char* measure,
                               const char* lines) {
            return swept({8, 3}, ranges, {measure}, lines, progress).error().message.text();
        };
        VERIFY_CONTAINS(cause({"axis0=0:20000000"}, "tiles", "none"), "limit is 20,000,000");
        VERIFY_CONTAINS(cause({"axis0=1:1024T", "ub=1:1T"}, "tiles", "dtype"), "limit is");
        VERIFY_CONTAINS(cause({"axis2=1:2"}, "tiles", "none"), "no axis 2");
        VERIFY_CONTAINS(cause({"ub=1:2"}, "tiles", "ub"), "both");
        VERIFY_CONTAINS(cause({"ub=1:2"}, "speed", "none"), "no measure 'speed'");
        VERIFY_CONTAINS(cause({"ub=1:2"}, "tiles", "soc=Pentium"), "unknown SoC");
        QCOMPARE(progress.done(), 0U);
        for (const char* range :
             {"ub=2:1", "ub=0:1", "cores=1:65536", "axis0=1:2:0", "rows=1:2", "axis0"})
            QVERIFY2(!tiling::parseAxis(range), range);
    }

    void countsProgressAndCanBeCancelled()
    {
        const Progress progress;
        QVERIFY(swept({8, 3}, {"axis0=1:20000"}, {"tiles"}, "dtype", progress).has_value());
        QCOMPARE(progress.done(), 120000U);
        progress.cancel();
        QVERIFY(!swept({8, 3}, {"axis0=1:20000"}, {"tiles"}, "dtype", progress));
        QCOMPARE(progress.done(), 0U);
    }

    void anEnvelopeEqualsALoop()
    {
        std::mt19937 random(1);
        std::vector<double> values(10007);
        std::ranges::generate(values, [&] { return static_cast<double>(random()); });
        const tiling::ValueEnvelope envelope(values);
        for (int round = 0; round < 500; ++round) {
            const std::size_t first = random() % values.size();
            const std::size_t count = 1 + random() % (values.size() - first);
            const auto [low, high] = std::ranges::minmax(std::span(values).subspan(first, count));
            QCOMPARE(envelope.over(first, first + count).low, low);
            QCOMPARE(envelope.over(first, first + count).high, high);
        }
    }

    void drawsStepsAsSteps()
    {
        const tiling::Plot plot(swept({1, 3, 64}, {"axis0=47:50"}, {"blockDim"}).value());
        const tiling::Polyline expected{{46.5, 47}, {47.5, 47}, {47.5, 48}, {50.5, 48}};
        QVERIFY(plot.curve(0, 0, axisScale(plot.sweep().spec.axes[0], false, 400)).at(0)
                == expected);
    }

    void keepsSpikesAndGaps()
    {
        tiling::Sweep sweep = swept({8, 3, 64}, {"ub=100000:399999"}).value();
        std::vector<double>& values = sweep.series[0].values[0];
        values[123457] = 5000;
        std::fill(values.begin() + 200000, values.begin() + 210000, std::nan(""));
        const tiling::Plot plot(std::move(sweep));
        for (const bool logarithmic : {false, true}) {
            const auto pieces =
                plot.curve(0, 0, axisScale(plot.sweep().spec.axes[0], logarithmic, 300));
            QCOMPARE(pieces.size(), 2U);
            QVERIFY(pieces[0].size() <= 600);
            QCOMPARE(std::ranges::max(pieces[0], {}, &tiling::PlotPoint::y).y, 5000);
        }

        sweep = swept({8, 3, 64}, {"ub=100000:100499", "cores=1:500"}).value();
        sweep.series[0].values[0][77777] = 5000;
        const tiling::Grid grid = gridOf(tiling::Plot(std::move(sweep)), 40, 30);
        QCOMPARE(std::ranges::count(grid.cells, 5000, &tiling::Grid::Cell::value), 1);
    }

    void choosesRoundTicks()
    {
        const auto texts = [](const tiling::Scale& scale, tiling::Measure::Unit unit) {
            std::string all;
            for (const tiling::Tick& tick : ticksOf(scale, unit, 100))
                all += tick.text + ' ';
            return all;
        };
        using enum tiling::Measure::Unit;
        QCOMPARE(texts({0, 2.2, false, 900}, Count), "0 1 2 ");
        QCOMPARE(texts({0, 200000, false, 400}, Bytes), "0 64K 128K 192K ");
        QCOMPARE(texts({0.5, 2000, true, 400}, Count), "1 10 100 1,000 ");
        QCOMPARE(measureText(Percent, 100.16), "100.2%");
    }

    void writesCsv()
    {
        std::string csv;
        writeSweepCsv(swept({1, 3}, {"axis1=2:3"}, {"tiles", "balance"}).value(),
                      [&](std::string_view piece) { csv += piece; });
        QCOMPARE(csv,
                 "line,axis1,tiles,balance,hazards\nfloat16,2,,,no-plan\n"
                 "float16,3,1,100,idle-cores scalar-path\n");
    }

    void sweepsAnAttributeAndAnotherInput()
    {
        // Along dim -2 and 1 the axis has size 3; along -3, -1, 0 and 2 it has not.
        const tiling::Sweep sweep = swept({8, 3, 64}, {"attr.dim=-3:2"}, {"intervalNum"}).value();
        QCOMPARE(sweep.series[0].values[0], std::vector<double>({192, 64, 1, 192, 64, 1}));
        QCOMPARE(sharedCaseText(sweep.spec), "8x3x64, float16, Ascend910B2");
        QCOMPARE(axisText(sweep.spec.axes[0]), "attr.dim=-3:2");

        const tiling::Request last =
            swept({8, 3}, {"input1.axis0=1:5", "axis0=6:7"})->requestAt(0, 9);
        QCOMPARE(last.inputs[0].shape, Shape({7, 3}));
        QCOMPARE(last.inputs[1].shape, Shape({5, 3}));

        const auto cause = [](const char* range) {
            return swept({8, 3}, {range}).error().message.text();
        };
        VERIFY_CONTAINS(cause("attr.axis=0:1"), "no attribute axis; it has dim");
        VERIFY_CONTAINS(cause("input2.axis0=1:2"), "no input 2");
        VERIFY_CONTAINS(cause("input1.axis2=1:2"), "input 1 has no axis 2");
        for (const char* range : {"attr.=0:1", "input.axis0=1:2", "input1.axis0=-1:2", ".=1:2"})
            QVERIFY2(!tiling::parseAxis(range), range);
    }

    void relatedAxesFollow()
    {
        tiling::Request request{.inputs = {{{8, 64}}, {{64}}}, .outputs = {{{8}}, {{8, 1}}}};
        setLeadShape(request, {5, 32});
        QCOMPARE(request.inputs[1].shape, Shape{32});
        QCOMPARE(request.outputs[0].shape, Shape{5});
        QCOMPARE(request.outputs[1].shape, Shape({5, 1}));
    }

    void stepsFromOnAndOffTheRange()
    {
        const tiling::Axis axis = tiling::parseAxis("axis0=10:45:10").value();
        QCOMPARE(axis.stepFrom(20, 1), 30);
        QCOMPARE(axis.stepFrom(28, 1), 30);
        QCOMPARE(axis.stepFrom(22, -1), 20);
        QCOMPARE(axis.stepFrom(40, 1), 40);
        QCOMPARE(axis.stepFrom(99, -1), 40);
        QCOMPARE(axis.stepFrom(3, 1), 10);
    }

    void aSweepIsNamedByWhatItsCasesShare()
    {
        tiling::SweepSpec spec =
            swept({8, 3, 64}, {"axis2=1:2", "axis0=1:2"}, {"tiles"}, "dtype")->spec;
        spec.base.soc.cores = 7;
        QCOMPARE(sharedCaseText(spec), "Mx3xN, dim 1, Ascend910B2, cores 7");
        spec.axes = {tiling::parseAxis("cores=1:2").value()};
        spec.lines = {};
        QCOMPARE(sharedCaseText(spec), "8x3x64, dim 1, float16, Ascend910B2");
    }

    void commandsLeaveNothingToDefaults()
    {
        tiling::SweepSpec spec = swept({8, 3}, {"axis0=1:2"})->spec;
        QCOMPARE(caseCommand(crossDescription(), spec.base),
                 "opwright cross --shape 8x3 --dim 1 --dtype float16 --soc Ascend910B2");
        // A chip from a platform file needs --case, which would give a line for each dtype.
        spec.base.soc.name = "Mine";
        spec.base.opType = "Second";
        const std::string command = sweepCommand(crossDescription(), spec);
        VERIFY_CONTAINS(command, "sweep --op-type Second --case '{");
        VERIFY_CONTAINS(command, " --lines none ");
    }

    void rangesFollowTheCase()
    {
        tiling::Session session = startingSession(crossDescription(), crossDescription().example);
        moveToCase(session, crossDescription(),
                   tiling::cross::requestFor({8, 3, 5000000}, 1, Dtype::Int8));
        QVERIFY(session.chart.axis.to >= 5000000);
        moveToCase(session, crossDescription(),
                   tiling::cross::requestFor({1000, 3}, 1, Dtype::Int8));
        QCOMPARE(knobName(session.chart.axis.knob), "axis0");
        QVERIFY(runSweep(tiling::cross::function(), session.mapSpec()).has_value());

        moveToShape(session, crossDescription(), {.shape = {0}});
        QCOMPARE(knobName(session.chart.axis.knob), "ub");
        moveToShape(session, crossDescription(), {.shape = {3, 500}});
        QCOMPARE(knobName(session.chart.axis.knob), "axis1");
    }
};

OPWRIGHT_TEST(SweepTest)

} // namespace opwright::test

#include "sweep_test.moc"
