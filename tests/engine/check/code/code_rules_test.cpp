#include "check/check.h"
#include "core/text.h"
#include "tests/engine/check/code/scale_operator.h"
#include "tests/support/test.h"

#include <random>

namespace opwright::test {

class CodeRulesTest : public QObject
{
    Q_OBJECT

    using Files = std::map<std::string, std::string>;
    /// Each text, in the one file that has it, and what takes its place.
    using Changes = std::vector<std::pair<std::string, std::string>>;

    struct Mistake
    {
        std::string finding;
        Changes changes;
    };

    /// Reads the attribute `rounds` into a pointer that is not null, and goes on with `use`.
    static Changes rereads(const std::string& use)
    {
        return {{"data.set_gain(",
                 "const int64_t* rounds = context->GetAttrs()->GetInt(1);\n"
                 "OP_CHECK_NULL_WITH_CONTEXT(context, rounds);\n"
                     + use + "\ndata.set_gain("}};
    }

    static Changes tests(const std::string& condition)
    {
        return {{"uint64_t key = 0;", "if (" + condition + ") { refuse(); }\nuint64_t key = 0;"}};
    }

    static std::vector<Mistake> mistakes()
    {
        const auto readsAs = [](const std::string& fields) {
            return Changes{
                {"GET_TILING_DATA(data,", "GET_TILING_DATA_WITH_STRUCT(OwnTilingData, data,"},
                {"template <class T>",
                 "struct OwnTilingData { " + fields + " };\ntemplate <class T>"}};
        };
        return {
            {"error port-index", {{"GetOutputShape(0)", "GetOutputShape(1)"}}},
            {"warning port-index", {{"InputDesc(2)", "InputDesc(4)"}}},
            {"error attribute-index", {{"<int32_t>(1)", "<int32_t>(1 + 1)"}}},
            {"warning attribute-index", {{"gainIndex = 0", "gainIndex = 2"}}},
            {"error attribute-read-type", {{"<int32_t>(1)", "<gert::ContinuousVector>(1)"}}},
            {"error attribute-read-type", {{".Int(1)", ".Bool(true)"}}},
            {"error attribute-read-type", {{"gainIndex = 0", "gainIndex = 1"}}},
            {"error attribute-read-type", {{"GetFloat(", "GetAttrPointer<double>("}}},
            {"error input-by-position", {{"GetOptionalInputDesc", "GetInputDesc"}}},
            {"error input-by-position", {{"GetOptionalInputShape", "GetInputShape"}}},
            {"warning input-by-position",
             {{"GetOptionalInputShape(static_cast<size_t>(Port::Mask))",
               "GetInputShape(3)->GetShape()"}}},
            {"error value-without-depend", {{".ValueDepend(REQUIRED)", ""}}},
            {"warning float-in-integer-field", {{"(float, gain)", "(int32_t, gain)"}}},
            {"error field-never-set", {{"data.set_tile(", "use("}}},
            {"warning field-never-set", {{"data.set_gain(factor);", "// data.set_gain(factor);"}}},
            {"error tiling-not-saved", {{"data.SaveToBuffer", "use"}}},
            {"error entry-arguments", {{"GM_ADDR bias, ", ""}}},
            {"warning entry-order",
             {{"GM_ADDR bias, GM_ADDR mask", "GM_ADDR maskGm, GM_ADDR biasGm"}}},
            {"error entry-order", {{"workspace, GM_ADDR tiling", "tiling, GM_ADDR workspace"}}},
            {"error dtype-macro", {{"DTYPE_X", "DTYPE_INPUT"}}},
            {"error key-without-branch", {{"LARGE_KEY 2", "LARGE_KEY 3"}}},
            {"error key-without-branch", {{"TILING_KEY_IS(1)", "TILING_KEY_IS(10)"}}},
            {"error kernel-struct", readsAs("int64_t count, tile, rounds, more[2];")},
            {"error kernel-struct", readsAs("int64_t tile, count;")},
            {"error key-without-branch", {{"context->SetTilingKey(key);", ""}}},
            {"error key-without-branch",
             {{"SetTilingKey(key)", "SetTilingKey(static_cast<uint64_t>(data.get_rounds()))"},
              {"data.set_gain", "data.set_rounds(5);\ndata.set_gain"}}},
            {"error kernel-struct",
             {{"#endif",
               "BEGIN_TILING_DATA_DEF(SmallTilingData)\nEND_TILING_DATA_DEF;\nREGISTER_TILING_DATA_"
               "CLASS(Scale_1, SmallTilingData)\n#endif"},
              {"TILING_KEY_IS(1)) {",
               "TILING_KEY_IS(1)) {\nGET_TILING_DATA_WITH_STRUCT(ScaleTilingData, own, tiling);"}}},
            {"error entry-name", {{"void scale(", "void scaled("}}},
            {"error kernel-struct",
             {{"GET_TILING_DATA(data,", "GET_TILING_DATA_WITH_STRUCT(ScaleTiling, data,"}}},
            {"warning value-without-depend",
             {{".ValueDepend(REQUIRED)", ""},
              {"axes->GetData<int64_t>()[0]", "firstOf(axes)"},
              {"static uint64_t keyFor",
               "int64_t firstOf(const gert::Tensor* given) { return *given->GetData<int64_t>(); "
               "}\nstatic uint64_t keyFor"}}},
            {"error kernel-field", {{"data.count > 0", "data.cuont > 0"}}},
            {"error kernel-field", {{"tiling->rounds", "tiling->round"}}},
            {"warning sync-without-schedule-mode", {{"context->SetScheduleMode(1);", ""}}},
            {"warning sync-without-schedule-mode", {{"SetScheduleMode(1)", "SetScheduleMode(0)"}}},
            {"warning pointer-as-value", rereads("data.set_rounds(static_cast<bool>(rounds));")},
            {"warning pointer-as-value", rereads("data.set_rounds(rounds);")},
            {"warning pointer-as-value", rereads("data.set_rounds(rounds ? 1 : 0);")},
            {"warning pointer-as-value", rereads("if (rounds) { data.set_rounds(1); }")},
            {"warning constant-condition with one place", tests("axis < 0 && axis >= count")},
            {"warning constant-condition with one place",
             tests("(axis > 8) && (axis <= smallKey)")},
            {"warning constant-condition with one place", tests("axis == 1 && axis == LARGE_KEY")},
            {"warning constant-condition with one place",
             tests("d.type != ge::DT_FLOAT || d.type != ge::DT_BF16")},
            {"warning atomic-left-on",
             {{"SetAtomicNone();", "\n#if 0\nSetAtomicNone();\n#endif\n"}}},
        };
    }

