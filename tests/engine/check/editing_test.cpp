#include "check/editing/assistance.h"
#include "check/editing/combinations.h"
#include "core/json.h"
#include "core/text.h"
#include "tests/support/blend_operator.h"
#include "tests/support/test.h"

#include <random>

namespace opwright::test {

class DefinitionEditingTest : public QObject
{
    Q_OBJECT

    static check::DefinitionFile fileOf(const std::string& text)
    {
        return check::readDefinitionFile(makeSource("/none/a_def.cpp", text));
    }

    static std::string classWith(std::string_view body)
    {
        return formatted(
            "struct A : OpDef {{ A(const char* n) : OpDef(n) {{\n{}\n}} }};\nOP_ADD(A);", body);
    }

    /// The text after the edits, or else why there are none.
    static std::string outcome(const std::string& text, const Result<std::vector<Edit>>& edits)
    {
        return edits ? applyEdits(text, *edits) : edits.error().message.text();
    }

    static std::string adding(const std::string& text, const check::Combination& added)
    {
        const check::DefinitionFile file = fileOf(text);
        const tree::Definition& definition = file.definitions.at(0);
        return outcome(
            text, check::addCombination(file, definition, check::usualConfig(definition), added));
    }

    static std::string removing(const std::string& text, std::size_t index)
    {
        const check::DefinitionFile file = fileOf(text);
        const tree::Definition& definition = file.definitions.at(0);
        return outcome(
            text,
            check::removeCombination(file, definition, check::usualConfig(definition), index));
    }

    static std::vector<check::Combination> combinationsIn(const std::string& text)
    {
        return check::combinationsOf(tree::signatureOf(fileOf(text).definitions.at(0), nullptr));
    }

private Q_SLOTS:
    void addsToEveryList()
    {
        const std::string after =
            adding(blend::definition, {{"bfloat16", "NCHW"}, {"int8", "ND"}, {"float32", "ND"}});
        VERIFY_CONTAINS(after, "{ge::DT_FLOAT16, ge::DT_FLOAT, ge::DT_BF16}");
        VERIFY_CONTAINS(after, ".Format({ge::FORMAT_ND, ge::FORMAT_ND, ge::FORMAT_NCHW})");
        VERIFY_CONTAINS(after, "ShapeFormat({ge::FORMAT_ND, ge::FORMAT_ND, ge::FORMAT_NCHW})");
        VERIFY_CONTAINS(after, "{ge::DT_BOOL, ge::DT_BOOL, ge::DT_INT8}");
        QCOMPARE(removing(after, 2), blend::definition);
    }

    void keepsTheWayAListIsWritten()
    {
        const auto withList = [](std::string_view items) {
            return classWith(formatted("std::vector<DataType> types{{{}}};\n"
                                       "std::vector<Format> formats(types.size(), FORMAT_ND);\n"
                                       "Input(\"x\").DataType(types).Format(formats);\n"
                                       "Output(\"y\").DataType(types);",
                                       items));
        };
        const std::string text = withList("\r\n  DT_INT8, // 小\r\n  DT_INT16,\r\n");
        QCOMPARE(adding(text, {{"bool", "ND"}, {"bool", "ND"}}),
                 withList("\r\n  DT_INT8, // 小\r\n  DT_INT16,\r\n  DT_BOOL,\r\n"));
        QCOMPARE(removing(text, 0), withList("\r\n   // 小\r\n  DT_INT16,\r\n"));
        VERIFY_CONTAINS(adding(text, {{"bool", "ND"}, {"int8", "ND"}}), "'y' shares its list");
    }

    void refusesWhatItCannotDoExactly()
    {
        const check::Combination known{{"float16", "ND"}, {"bool", "ND"}, {"float16", "ND"}};
        const check::Combination fresh{{"int8", "ND"}, {"bool", "ND"}, {"int8", "ND"}};
        const auto with = [](const char* from, const char* to) {
            return withReplaced(blend::definition, from, to);
        };
        VERIFY_CONTAINS(adding(blend::definition, known), "combination 1 already");
        VERIFY_CONTAINS(adding(blend::definition, {{"int8", "ND"}}), "needs 3 types");
        VERIFY_CONTAINS(adding(with("BOOL, ge::DT_BOOL", "BOOL"), fresh), "differ in length");
        VERIFY_CONTAINS(adding(with("DataType({ge::DT_BOOL,", "DataTypeList({ge::DT_INT8,"), fresh),
                        "edit that list");
        VERIFY_CONTAINS(adding("#define BOOLS {ge::DT_BOOL, ge::DT_BOOL}\n"
                                   + with("{ge::DT_BOOL, ge::DT_BOOL}", "BOOLS"),
                               fresh),
                        "by hand");
        VERIFY_CONTAINS(
            adding(with("AICore()",
                        "OpAICoreConfig c; c.Output(\"y\").DataType({ge::DT_INT8, ge::DT_INT8});"
                        "AICore().AddConfig(\"ascend310p\", c); AICore()"),
                   fresh),
            "on ascend310p shares only some");
        VERIFY_CONTAINS(removing(removing(blend::definition, 0), 0), "only combination");
    }

