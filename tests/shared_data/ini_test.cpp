#include "core/files.h"
#include "core/walk.h"
#include "tests/support/test.h"

namespace opwright::test {

class IniSharedDataTest : public QObject
{
    Q_OBJECT

    static std::vector<std::string> iniFiles(const std::string& folder)
    {
        return walkFolder(sharedData("ini/" + folder),
                          [](std::string_view name) { return name.ends_with(".ini"); })
            .files;
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (sharedData("ini").empty())
            QSKIP("OPWRIGHT_SHARED_DATA is not set");
    }

    void convertsByteForByte()
    {
        for (const char* folder : {"aicpu", "aicore", "edge"}) {
            QVERIFY(!iniFiles(folder).empty());
            for (const std::string& path : iniFiles(folder)) {
                const Scratch scratch;
                QVERIFY2(runCli({"ini", "json", path, scratch.path("o.json")}).succeeded(),
                         path.c_str());
                for (const std::string suffix : {".json", "_custom.json"}) {
                    const std::string expected = path.substr(0, path.rfind('.')) + suffix;
                    QVERIFY2(readFile(scratch.path("o" + suffix)).value_or("absent")
                                 == readFile(expected).value_or("absent"),
                             expected.c_str());
                }
            }
        }
    }

    void refusesWithALine()
    {
        QVERIFY(!iniFiles("refuse").empty());
        for (const std::string& path : iniFiles("refuse")) {
            const Scratch scratch;
            const ProcessOutcome outcome = runCli({"ini", "json", path, scratch.path("o.json")});
            QVERIFY2(outcome.exitCode == 1 && !scratch.exists("o.json"), path.c_str());
            VERIFY_CONTAINS(outcome.err, path + ':');
        }
    }
};
OPWRIGHT_TEST(IniSharedDataTest)

} // namespace opwright::test

#include "ini_test.moc"
