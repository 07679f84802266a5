#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "tests/support/blend_operator.h"
#include "tests/support/test.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace opwright::test {

class CheckCommandsTest : public QObject
{
    Q_OBJECT

    static void writeBlend(const Scratch& folder, const std::string& below)
    {
        for (const auto& [path, text] : blend::files())
            folder.write(below + path, text);
    }

    /// Runs a script with the built `opwright` on the path, and a git that reads no user's
    /// settings.
    static ProcessOutcome runScript(const Scratch& folder, const std::string& script)
    {
        const std::string bin =
            QFileInfo(qEnvironmentVariable("OPWRIGHT_CLI")).path().toStdString();
        const std::string setUp = formatted(
            "set -e; export PATH={}:$PATH HOME=$PWD XDG_CACHE_HOME=$PWD/cache "
            "GIT_CONFIG_NOSYSTEM=1\n"
            "git config --global user.name a; git config --global user.email a@b\n"
            "git config --global protocol.file.allow always\n"
            "start() {{ git init -q; git add .; git commit -qm start; }}\n"
            "spoil() {{ sed -i 's/DT_BOOL, ge::DT_BOOL/DT_BOOL/' $1/op_host/blend_def.cpp; }}\n"
            "code() {{ \"$@\" >&2 && echo -n 0 || echo -n $?; }}\n",
            shellWord(bin));
        return runProcess({"bash", "-c", setUp + script}, {folder.path(), std::chrono::minutes(2)})
            .value();
    }

private Q_SLOTS:
    void exitsBySeverity()
    {
        const Scratch folder;
        writeBlend(folder, "ops/blend/");
        folder.write("docs/notes.txt", "");
        const auto exitOf = [&](std::vector<std::string> arguments) {
            arguments.insert(arguments.begin(), "check");
            return runCli(arguments, folder.path()).exitCode;
        };
        QCOMPARE(exitOf({"--strict"}), 0);
        QCOMPARE(exitOf({"docs/notes.txt"}), 0);
        QCOMPARE(exitOf({"docs"}), 1);
        QCOMPARE(exitOf({"absent"}), 2);
        QCOMPARE(exitOf({".", "--staged", "--fix"}), 2);
        QCOMPARE(exitOf({".", "--changed"}), 2);
        folder.write("ops/blend/op_host/blend_infershape.cpp", "");
        QCOMPARE(exitOf({"."}), 0);
        QCOMPARE(exitOf({"ops/blend/op_graph/blend_proto.h", "--strict"}), 1);
    }

    void checksEachOperatorOnce()
    {
        const Scratch folder;
        writeBlend(folder, "a/");
        writeBlend(folder, "b/");
        writeBlend(folder, "build_out/c/");
        folder.write("a/op_host/blend_def.cpp",
                     withReplaced(blend::definition, "BOOL, ge::DT_BOOL", "BOOL"));
        const Json report = parseJson(runCli({"check", "a/op_graph", ".", "a/op_host/blend_def.cpp",
                                              "--format", "json"},
                                             folder.path())
                                          .out)
                                .value();
        QCOMPARE(report.at("operators").get<int>(), 2);
        QCOMPARE(report.at("diagnostics").size(), 1U);
        QCOMPARE(report.at("diagnostics")[0].at("related")[0].at("file").get<std::string>(),
                 folder.path("a/op_host/blend_def.cpp"));
        QVERIFY(runCli({"check"}, folder.path()).out.starts_with("a/op_host/blend_def.cpp:10:"));
    }

    void stagedChecksWhatWillBeCommitted()
    {
        const Scratch folder;
        writeBlend(folder, "r/a/");
        writeBlend(folder, "r/b/");
        const ProcessOutcome outcome = runScript(
            folder,
            "cd r; spoil b; start; both() { code opwright check --strict --staged; code opwright "
            "check --strict --changed; echo -n ' '; }\n"
            "both\n"
            "spoil a; both\n"
            "git add a; git show HEAD:a/op_host/blend_def.cpp >a/op_host/blend_def.cpp; both\n"
            "git reset -q --hard; git rm -q --cached a/op_host/blend_infershape.cpp; both\n"
            "git reset -q --hard; rm a/op_host/blend_infershape.cpp; both\n"
            "git reset -q --hard; git rm -qr a; both");
        QVERIFY2(outcome.out == "00 01 10 10 01 00 ", (outcome.out + outcome.err).c_str());
    }