    void anySeriesOfEditsGivesItsCombinations()
    {
        const std::array<const char*, 4> dtypes{"int8", "float32", "bfloat16", "double"};
        std::mt19937 random(16);
        std::string text = blend::definition;
        std::vector<check::Combination> expected = combinationsIn(text);
        for (int step = 0; step < 60; ++step) {
            check::Combination added;
            for (int port = 0; port < 3; ++port)
                added.push_back({dtypes.at(random() % dtypes.size()), "ND"});
            if (const std::size_t index = random() % expected.size();
                random() % 2 == 0 && expected.size() > 1) {
                text = removing(text, index);
                expected.erase(expected.begin() + static_cast<std::ptrdiff_t>(index));
            } else if (std::ranges::count(expected, added) == 0) {
                text = adding(text, added);
                expected.push_back(added);
            }
            QVERIFY2(combinationsIn(text) == expected, text.c_str());
        }
    }

    void completes()
    {
        const check::DefinitionFile file = fileOf(blend::definition);
        const auto offered = [&](std::string_view before) {
            return joined(check::completeDefinition(before, file.definitions.data()).choices, " ");
        };
        QCOMPARE(offered("a; this->In"), "Input");
        QCOMPARE(offered("Input(\"x\")\n  .Par"), "ParamType");
        QCOMPARE(offered("Attr(\"x\").ListL"), "ListListInt");
        QCOMPARE(offered("aicoreConfig.Prec"), "PrecisionReduceFlag");
        QCOMPARE(offered("Input(\"x\").DataType({ge::DT_INT8, ge::DT_B"), "DT_BF16 DT_BOOL");
        QCOMPARE(offered("Input(\"x\").DataType({DT_B"), "ge::DT_BF16 ge::DT_BOOL");
        QCOMPARE(offered("std::vector<ge::Format> f = {ge::FORMAT_NCH"), "FORMAT_NCHW");
        QCOMPARE(offered("Input(\"x\").ParamType("), "REQUIRED OPTIONAL DYNAMIC");
        QCOMPARE(offered("AICore().AddConfig(\"ascend310"), "ascend310 ascend310b ascend310p");
        QCOMPARE(offered("Output(\"y\").Follow(\""), "x mask");
        QCOMPARE(offered("// Input(\"x\")."), "");
        QCOMPARE(offered("shape."), "");
    }

    void describesWhatIsUnderThePointer()
    {
        const check::DefinitionFile file = fileOf(blend::definition);
        const auto at = [&](const char* text) {
            return check::describeDefinitionAt(file, file.source->bytes().find(text)).text();
        };
        QCOMPARE(at("mask"), "Input 1, optional. Dtypes: bool.");
        QCOMPARE(at("epsilon"), "Attribute 1, of type float. Its default is '0.5'.");
        QCOMPARE(at("DT_FLOAT}"), "Combination 2 of 2: x float32, mask bool, y float32.");
        VERIFY_CONTAINS(at("ascend910b"), "196,352 bytes");
        VERIFY_CONTAINS(at("UnknownShapeFormat"), "known only at run time");
        QCOMPARE(at("namespace"), "");
    }

    void previewsTheJson()
    {
        const check::DefinitionFile file = fileOf(blend::definition);
        const tree::Definition& definition = file.definitions.at(0);
        const Json json =
            parseJson(check::opInfoJson(definition, definition.configs.at(0)).value()).value();
        QCOMPARE(json.at("Blend").at("input0").at("dtype").get<std::string>(), "float16,float32");
    }
};
OPWRIGHT_TEST(DefinitionEditingTest)

} // namespace opwright::test

#include "editing_test.moc"
