#include "runner/load.h"
#include "runner/probe/probe.h"
#include "tests/engine/runner/probe/planted_host.h"
#include "tests/support/test.h"

namespace opwright::test {

class HostProbeTest : public QObject
{
    Q_OBJECT

    /// The finding on the line with that comment, or of that rule.
    const runner::ProbeFinding* findingOf(std::string_view mark) const
    {
        for (const runner::ProbeFinding& each : m_report.findings) {
            const Diagnostic& finding = each.hazard.finding;
            if (finding.rule == mark
                || (finding.range
                    && finding.source->slice(finding.source->line(finding.begin().line))
                           .ends_with(formatted("// {}", mark))))
                return &each;
        }
        return nullptr;
    }

    static runner::ProbeReport probed(const std::string& path, runner::ProbeScope scope)
    {
        const runner::OperatorFunctionPtr function = runner::loadOperator(path).value().function;
        return runner::probe(*function, function->description().example, scope).value();
    }

    Scratch m_scratch;
    runner::ProbeReport m_report;

private Q_SLOTS:
    void initTestCase()
    {
        m_report = probed(m_scratch.write("planted/op_host/planted.cpp", plantedHostSource),
                          {.everyChip = true});
    }

    void triesEveryColumn()
    {
        QVERIFY(findingOf("second column"));
        QCOMPARE(findingOf("second column")->request.inputs[1].dtype, Dtype::Int64);
    }

    void triesEachChipWithItsOwnDtypes()
    {
        QVERIFY(findingOf("dtype of one chip"));
        QCOMPARE(findingOf("dtype of one chip")->request.soc.family, "ascend310p");
        QVERIFY(!findingOf("never: not a dtype of that chip"));
        QCOMPARE(m_report.chips.size(), 2U);
        VERIFY_CONTAINS(m_report.remarks.front().message.text(), "kirinx90 was left out");
    }

    void namesTheSettingThatItVaried_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::newRow("attribute") << "with the attribute parts = 0,";
        QTest::newRow("deterministic") << "with deterministic mode on,";
        QTest::newRow("optional") << "with 'bias' left out,";
    }
    void namesTheSettingThatItVaried()
    {
        QFETCH(const QString, condition);
        const runner::ProbeFinding* found = findingOf(QTest::currentDataTag());
        QVERIFY(found);
        VERIFY_CONTAINS(found->hazard.finding.message.text(), condition.toStdString());
        QCOMPARE(elementCount(found->request.inputs[0].shape), 1);
    }

    void triesTheSizesAroundTheOperatorsOwnTile()
    {
        QVERIFY(findingOf("two tiles and one"));
        QCOMPARE(elementCount(findingOf("two tiles and one")->request.inputs[0].shape), 10001);
    }

    void findsAWrapInOneField()
    {
        QVERIFY(findingOf("size-wrap"));
        VERIFY_CONTAINS(findingOf("size-wrap")->hazard.finding.message.text(), "'span'");
        QCOMPARE(elementCount(findingOf("size-wrap")->request.inputs[0].shape), 1LL << 32U);
    }

    void findsKeptState()
    {
        const runner::ProbeFinding* found = findingOf("kept-state");
        QVERIFY(found && found->earlier);
        QVERIFY(elementCount(found->earlier->inputs[0].shape) > 100);
        QVERIFY(elementCount(found->request.inputs[0].shape) <= 100);
    }

    void onlyWarnsOfWhatIsLegalOrNeverTiled()
    {
        for (const char* mark : {"empty", "block-dim-above-cores"}) {
            QVERIFY2(findingOf(mark), mark);
            QCOMPARE(findingOf(mark)->hazard.finding.severity, Severity::Warning);
        }
    }

    void obeysCommentsAndSettings()
    {
        QVERIFY(!findingOf("opwright: ignore crash"));
        m_scratch.write(".opwright.json",
                        R"({"version": 1, "disable": ["block-dim-above-cores"]})");
        const runner::ProbeReport report = probed(m_scratch.path("planted"), {.hostOnly = true});
        QVERIFY(!report.findings.empty());
        QCOMPARE(
            std::ranges::count(report.diagnostics(), "block-dim-above-cores", &Diagnostic::rule),
            0);
    }

    void followsRefusalsAndTakesNoSlowLoopOrTailForAnError()
    {
        const Scratch scratch;
        const std::string source = scratch.write("fussy/op_host/fussy.cpp", fussySource);
        const runner::OperatorFunctionPtr function = runner::loadOperator(source).value().function;
        const std::vector<tiling::Tensor>& inputs = function->description().example.inputs;
        QCOMPARE(inputs.at(1).shape, (Shape{inputs[0].shape.at(0)}));
        QCOMPARE(inputs.at(2).shape, (Shape{1, inputs[0].shape.at(1)}));
        const runner::ProbeReport report = probed(source, {});
        QVERIFY(report.passed() && report.accepted > 50);
    }

    void namesADtypeThatIsListedAndAlwaysRefused()
    {
        const Scratch scratch;
        std::string text =
            withReplaced(std::string(pickySource), "x.GetDimNum() != 2 || x.GetDim(1) != 7",
                         "context->GetInputDesc(0)->GetDataType() == ge::DT_INT32");
        text = withReplaced(text, "|| context->GetInputShape(1)",
                            "|| (false && context->GetInputShape(1)");
        text = withReplaced(text, "({5, 3}),", "({5, 3})),");
        for (const char* port : {"\"x\")", "\"table\")", "\"y\")"})
            text = withReplaced(text, formatted("{}.DataType({{ge::DT_FLOAT", port),
                                formatted("{}.DataType({{ge::DT_FLOAT, ge::DT_INT32", port));
        const runner::ProbeReport report =
            probed(scratch.write("picky/op_host/picky.cpp", text), {.hostOnly = true});
        QCOMPARE(report.remarks.size(), 1U);
        QCOMPARE(report.remarks[0].rule, "dtype-refused");
        VERIFY_CONTAINS(report.remarks[0].message.text(), "lists int32");
    }

    void startsFromAUnitTestOrTheProjectsCase()
    {
        const Scratch scratch;
        const std::string source = scratch.write("picky/op_host/picky.cpp", pickySource);
        const auto firstShape = [&] {
            return runner::loadOperator(source)
                .value()
                .function->description()
                .example.inputs[0]
                .shape;
        };
        QVERIFY(!probed(source, {}).passed());

        scratch.write("picky/tests/ut/op_host/test_picky_tiling.cpp", pickyUnitTest);
        QCOMPARE(firstShape(), (Shape{90, 7}));
        const runner::ProbeReport report = probed(source, {});
        QVERIFY(report.passed() && report.accepted > 10);

        scratch.write(".opwright.json", pickySettings);
        QCOMPARE(firstShape(), (Shape{11, 7}));
        scratch.write(".opwright.json",
                      withReplaced(std::string(pickySettings), "float32", "flot"));
        VERIFY_CONTAINS(runner::loadOperator(source).error().message.text(), ".opwright.json:2");
    }
};

OPWRIGHT_TEST(HostProbeTest)

} // namespace opwright::test

#include "host_probe_test.moc"
