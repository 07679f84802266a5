#include "check/check.h"
#include "check/paths.h"
#include "core/diagnostic_text.h"
#include "tests/engine/check/edits.h"
#include "tests/support/test.h"

#include <algorithm>

namespace opwright::test {

class OperatorRulesTest : public QObject
{
    Q_OBJECT

    static void writeBlend(const Scratch& folder)
    {
        for (const auto& [path, text] : blend::files())
            folder.write(path, text);
    }

    static std::string placeText(const Source& source, std::optional<Range> range)
    {
        return formatted("{}:{}", fileNameOf(source->path()),
                         source->position(range.value_or(Range()).begin).line);
    }

    static std::string reportOf(const Diagnostics& findings)
    {
        std::string text;
        for (const Diagnostic& finding : findings)
            text += renderText(finding);
        return text;
    }

private Q_SLOTS:
    void aSoundOperatorIsClean()
    {
        const Scratch folder;
        writeBlend(folder);
        QCOMPARE(reportOf(check::checkPaths({folder.path()}).diagnostics), "");
        for (const auto& [file, from, to] : blend::variations()) {
            const std::string before = folder.read(file);
            const std::string after =
                QByteArray::fromStdString(before).replace(from, to).toStdString();
            QVERIFY2(after != before, from);
            folder.write(file, after);
            QCOMPARE(reportOf(check::checkPaths({folder.path()}).diagnostics), "");
            folder.write(file, before);
        }
    }

    void findsEachMistake_data()
    {
        QTest::addColumn<std::size_t>("row");
        std::size_t row = 0;
        for (const blend::Mistake& mistake : blend::mistakes()) {
            QTest::addRow("%zu %s", row, mistake.rule) << row;
            ++row;
        }
    }
    void findsEachMistake()
    {
        QFETCH(std::size_t, row);
        const blend::Mistake mistake = blend::mistakes()[row];
        const Scratch folder;
        writeBlend(folder);
        const std::string sound = folder.read(mistake.file);
        const std::string broken = withReplaced(sound, mistake.from, mistake.to);
        folder.write(mistake.file, broken);

        const Diagnostics findings = check::checkPaths({folder.path()}).diagnostics;
        const auto found = std::ranges::find(findings, mistake.rule, &Diagnostic::rule);
        QVERIFY2(found != findings.end(), reportOf(findings).c_str());
        QCOMPARE(severityName(found->severity), severityName(mistake.severity));
        QCOMPARE(placeText(found->source, found->range), mistake.at);
        QCOMPARE(found->related.empty()
                     ? ""
                     : placeText(found->related[0].source, found->related[0].range),
                 mistake.other);

        // A fix is the one right answer, or nothing is written.
        check::checkPaths({folder.path()}, {.fix = true});
        for (const auto& [path, text] : blend::files())
            QCOMPARE(folder.read(path), path == mistake.file && !mistake.fixed ? broken : text);
    }

    void readsUnsavedText()
    {
        const Scratch folder;
        writeBlend(folder);
        tree::Snapshot snapshot;
        snapshot.overlay(makeSource(folder.path(blend::definitionPath),
                                    withReplaced(blend::definition, "Int()", "Bool()")));
        const tree::Operator target = tree::operatorsAt(folder.path()).value().front();
        const std::string report = reportOf(check::checkOperator(target, snapshot));
        for (const char* file : {"blend_binary.json:7:", "blend.ini:15:", "blend_proto.h:5:"})
            VERIFY_CONTAINS(report, file);
    }

    void aChipsConfigIsComparedWithItsOwnBinaries()
    {
        const Scratch folder;
        writeBlend(folder);
        folder.write(
            blend::definitionPath,
            withReplaced(blend::definition, "AICore()",
                         "OpAICoreConfig small; small.Input(\"x\").DataType({ge::DT_FLOAT16, "
                         "ge::DT_BF16}); AICore().AddConfig(\"ascend310p\", small); AICore()"));
        folder.write("op_host/config/ascend310p/blend_binary.json",
                     folder.read(blend::binariesPath));
        const Diagnostics findings = check::checkPaths({folder.path()}).diagnostics;
        QCOMPARE(findings.size() - countOf(findings, Severity::Note), 2U);
        VERIFY_CONTAINS(reportOf(findings),
                        "ascend310p/blend_binary.json has no entry for combination 2: x bfloat16");
        VERIFY_CONTAINS(reportOf(findings), "does not allow float32 for 'x'");
    }

    void aChipMayBeRegisteredInAnotherSource()
    {
        const Scratch folder;
        writeBlend(folder);
        folder.write("op_host/config/ascend310p/blend_binary.json",
                     folder.read(blend::binariesPath));
        folder.write(
            "op_host/small.cpp",
            "REGISTER_OP_AICORE_CONFIG(Blend, ascend310p, []() { OpAICoreConfig c(\"ascend310p\");"
            "c.Output(\"y\").DataType({ge::DT_FLOAT16, ge::DT_INT8}); return c; });");
        VERIFY_CONTAINS(reportOf(check::checkPaths({folder.path()}).diagnostics),
                        "ascend310p/blend_binary.json has no entry for combination 2: x float32, "
                        "mask bool, y int8");
    }

    void inferenceMayBeSharedWithNeighbours()
    {
        const Scratch tree;
        tree.write("common/inc/util.h", "");
        tree.write("group/blend/op_host/blend_def.cpp", blend::definition);
        const auto report = [&] {
            return reportOf(check::checkPaths({tree.path("group/blend")}).diagnostics);
        };
        VERIFY_CONTAINS(report(), "[no-shape-inference]");
        tree.write("group/group_utils/op_host/all_infershape.cpp",
                   blend::files()[blend::inferencePath]);
        QCOMPARE(report(), "");
    }

    void findingsCanBeTurnedOff()
    {
        const Scratch folder;
        folder.write(blend::definitionPath,
                     withReplaced(blend::definition, "910b\");",
                                  "990\"); // opwright: ignore misspelt-chip"));
        QCOMPARE(check::checkPaths({folder.path()}).diagnostics.size(), 1U);
        folder.write(".opwright.json", "{\"version\": 1, \"disable\": [\"no-shape-inference\"]}");
        QCOMPARE(reportOf(check::checkPaths({folder.path()}).diagnostics), "");
    }
};
OPWRIGHT_TEST(OperatorRulesTest)

} // namespace opwright::test

#include "rules_test.moc"
