#include "tests/support/test.h"
#include "tiling/cross/function.h"
#include "tiling/sweep/scale.h"
#include "tiling/sweep/writers.h"

namespace opwright::test {

class KnobTest : public QObject
{
    Q_OBJECT

    /// A product of two matrices.
    static tiling::Request product()
    {
        return {.inputs = {{{5, 7}}, {{7, 9, 2}}},
                .attributes = {{"dim", std::int64_t{1}}, {"alpha", 0.25}},
                .soc = defaultSoc()};
    }
    static tiling::Request at(const char* range, std::int64_t index)
    {
        const tiling::Axis axis = tiling::parseAxis(range).value();
        return withKnob(product(), axis.knob, axis.at(index));
    }
    static std::string refusalOf(const std::vector<std::string>& ranges)
    {
        tiling::SweepSpec spec{product()};
        for (const std::string& range : ranges) {
            const Result<tiling::Axis> axis = tiling::parseAxis(range);
            if (!axis)
                return axis.error().message.text();
            spec.axes.push_back(*axis);
        }
        const Result<> checked = checkAxes(spec);
        return checked ? "" : checked.error().message.text();
    }

private Q_SLOTS:
    void tiedAxesMoveTogether()
    {
        for (const char* range :
             {"input0.axis1+input1.axis0=10:20", "input0.axis1, input1.axis0=10:20",
              "input0.axis1=input1.axis0=10:20"}) {
            QCOMPARE(at(range, 3).inputs[0].shape, (Shape{5, 13}));
            QCOMPARE(at(range, 3).inputs[1].shape, (Shape{13, 9, 2}));
            QCOMPARE(axisText(tiling::parseAxis(range).value()), "input0.axis1+input1.axis0=10:20");
        }
        const tiling::Knob other = tiling::parseKnob("axis1").value();
        const tiling::Knob square = tiling::parseKnob("axis0+axis1").value();
        QCOMPARE(knobName(withTie(square, other).value()), "axis0");
    }

    void crossSweepsTiedAxes()
    {
        // With dim 1, intervalNum is the last extent and loopTimes the first.
        const tiling::SweepSpec spec{tiling::cross::requestFor({8, 3, 100}, 1, Dtype::Int32),
                                     {tiling::parseAxis("axis0+axis2=64:64").value()},
                                     {},
                                     {"intervalNum", "loopTimes"}};
        std::string csv;
        writeSweepCsv(runSweep(tiling::cross::function(), spec).value(),
                      [&](std::string_view piece) { csv += piece; });
        VERIFY_CONTAINS(csv, "line,axis0+axis2,intervalNum,loopTimes,hazards\nint32,64,64,64,");
        VERIFY_CONTAINS(sharedCaseText(spec), "Nx3xN");
    }

    void aFloatAttributeTakesDecimals()
    {
        QCOMPARE(std::get<double>(at("attr.alpha=-1:1:0.05", 26).attributes[1].value), 0.3);
        QCOMPARE(std::get<double>(at("attr.alpha=1e-6:1e-5", 2).attributes[1].value), 3e-6);
        QCOMPARE(std::get<double>(at("attr.alpha=0:3", 2).attributes[1].value), 2.0);
        const tiling::Axis axis = tiling::parseAxis("attr.alpha=-1.50:10:0.25").value();
        QCOMPARE(axis.count(), 47);
        QCOMPARE(axisText(axis), "attr.alpha=-1.5:10:0.25");
        QCOMPARE(
            ticksOf(axisScale(axis, false, 300), tiling::Measure::Unit::Count, 100).back().text,
            "10");
        QCOMPARE(axisText(axisAround(product(), axis.knob, 1000)), "attr.alpha=0:0.5:0.01");
    }

    void refusesWhatCannotBeSwept()
    {
        QCOMPARE(refusalOf({"input1.axis2=1:4", "attr.dim=-2:1"}), "");
        VERIFY_CONTAINS(refusalOf({"attr.dim=0:1:0.5"}), "only whole numbers");
        VERIFY_CONTAINS(refusalOf({"attr.alpha=0:1e300"}), "not a number");
        VERIFY_CONTAINS(refusalOf({"attr.alpha=0:9000000000000000:0.0001"}), "can be swept from");
        VERIFY_CONTAINS(refusalOf({"axis0+cores=1:4"}), "only different axes");
        VERIFY_CONTAINS(refusalOf({"axis0+axis0=1:4"}), "twice");
        VERIFY_CONTAINS(refusalOf({"axis0+input1.axis3=1:4"}), "input 1 has no axis 3");
        VERIFY_CONTAINS(refusalOf({"axis0+axis1=1:4", "input0.axis1=1:4"}), "cannot be both");
    }
};

OPWRIGHT_TEST(KnobTest)

} // namespace opwright::test

#include "knob_test.moc"