    void findsChangesInSubmodulesAndWorktrees()
    {
        const Scratch folder;
        writeBlend(folder, "s/a/");
        folder.write("r/notes.txt", "");
        const ProcessOutcome outcome = runScript(
            folder,
            "cd s; start; cd ../r; start; git submodule -q add ../s ops; git commit -qm ops\n"
            "code opwright check --changed; spoil ops/a; code opwright check --changed\n"
            "cd ../s; printf '#!/bin/sh\\nopwright check --changed a/op_host\\n' "
            ">.git/hooks/pre-commit\n"
            "chmod +x .git/hooks/pre-commit; git worktree add -q ../w; cd ../w\n"
            "echo >>a/op_graph/blend_proto.h; code git commit -qam sound; spoil a; code git commit "
            "-qam spoilt\n"
            "cd a/op_host; opwright check --format sarif | grep -m1 -o '\"uri\": \"a.*\"'");
        QVERIFY2(outcome.out == "0101\"uri\": \"a/op_host/blend_def.cpp\"\n",
                 (outcome.out + outcome.err).c_str());
    }

    void preCommitStopsAContradiction()
    {
        if (QStandardPaths::findExecutable(QStringLiteral("pre-commit")).isEmpty())
            QSKIP("pre-commit is not installed");
        const Scratch folder;
        writeBlend(folder, "r/a/");
        folder.write("hooks/.pre-commit-hooks.yaml",
                     readFile(projectFile(".pre-commit-hooks.yaml")).value());
        const ProcessOutcome outcome = runScript(
            folder,
            "cd hooks; start; cd ../r\n"
            "echo \"repos: [{repo: $HOME/hooks, rev: '$(git -C ../hooks rev-parse HEAD)', hooks: "
            "[{id: opwright}]}]\" >.pre-commit-config.yaml\n"
            "start; pre-commit install >&2\n"
            "echo >>a/op_host/blend_def.cpp; code git commit -qam sound\n"
            "spoil a; code git commit -qam definition; git reset -q --hard\n"
            "sed -i s/float32/int32/ a/op_host/config/*/*.json; code git commit -qam binaries");
        QVERIFY2(outcome.out == "011", (outcome.out + outcome.err).c_str());
    }

    void describes()
    {
        const Scratch folder;
        writeBlend(folder, "");
        const Json all =
            parseJson(
                runCli({"describe", blend::prototypePath, "--format", "json"}, folder.path()).out)
                .value();
        const Json& blend = all.at("operators").at(0);
        QVERIFY(blend.at("opType") == "Blend" && blend.at("complete") == true
                && blend.at("socs")[0] == "ascend910b");
        QCOMPARE(blend.at("inputs")[1].dump(),
                 "{\"name\":\"mask\",\"paramType\":\"optional\",\"dtypes\":[\"bool\",\"bool\"],"
                 "\"formats\":[\"ND\",\"ND\"]}");
        QCOMPARE(blend.at("attrs")[0].dump(),
                 "{\"name\":\"axis\",\"type\":\"int\",\"required\":true}");
        VERIFY_CONTAINS(runCli({"describe", folder.path()}).out,
                        "input1   mask  optional  bool     bool");
        QCOMPARE(runCli({"describe", Scratch().path()}).exitCode, 1);
    }

    void writesTheIniOfADefinition()
    {
        const Scratch folder;
        writeBlend(folder, "");
        const auto run = [&](std::vector<std::string> options) {
            options.insert(options.begin(), {"ini", "from", "."});
            return runCli(options, folder.path());
        };
        QCOMPARE(run({"--soc", "Ascend910B2", "-o", blend::iniPath}).exitCode, 0);
        QCOMPARE(folder.read(blend::iniPath), run({}).out);
        QCOMPARE(runCli({"check", folder.path(), "--strict"}).exitCode, 0);
        VERIFY_CONTAINS(run({"--soc", "ascend310p"}).err, "these are added: ascend910b");
        QVERIFY(!run({"-o", blend::definitionPath}).succeeded());
        QCOMPARE(folder.read(blend::definitionPath), blend::definition);

        folder.write(blend::definitionPath,
                     withReplaced(blend::definition, "AICore()", "More(*this); AICore()"));
        VERIFY_CONTAINS(run({"-o", "out.ini"}).err, "blend_def.cpp:14");
        QVERIFY(!folder.exists("out.ini"));
    }
};
OPWRIGHT_TEST(CheckCommandsTest)

} // namespace opwright::test

#include "check_commands_test.moc"