    static Files changed(const Changes& changes)
    {
        Files files = scaleOperator;
        for (const auto& [from, to] : changes) {
            const auto file = std::ranges::find_if(files, [&from = from](const auto& each) {
                return containsAny(each.second, {from});
            });
            if (file == files.end())
                throw std::invalid_argument(from);
            file->second = withReplaced(file->second, from, to);
        }
        return files;
    }

    static Diagnostics findingsOf(const Files& files)
    {
        const Scratch scratch;
        for (const auto& [name, text] : files)
            scratch.write("scale/" + name, text);
        Diagnostics found =
            check::checkOperator(tree::operatorsAt(scratch.path("scale")).value().at(0));
        std::erase_if(found,
                      [](const Diagnostic& each) { return each.severity == Severity::Note; });
        return found;
    }

    static std::string summaryOf(const Diagnostics& findings)
    {
        std::vector<std::string> lines;
        for (const Diagnostic& each : findings)
            lines.push_back(formatted("{} {}{}", severityName(each.severity), each.rule,
                                      each.related.empty() ? " with one place" : ""));
        return joined(lines, ", ");
    }

private Q_SLOTS:
    void eachContradictingEditIsFound()
    {
        QCOMPARE(summaryOf(findingsOf(scaleOperator)), "");
        for (const Mistake& mistake : mistakes())
            QCOMPARE(summaryOf(findingsOf(changed(mistake.changes))), mistake.finding);
    }

    void andSoHoweverTheFilesAreWritten()
    {
        const std::vector<std::string> lineEndings = {"\r\n", "\n\n", " // 注释 GetInputShape(9)\n",
                                                      " /* SyncAll(); */\n"};
        std::mt19937 random(16);
        for (const Mistake& mistake : mistakes()) {
            Files files = changed(mistake.changes);
            for (auto& [name, text] : files) {
                std::string written(random() % 2 == 0 ? utf8Bom : "");
                for (const char c : text) {
                    written +=
                        c == '\n' ? lineEndings[random() % lineEndings.size()] : std::string(1, c);
                    written += (c == '(' || c == ',') && random() % 3 == 0 ? " " : "";
                }
                text = std::move(written);
            }
            QCOMPARE(summaryOf(findingsOf(files)), mistake.finding);
        }
    }

