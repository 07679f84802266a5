#include "tests/support/test.h"
#include "tree/project_settings.h"
#include "tree/settings_edit.h"

namespace opwright::test {

class SettingsEditTest : public QObject
{
    Q_OBJECT

    static Json listOf(const char* member, const char* entry)
    {
        return {{member, Json::array({entry})}};
    }

private Q_SLOTS:
    void findsWhereSettingsBelong()
    {
        const Scratch scratch;
        const std::string folder = scratch.path("tree/math/add");
        QCOMPARE(tree::settingsFileFor(folder, scratch.path("tree")),
                 scratch.path("tree/.opwright.json"));
        QCOMPARE(tree::settingsFileFor(folder, scratch.path("tr")), folder + "/.opwright.json");
        const std::string nearer = scratch.write("tree/math/.opwright.json", "");
        QCOMPARE(tree::settingsFileFor(folder, scratch.path("tree")), nearer);
    }

    void changesOneMemberAndKeepsTheRest()
    {
        const Scratch scratch;
        scratch.write("inc/a.h", "");
        const std::string path = scratch.path(".opwright.json");
        QVERIFY(tree::patchSettings(path, listOf("defines", "A=1")));
        QVERIFY(tree::patchSettings(path, listOf("includes", "inc")));
        const tree::SharedSettings settings = tree::settingsFor(scratch.path()).value();
        QCOMPARE(settings->defines.at(0), "A=1");
        QCOMPARE(settings->includeFolders.at(0), scratch.path("inc"));
        QVERIFY(tree::patchSettings(path, {{"defines", nullptr}}));
        QVERIFY(tree::settingsFor(scratch.path()).value()->defines.empty());
    }

    void writesNothingThatIsWrong()
    {
        const Scratch scratch;
        const std::string path = scratch.path(".opwright.json");
        for (const Json& patch :
             {listOf("defines", "1A"), listOf("includes", "gone"), listOf("libraries", ".")})
            QVERIFY(!tree::patchSettings(path, patch));
        QVERIFY(!scratch.exists(".opwright.json"));

        scratch.write(".opwright.json", "half typed");
        QVERIFY(!tree::patchSettings(path, listOf("defines", "A")));
        QCOMPARE(scratch.read(".opwright.json"), "half typed");
    }
};

OPWRIGHT_TEST(SettingsEditTest)

} // namespace opwright::test

#include "settings_edit_test.moc"
