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
};

OPWRIGHT_TEST(ProbeCasesTest)

} // namespace opwright::test

#include "probe_cases_test.moc"