    void whatIsSoundOrUnknownRaisesNothing()
    {
        const std::vector<Changes> edits = {
            {{"const size_t gainIndex = 0;", "size_t gainIndex = 7;"}},
            {{"GetOutputShape(0)", "GetOutputShape(index++)"}},
            {{"static uint64_t keyFor",
              "void unused(gert::TilingContext* context) { context->GetInputShape(9)->Print(); "
              "}\nstatic uint64_t keyFor"}},
            {{"IMPL_OP_OPTILING(Scale)",
              "int other(gert::TilingContext* context) { return *context->GetAttrs()->GetInt(5); "
              "}\nIMPL_OP_OPTILING(Other).Tiling(other);\nIMPL_OP_OPTILING(Scale)"}},
            {{".ValueDepend(REQUIRED)", ""},
             {".Tiling(tile)", ".Tiling(tile).TilingInputsDataDependency({1})"}},
            {{"(float, gain)", "(int32_t, gain)"},
             {"set_gain(factor)", "set_gain(static_cast<int32_t>(factor))"}},
            {{"GM_ADDR bias, GM_ADDR mask", "GM_ADDR offset, GM_ADDR keep"}},
            {{"DTYPE_X", "DTYPE_OWN"},
             {"template <class T>", "#define DTYPE_OWN float\ntemplate <class T>"}},
            {{"LARGE_KEY 2", "LARGE_KEY 0"},
             {"key = keyFor(count);", "key = keyFor(count);\nkey += 1;"}},
            {{"return count > 4096",
              "switch (count) { case 1: break; default: return 9; }\nreturn count > 4096"}},
            {{"ScaleTilingData data;",
              "if (strcmp(context->GetNodeType(), kOther) == 0) { use(*context->GetInputShape(7)); "
              "}\nScaleTilingData data;"}},
            {{"TILING_KEY_IS(2)", "TILING_KEY_IS(KEY_FROM_ELSEWHERE)"}},
            rereads("data.set_rounds(*rounds ? 1 : 0);"),
            rereads("data.set_rounds(rounds ? *rounds : 0);"),
            rereads("if (rounds) { data.set_rounds(*rounds); }"),
            tests("axis < 0 || axis >= count"),
            tests("axis < 0 && axis >= -count"),
            tests("axis < 8 && axis > count"),
            tests("axis <= 0 && axis >= 0"),
            tests("!(axis < 0) && axis >= count"),
            tests("count + axis < 0 && axis > 2"),
            tests("axis != 1 || axis != count"),
            tests("axis != 2 || axis != LARGE_KEY"),
            {{"context->SetScheduleMode(1);", ""},
             {"AscendC::SyncAll();", "}\nvoid Unused() { SyncAll();"}},
            {{"SetAtomicNone();", "Finish();"},
             {"public:\n    __aicore__", "void Finish() { SetAtomicNone(); }\n__aicore__"}},
        };
        for (const Changes& changes : edits)
            QCOMPARE(summaryOf(findingsOf(changed(changes))) + " after " + changes.back().second,
                     " after " + changes.back().second);
    }

    void theSafeFixReadsTheInputByItsPort()
    {
        const Diagnostic found =
            findingsOf(changed({{"GetOptionalInputDesc", "GetInputDesc"}})).at(0);
        QVERIFY(found.fix->safe);
        QCOMPARE(applyEdits(found.source->bytes(), found.fix->edits),
                 scaleOperator.at("op_host/scale_tiling.cpp"));
        QCOMPARE(found.related.at(0).source->position(found.related[0].range->begin).line, 9);
    }

    void halfTypedFilesAreRead()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 150; ++round) {
            Files files = scaleOperator;
            std::string& text = std::next(files.begin(), random() % files.size())->second;
            text.erase(random() % text.size(), round % 2 == 0 ? std::string::npos : random() % 20);
            for (const Diagnostic& each : findingsOf(files))
                QVERIFY(!each.range || each.range->end <= each.source->bytes().size());
        }
    }
};

OPWRIGHT_TEST(CodeRulesTest)

} // namespace opwright::test

#include "code_rules_test.moc"
