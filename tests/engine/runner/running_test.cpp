#include "runner/case_edits.h"
#include "runner/cases/case_file.h"
#include "runner/constants.h"
#include "runner/continuation.h"
#include "runner/load.h"
#include "tests/support/test.h"

namespace opwright::test {
namespace {

using namespace tiling;

// One operator for every way to end, chosen by its first attribute. Line numbers matter.
constexpr std::string_view trickySource = R"(#include "register/op_def_registry.h"
#include "ascendc/host_api/tiling/template_argument.h"
#include <unistd.h>
struct TrickyTilingData { int64_t seen[8]; float ratio; int32_t blockDim; int64_t cores; };
ASCENDC_TPL_ARGS_DECL(Tricky, ASCENDC_TPL_UINT_DECL(a, 4, ASCENDC_TPL_UI_MIX, 1, 2, 4, 9, 7),
    ASCENDC_TPL_BOOL_DECL(b, 0, 1), ASCENDC_TPL_DATATYPE_DECL(c, C_DT_FLOAT, C_DT_BF16));
static int deeper(int depth) { return deeper(depth + 1) + 1; }
static ge::graphStatus Tile(gert::TilingContext* context) {
    const gert::RuntimeAttrs* attrs = context->GetAttrs();
    const std::string mode = attrs->GetStr(0);
    auto* data = context->GetTilingData<TrickyTilingData>();
    int64_t size = context->GetInputShape(0)->GetStorageShape().GetShapeSize();
    OP_LOGI(context, "size %ld", size);
    printf("mode %s\n", mode.c_str());
    if (mode == "divide") size = 100 / (size - 5);
    if (mode == "null") size = *attrs->GetInt(99);
    if (mode == "recurse") size = deeper(0);
    if (mode == "throw") size = std::vector<int>().at(1);
    if (mode == "allocate") size = std::vector<char>(1L << 32).size();
    if (mode == "loop") for (;;) {}
    if (mode == "overrun") data->seen[600] = 1;
    if (mode == "sdk") AscendC::GetCosMaxMinTmpSize(size);
    if (mode == "exit") _exit(3);
    if (mode == "refuse") return ge::GRAPH_FAILED;
    if (mode == "oversize") context->GetRawTilingData()->SetDataSize(5000);
    if (mode != "unset") context->SetBlockDim(mode == "zero" ? 0 : mode == "many" ? 49 : 2);
    context->SetTilingKey(GET_TPL_TILING_KEY(mode == "key" ? 5UL : 7UL, true, C_DT_BF16));
    data->seen[0] = context->GetInputShape(0)->GetOriginShape().GetDimNum();
    data->seen[1] = attrs->GetListInt(1)->GetData()[1];
    data->seen[2] = context->GetIrInputInstanceInfo(1)->GetInstanceNum();
    data->seen[3] = context->GetOptionalInputTensor(2)->GetData<int32_t>()[0];
    data->seen[4] = *context->GetCompileInfo<uint64_t>();
    data->ratio = *attrs->GetFloat(2);
    return ge::GRAPH_SUCCESS;
}
static ge::graphStatus Parse(gert::TilingParseContext* context) {
    platform_ascendc::PlatformAscendC(context->GetPlatformInfo())
        .GetCoreMemSize(platform_ascendc::CoreMemType::UB, *context->GetCompiledInfo<uint64_t>());
    return ge::GRAPH_SUCCESS;
}
IMPL_OP_OPTILING(Tricky).Tiling(Tile).TilingParse<uint64_t>(Parse);
namespace ops {
struct Tricky : OpDef {
    explicit Tricky(const char* name) : OpDef(name) {
        Input("x").DataType({ge::DT_FLOAT, ge::DT_STRING, ge::DT_INT8});
        Input("more").ParamType(DYNAMIC).DataType({ge::DT_FLOAT16, ge::DT_BOOL, ge::DT_INT16});
        Input("axis").ParamType(OPTIONAL).DataTypeList({ge::DT_INT32}).ValueDepend(OPTIONAL);
        Output("y").Follow("x");
        Attr("mode").String("fine");
        Attr("list").ListInt({4, 5});
        Attr("ratio").Float(0.1f);
    }
};
OP_ADD(Tricky);
}
)";

} // namespace

class RunningTest : public QObject
{
    Q_OBJECT

    Request inMode(const std::string& mode) const
    {
        Request request = m_function->description().example;
        request.inputs.front().shape = {5};
        request.attributes.front().value = mode;
        return request;
    }

    double measure(const Plan& plan, std::string_view key) const
    {
        return plan.measures.at(findMeasure(m_function->description(), key).value());
    }

