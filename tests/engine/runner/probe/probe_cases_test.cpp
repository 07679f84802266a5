#include "runner/guess/combinations.h"
#include "runner/probe/probe_cases.h"
#include "tests/support/test.h"
#include <set>

namespace opwright::test {

class ProbeCasesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void listsOfTensorsGrowTogether()
    {
        runner::Definition definition;
        definition.inputs.resize(3);
        definition.outputs.resize(1);
        definition.inputs[0].presence = definition.inputs[1].presence =
            definition.outputs[0].presence = runner::Port::Presence::Dynamic;
        const tiling::Request base{.inputs = {{.shape = {4}}, {.shape = {4}}, {.shape = {1}}},
                                   .outputs = {{.shape = {4}}}};
        std::set<std::size_t> lengths;
        for (const tiling::Request& each : runner::withSettingsVaried(base, definition, {})) {
            lengths.insert(each.outputs.size());
            QCOMPARE(each.inputs.size(), 2 * each.outputs.size() + 1);
        }
        QCOMPARE(lengths, (std::set<std::size_t>{1, 2, 3, 8}));
    }

    void anAttributeThatNamesAnOutputsDtypeFollowsIt()
    {
        runner::Definition definition;
        definition.inputs.emplace_back().dtypes = {Dtype::Float16, Dtype::Float16};
        definition.outputs.emplace_back().dtypes = {Dtype::Int8, Dtype::Int32};
        // DT_INT8 is 2, and DT_INT32 is 3.
        const tiling::Request base{
            .inputs = {{.shape = {4}, .dtype = Dtype::Float16}},
            .outputs = {{.shape = {4}, .dtype = Dtype::Int8}},
            .attributes = {{"dst_type", std::int64_t{2}}, {"norm_type", std::int64_t{2}}}};
        const tiling::Request second = runner::inEveryCombination(base, definition).at(1);
        QCOMPARE(std::get<std::int64_t>(second.attributes[0].value), 3);
        QCOMPARE(std::get<std::int64_t>(second.attributes[1].value), 2);
    }
};

OPWRIGHT_TEST(ProbeCasesTest)

} // namespace opwright::test

#include "probe_cases_test.moc"
