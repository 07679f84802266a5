#include "app/gui/main_window.h"
#include "app/gui/window_state.h"
#include "core/atomic_write.h"
#include "model/common/settings.h"
#include "model/common/strings.h"
#include "model/project/preferences.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/common/editor_pane.h"
#include "views/tiling/tiling_page.h"

#include <QDir>

namespace opwright::test {

using model::PageId;

/// The window of the first release wrote the settings, the draft and the session in
/// `tests/fixtures/stored_version_1`, with its project in /tmp/stored/project. That release found
/// one warning in the project, under the `.opwright-ini.json` there. Never change these files.
class StoredFilesTest : public QObject
{
    Q_OBJECT

    std::string stored(const std::string& name) const
    {
        const std::string text =
            readFile(projectFile("tests/fixtures/stored_version_1/" + name)).value();
        return model::toQString(text)
            .replace(QStringLiteral("/tmp/stored/project"), m_root)
            .toStdString();
    }

    Scratch m_project;
    QString m_root = model::toQString(m_project.path());

private Q_SLOTS:
    void initTestCase()
    {
        for (const std::string name : {"a.ini", ".opwright-ini.json", "session.json"})
            m_project.write(name, stored("project/" + name));
    }

    void settingsOpenWhole()
    {
        const std::string file = model::Settings().fileName().toStdString();
        QVERIFY(writeFile(file, stored("settings.ini")));
        const model::Preferences preferences = model::Preferences::load();
        QCOMPARE(preferences.theme, u"dark");
        QCOMPARE(preferences.fontSize, 10);
        QCOMPARE(preferences.recentProjects, QStringList{m_root});
        gui::MainWindow window;
        gui::rememberWindow(window);
        QCOMPARE(window.currentPage(), PageId::Layout);
        QVERIFY(window.projectTree().isHidden() && window.projectPanes().problems);
    }

    void theProjectsIniSettingsHold()
    {
        gui::MainWindow window;
        QVERIFY(window.openPaths({m_root}) && settle(window.workspace()));
        QCOMPARE(window.workspace().problems().rowCount(), 1);
        QCOMPARE(window.workspace().problems().problem(0).rule, "boolean");
    }

    void aSessionOpensWithItsCasePinAndView()
    {
        gui::MainWindow window;
        QVERIFY(window.openPaths({model::toQString(m_project.path("session.json"))}));
        QVERIFY(settle(window.workspace()));
        QCOMPARE(window.currentPage(), PageId::Tiling);
        const tiling::Session& session =
            static_cast<views::TilingPage&>(window.page(PageId::Tiling)).explorer().session();
        QVERIFY(session.request.inputs.at(0).shape == Shape({48, 3, 1024}));
        QVERIFY(session.pinned && session.pinned->inputs.at(0).shape == Shape({16, 3, 2048}));
        QCOMPARE(session.view, "compare");
    }

    void unsavedEditsComeBackAndAskBeforeTheyReplaceTheFile()
    {
        const std::string folder = model::dataPath(QStringLiteral("recovery")).toStdString();
        QVERIFY(makeFolders(folder) && writeFile(folder + "/b26d0503.json", stored("draft.json")));
        const std::string edited = stored("project/a.ini") + "# not saved";
        gui::MainWindow window;
        window.recoverDrafts();
        views::EditorPane* pane = window.page(window.currentPage()).editorInUse();
        QCOMPARE(std::string(pane->editor().source()->bytes()), edited);

        // That release did not store which text was edited.
        QString question;
        answerMessageBox(QMessageBox::Save, &question);
        QVERIFY(pane->save());
        VERIFY_CONTAINS(question.toStdString(), "may have changed on disk");
        QCOMPARE(m_project.read("a.ini"), edited);
        QVERIFY(QDir(model::toQString(folder)).isEmpty());
    }
};
OPWRIGHT_TEST(StoredFilesTest)

} // namespace opwright::test

#include "stored_files_test.moc"
