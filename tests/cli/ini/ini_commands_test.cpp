#include "tests/support/test.h"

#include <filesystem>

namespace opwright::test {

class IniCommandsTest : public QObject
{
    Q_OBJECT

    const std::string m_clean = "[A]\nopInfo.opKernelLib=TFKernel\ninput0.name=x\n";

private Q_SLOTS:
    void writesTheVendorsBytesAndMode()
    {
        const Scratch scratch;
        scratch.write("tf_kernel.ini", "[B]\nopInfo.opKernelLib:中%%\nopInfo.custom=yes\n[A]\n");
        QCOMPARE(runCli({"ini", "json"}, scratch.path()).exitCode, 0);
        QCOMPARE(scratch.read("tf_kernel.json"), "{\n    \"A\":{}\n}");
        QCOMPARE(scratch.read("tf_kernel_custom.json"),
                 "{\n    \"B\":{\n        \"opInfo\":{\n            \"custom\":\"yes\",\n"
                 "            \"opKernelLib\":\"\\u4e2d%\"\n        }\n    }\n}");
        QCOMPARE(
            static_cast<int>(std::filesystem::status(scratch.path("tf_kernel.json")).permissions()),
            0660);
        QCOMPARE(runCli({"ini", "json", "one.json", "-c"}, scratch.path()).exitCode, 0);
        VERIFY_CONTAINS(scratch.read("one.json"), "\"B\"");
        QVERIFY(!scratch.exists("one_custom.json"));
    }

    void writesNothingOnAnError()
    {
        const Scratch scratch;
        scratch.write("a.ini", m_clean + "junk\n");
        scratch.write("a.json", "old");
        const ProcessOutcome outcome = runCli({"ini", "json", "a.ini", "a.json"}, scratch.path());
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.err, "a.ini:4:1: error");
        QCOMPARE(scratch.read("a.json"), "old");
        QCOMPARE(runCli({"ini", "json", "absent.ini"}, scratch.path()).exitCode, 2);
    }

    void warnsOfAnOperatorInTwoFiles()
    {
        const Scratch scratch;
        scratch.write("a.ini", m_clean);
        scratch.write("b.ini", m_clean);
        VERIFY_CONTAINS(runCli({"ini", "json", "a.ini", "b.ini"}, scratch.path()).err,
                        "replaces its definition in a.ini:1");
    }

    void theLaterOfTwoDefinitionsWins()
    {
        const Scratch scratch;
        // Large enough for the JSON to be written on a thread of its own.
        scratch.write("a.ini", m_clean + "#" + std::string(200'000, '-'));
        scratch.write("b.ini", "[A]\nopInfo.opKernelLib=KFCKernel\n");
        QVERIFY(runCli({"ini", "json", "a.ini", "b.ini", "o.json"}, scratch.path()).succeeded());
        QCOMPARE(scratch.read("o.json"),
                 "{\n    \"A\":{\n        \"opInfo\":{\n            \"opKernelLib\":\"KFCKernel\"\n"
                 "        }\n    }\n}");
    }

    void reportsWhatAFailedFixLeaves()
    {
        const Scratch scratch;
        const std::string path = scratch.write("a.ini", m_clean + "opInfo.flagAsync=false\n");
        std::filesystem::permissions(path, std::filesystem::perms::owner_read);
        const ProcessOutcome outcome = runCli({"ini", "check", "--fix", path});
        QCOMPARE(outcome.exitCode, 2);
        VERIFY_CONTAINS(outcome.out, "a.ini:4:18: warning");
        VERIFY_CONTAINS(outcome.err, "read-only");
    }

    void checksALinkedFileOnce()
    {
        const Scratch scratch;
        std::filesystem::create_symlink(scratch.write("a.ini", m_clean), scratch.path("b.ini"));
        VERIFY_CONTAINS(runCli({"ini", "check", scratch.path()}).err, "Checked 1 file");
    }

    void obeysTheNearestConfiguration()
    {
        const Scratch scratch;
        scratch.write("op/a.ini", m_clean + "opInfo.owner=me\ninput2.type=DT_MINE\n");
        scratch.write("op/tool.ini", "[tool]\nlevel=3\n");
        const auto strictly = [&] {
            return runCli({"ini", "check", "--strict", "op"}, scratch.path());
        };
        QCOMPARE(runCli({"ini", "check", "op"}, scratch.path()).exitCode, 0);
        QCOMPARE(strictly().exitCode, 1);
        VERIFY_CONTAINS(strictly().err, "Skipped 1 file");
        scratch.write(".opwright-ini.json", R"({"version":1,"disable":["port-gap"],
            "aicpu":{"keys":["opInfo.owner"],"dtypes":["DT_MINE"]}})");
        QCOMPARE(strictly().exitCode, 0);
        scratch.write(".opwright-ini.json", R"({"version":1,"disable":["syntax"]})");
        QCOMPARE(strictly().exitCode, 2);
    }

    void checksOnlyWhatGitShowsAsChanged()
    {
        if (!findProgram("git"))
            QSKIP("git is not installed");
        const Scratch scratch;
        const auto git = [&](std::vector<std::string> words) {
            words.insert(words.begin(),
                         {"git", "-c", "user.name=T", "-c", "user.email=t@example.org"});
            return runProcess(words, {.folder = scratch.path()}).value().succeeded();
        };
        scratch.write("old.ini", m_clean + "junk\n");
        QVERIFY(git({"init"}) && git({"add", "."}) && git({"commit", "-m", "First"}));
        scratch.write("staged.ini", m_clean);
        QVERIFY(git({"add", "."}));
        scratch.write("新 op/new.ini", m_clean);
        VERIFY_CONTAINS(runCli({"ini", "check", "--changed", "."}, scratch.path()).err,
                        "Checked 2 files: 0 errors");
    }

    void refusesAnExpansionThatExplodes()
    {
        const Scratch scratch;
        std::string text = m_clean + "k0=\n";
        for (int level = 1; level < 10; ++level) {
            text += formatted("k{}=", level);
            for (int copy = 0; copy < 30; ++copy)
                text += formatted("%(k{})s", level - 1);
            text += '\n';
        }
        VERIFY_CONTAINS(
            runCli({"ini", "check", scratch.write("a.ini", text + "opInfo.x=%(k9)s")}).err,
            "more than the limit");
    }
};
OPWRIGHT_TEST(IniCommandsTest)

} // namespace opwright::test

#include "ini_commands_test.moc"
