#include "core/files.h"
#include "core/text.h"
#include "core/walk.h"
#include "tests/support/test.h"

#include <QFileInfo>

#include <filesystem>

namespace opwright::test {

class ManualTest : public QObject
{
    Q_OBJECT

    /// Runs a script in bash, with the built `opwright` on the path.
    static ProcessOutcome runScript(const std::string& script, const std::string& folder = {})
    {
        const std::string bin =
            QFileInfo(qEnvironmentVariable("OPWRIGHT_CLI")).path().toStdString();
        return runProcess({"bash", "-c", formatted("PATH={}:$PATH\n{}", shellWord(bin), script)},
                          {folder, std::chrono::minutes(8)})
            .value();
    }

private Q_SLOTS:
    void theReferenceIsCurrent()
    {
        QVERIFY2(runCli({"manual"}).out == readFile(projectFile("docs/command-line.md")).value(),
                 "run ./dev docs");
    }

    void wrongUsageIsExitTwo()
    {
        QCOMPARE(runCli({}).exitCode, 2);
        QCOMPARE(runCli({"ini"}).exitCode, 2);
        QCOMPARE(runCli({"nonsense"}).exitCode, 2);
        QCOMPARE(runCli({"manual", "--format", "pdf"}).exitCode, 2);
        QCOMPARE(runScript("opwright manual >/dev/full").exitCode, 2);
        VERIFY_CONTAINS(runCli({"ini", "check", "--help"}).out, "Example:");
    }

    void completes_data()
    {
        QTest::addColumn<QByteArray>("typed");
        QTest::addColumn<QByteArray>("offered");
        const auto row = [](const char* typed, const char* offered) {
            QTest::newRow(typed) << QByteArray(typed) << QByteArray(offered);
        };
        row("cr", "cross");
        row("ini ch", "check");
        row("ini check a.ini --str", "--strict");
        row("ini check --format s", "sarif");
        row("cross --soc Ascend310P1", "Ascend310P1");
        row("ini check fi", "");
    }
    void completes()
    {
        QFETCH(QByteArray, typed);
        QFETCH(QByteArray, offered);
        const std::string script = "source <(opwright manual --format bash); COMP_WORDS=(opwright "
            + typed.toStdString()
            + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _opwright; echo -n ${COMPREPLY[*]}";
        QCOMPARE(runScript(script).out, offered.toStdString());
    }

    void theWalkThroughGoesAsItSays_data()
    {
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<QByteArray>("locale");
        QTest::newRow("English") << QByteArray("docs/walk-through.md") << QByteArray("C.UTF-8");
        QTest::newRow("Chinese") << QByteArray("docs/walk-through.zh-CN.md")
                                 << QByteArray("zh_CN.UTF-8");
    }
    /// Each line of a text block is in what the commands above it print, but for its "…".
    void theWalkThroughGoesAsItSays()
    {
        QFETCH(QByteArray, page);
        QFETCH(QByteArray, locale);
        const Scratch scratch;
        const ScopedVariable language("LC_ALL", locale.toStdString());
        const QStringList pieces =
            QString::fromStdString(readFile(projectFile(page.toStdString())).value())
                .split(QStringLiteral("```"));
        std::vector<int> exitCodes;
        std::string printed;
        for (const QString& piece : pieces) {
            if (piece.startsWith(u"sh\n")) {
                const ProcessOutcome outcome =
                    runScript("set -e\n" + piece.mid(3).toStdString(), scratch.path());
                exitCodes.push_back(outcome.exitCode);
                printed = outcome.out + outcome.err;
            } else if (piece.startsWith(u"text\n")) {
                for (const QString& part : piece.mid(5).replace(u'…', u'\n').split(u'\n'))
                    VERIFY_CONTAINS(printed, part.trimmed().toStdString());
            }
        }
        QCOMPARE(exitCodes, (std::vector{0, 0, 1, 0}));
    }

    /// Exit 1 is allowed, since the example project has mistakes on purpose.
    void everyCommandInTheDocsRuns()
    {
        const Scratch scratch;
        for (const char* folder : {"build", "resources"})
            std::filesystem::create_directory(scratch.path(folder));
        std::filesystem::copy(projectFile("resources/examples"), scratch.path("resources/examples"),
                              std::filesystem::copy_options::recursive);
        Walk pages = walkFolder(projectFile("docs"), [](auto name) {
            return name.ends_with(".md") && !name.starts_with("walk-through");
        });
        pages.files.push_back(projectFile("README.md"));
        const std::string guard = "set -eo pipefail; export TMPDIR=$PWD\n"
                                  "opwright() { command opwright \"$@\" || (($? == 1)); }\n";
        int count = 0;
        for (const std::string& page : pages.files) {
            QString text = QString::fromStdString(readFile(page).value());
            text.remove(QStringLiteral("build/bin/"));
            for (const QString& piece : text.split(QStringLiteral("```sh\n")).mid(1)) {
                const QString block = piece.section(QStringLiteral("```"), 0, 0);
                if (!block.contains(u"opwright ") || block.contains(u"opwright-gui"))
                    continue;
                const ProcessOutcome outcome =
                    runScript(guard + block.toStdString(), scratch.path());
                QVERIFY2(outcome.succeeded(), (block.toStdString() + outcome.err).c_str());
                ++count;
            }
        }
        QVERIFY(count > 20);
    }
};
OPWRIGHT_TEST(ManualTest)

} // namespace opwright::test

#include "manual_test.moc"