    Scratch m_scratch;
    runner::OperatorFunctionPtr m_function;

private Q_SLOTS:
    void initTestCase()
    {
        const Result<runner::Loaded> loaded =
            runner::loadOperator(m_scratch.write("算子 one/op_host/tricky.cpp", trickySource));
        QVERIFY2(loaded, loaded ? "" : loaded.error().message.text().c_str());
        QVERIFY2(loaded->diagnostics.empty(),
                 loaded->diagnostics.empty() ? ""
                                             : loaded->diagnostics.front().message.text().c_str());
        m_function = loaded->function;
    }

    void takesPortsAndDefaultsFromTheDefinition()
    {
        const Description& description = m_function->description();
        QCOMPARE(description.name, "Tricky");
        QCOMPARE(description.inputs.at(0).dtypes, (std::vector{Dtype::Float32, Dtype::Int8}));
        QCOMPARE(description.inputs.at(1).dtypes, (std::vector{Dtype::Float16, Dtype::Int16}));
        QCOMPARE(description.inputs.at(1).presence, Port::Presence::Dynamic);
        QCOMPARE(description.outputs.at(0).dtypes, description.inputs.at(0).dtypes);
        QCOMPARE(description.example.attributes,
                 (std::vector<Attribute>{
                     {"mode", "fine"}, {"list", std::vector<std::int64_t>{4, 5}}, {"ratio", 0.1}}));
        QVERIFY(description.example.inputs.at(2).constBytes);
    }

    void passesTheWholeCase()
    {
        Request request = inMode("fine");
        request.attributes.resize(1);
        request.inputs.front().originShape = {1, 1, 5};
        request.inputs.back() = runner::withConstant(request.inputs.back(), "-7, 8").value();
        QCOMPARE(runner::constantText(request.inputs.back()), "-7, 8");
        request.inputs.insert(request.inputs.begin() + 1, 2, request.inputs.at(1));
        request.soc.ubBytes = 1000;

        const Plan plan = m_function->plan(request, {}).value();
        QVERIFY(plan.ok && plan.hazards.empty());
        QCOMPARE(measure(plan, "seen[0]"), 3);
        QCOMPARE(measure(plan, "seen[1]"), 5);
        QCOMPARE(measure(plan, "seen[2]"), 3);
        QCOMPARE(measure(plan, "seen[3]"), -7);
        QCOMPARE(measure(plan, "seen[4]"), 1000);
        QCOMPARE(measure(plan, "ratio"), 0.1);
        QCOMPARE(measure(plan, "blockDim"), 2);
        QCOMPARE(measure(plan, "tiling.blockDim"), 0);
        QCOMPARE(measure(plan, "tiling.cores"), 0);
        // 7 is the fifth of 2, 3, 4, 9, 7; then one bit; then DT_BF16.
        QCOMPARE(plan.tilingKey, 4U | 1U << 4U | 27U << 5U);
        QCOMPARE(plan.log, (std::vector<std::string>{"tricky.cpp:13: info: size 5", "mode fine"}));
    }

    // Users keep files of such lines, so this one must go on meaning the same.
    void readsEveryFieldOfACaseFile()
    {
        const runner::CaseFile file = runner::readCaseFile(makeSource(
            "cases.jsonl",
            R"({"operator":"算子 one","opType":"Tricky","inputs":[)"
            R"({"shape":[5],"dtype":"float32","format":"NCHW","originShape":[1,5]},)"
            R"({"shape":[2],"dtype":"float16"},{"shape":[],"dtype":"float16"},)"
            R"({"shape":[1],"dtype":"int32","constHex":"f9ffffff"}],"irInstances":[1,2,1],)"
            R"("outputs":[{"shape":[5],"dtype":"float32"}],"attrs":[)"
            R"({"name":"mode","type":"string","value":"fine"},)"
            R"({"name":"list","type":"list_int","value":[8,9]},)"
            R"({"name":"ratio","type":"float","value":0.0},{"name":"i","type":"int","value":1},)"
            R"({"name":"b","type":"bool","value":true},)"
            R"({"name":"lf","type":"list_float","value":[0.5]},)"
            R"({"name":"lb","type":"list_bool","value":[false]},)"
            R"({"name":"ll","type":"list_list_int","value":[[1],[]]}],)"
            R"("soc":"ascend310p","cores":3,"ub":1000,"tilingCap":128,"why":"ignored"})"));
        QVERIFY(file.errors.empty());
        const Request& request = file.cases.at(0).request;
        QCOMPARE(request.inputs.at(0).format, "NCHW");
        QCOMPARE(request.outputs.at(0).shape, Shape{5});
        QCOMPARE(request.attributes.size(), 8U);
        QCOMPARE(request.soc.family, "ascend310p");
        QCOMPARE(request.soc.cores, 3U);
        QCOMPARE(request.tilingCap, 128U);
        const runner::CaseResults results =
            runner::runCaseFile(m_scratch.path(), file.cases, runner::Logging::None, {});
        QVERIFY(results.diagnostics.empty());
        QCOMPARE(expectTilingData(results.plans.at(0).value().tilingData),
                 "2 9 2 -7 1000 0 0 0 0 0 ");
    }

    void editsACase()
    {
        const Description& description = m_function->description();
        const Request longer = runner::withInputAdded(description.example, description);
        QCOMPARE(runner::inputName(longer, description, 2), "more");
        QCOMPARE(runner::inputName(longer, description, 3), "axis");
        QCOMPARE(runner::outputName(description, 1), "1");
        const Request shorter = runner::withInputRemoved(description.example);
        QVERIFY(runner::withInputAdded(shorter, description) == description.example);
        QVERIFY(!runner::withAttributeAdded(longer, "mode", "int"));
    }

    void aSessionGoesOnWithWhatTheDefinitionNeeds()
    {
        const Description& now = m_function->description();
        Session left = startingSession(now, runner::withInputRemoved(inMode("zero")));
        left.view = "case";
        QVERIFY(runner::continuedSession(left, now) == left);

        Session older = left;
        older.request.outputs.clear();
        older.request.attributes = {{"mode", "zero"}, {"list", true}};
        QVERIFY(runner::continuedSession(older, now) == left);

        older.request.opType = "Other";
        QCOMPARE(runner::continuedSession(older, now).view, "sweep");
    }

    void reportsEachFault_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("line");
        QTest::newRow("divide") << "crash" << "SIGFPE" << 15;
        QTest::newRow("null") << "crash" << "SIGSEGV" << 16;
        QTest::newRow("recurse") << "crash" << "SIGSEGV" << 7;
        QTest::newRow("throw") << "crash" << "exception: vector" << 18;
        QTest::newRow("allocate") << "crash" << "memory" << 19;
        QTest::newRow("loop") << "hang" << "hangs" << 20;
        QTest::newRow("overrun") << "crash" << "SIGSEGV" << 21;
        QTest::newRow("sdk") << "needs-sdk" << "AscendC::GetCosMaxMinTmpSize" << 22;
        QTest::newRow("exit") << "crash" << "status 3" << 0;
        QTest::newRow("oversize") << "tiling-overrun" << "buffer" << 0;
        QTest::newRow("unset") << "block-dim-unset" << "never set" << 0;
        QTest::newRow("zero") << "block-dim-zero" << "is 0" << 0;
        QTest::newRow("many") << "block-dim-above-cores" << "count is 48" << 0;
        QTest::newRow("key") << "invalid-tiling-key" << "all bits set" << 0;
    }
    void reportsEachFault()
    {
        QFETCH(QString, words);
        const std::string mode = QTest::currentDataTag();
        const std::vector<Plan> plans =
            m_function
                ->plans(std::vector{inMode("refuse"), inMode(mode), inMode("fine")},
                        runner::Logging::All, {})
                .value();
        QVERIFY(!plans[0].ok && plans[0].fault.empty());
        QVERIFY(plans[2].ok && plans[2].log.size() == 2);

        QCOMPARE(plans[1].hazards.size(), 1U);
        const Diagnostic& finding = plans[1].hazards.front().finding;
        QTEST(QString::fromStdString(finding.rule), "rule");
        QTEST(finding.begin().line, "line");
        VERIFY_CONTAINS(finding.message.text(), words.toStdString());
        QCOMPARE(plans[1].ok, plans[1].fault.empty());
        QCOMPARE(plans[1].log.at(1), "mode " + mode);
    }

    void aSweepTellsEachCaseItsOwnChip()
    {
        const std::vector<Knob> knobs{{Knob::Kind::Ub}, {Knob::Kind::Cores}};
        const std::vector<std::int64_t> values{100, 2, 200, 1};
        const std::vector<std::size_t> measures{
            findMeasure(m_function->description(), "seen[4]").value()};
        std::vector<double> numbers(2);
        const std::vector<std::span<double>> results{numbers};
        std::vector<HazardMask> hazards(2);
        QVERIFY(
            m_function->evaluate({inMode("fine"), knobs, values, measures, results, hazards}, {}));
        QCOMPARE(numbers, (std::vector<double>{100, 200}));
        QCOMPARE(hazards[0], 0);
        QCOMPARE(rulesIn(m_function->description(), hazards[1]).at(0).rule,
                 "block-dim-above-cores");
    }

    void refusesWhatCannotBeAsked()
    {
        Request request = inMode("fine");
        request.irInstances = {1, 5};
        VERIFY_CONTAINS(m_function->plan(request, {}).error().message.text(), "irInstances");
        request = inMode("fine");
        request.opType = "Other";
        VERIFY_CONTAINS(m_function->plan(request, {}).error().message.text(), "only for Tricky");
        request = inMode("fine");
        request.inputs.front().format = "NHCW";
        VERIFY_CONTAINS(m_function->plan(request, {}).error().message.text(), "NHCW");
    }
};

OPWRIGHT_TEST(RunningTest)

} // namespace opwright::test

#include "running_test.moc"
