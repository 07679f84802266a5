#include "app/gui/window_state.h"

#include "app/gui/main_window.h"
#include "model/common/settings.h"
#include "model/project/preferences.h"
#include "views/project/page_names.h"

#include <QSplitter>

namespace opwright::gui {
namespace {

QMap<QString, QSplitter*> splittersByKey(const MainWindow& window)
{
    QMap<QString, QSplitter*> splitters;
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty())
            splitters.insert(QStringLiteral("splitters/") + splitter->objectName(), splitter);
    }
    return splitters;
}

void restoreWindow(MainWindow& window)
{
    const model::Settings settings;
    window.restoreGeometry(settings.value("window/geometry").toByteArray());
    window.showPanes({settings.value("window/projectTree", true).toBool(),
                      settings.value("window/problems", true).toBool()});
    if (const auto page = views::pageByKey(settings.value("window/page").toString()))
        window.showPage(*page);
    for (const auto& [key, splitter] : splittersByKey(window).asKeyValueRange())
        splitter->restoreState(settings.value(key).toByteArray());
}

void storeWindow(const MainWindow& window)
{
    model::Settings settings;
    settings.setValue("window/geometry", window.saveGeometry());
    settings.setValue("window/projectTree", window.projectPanes().tree);
    settings.setValue("window/problems", window.projectPanes().problems);
    settings.setValue("window/page", views::pageKey(window.currentPage()));
    for (const auto& [key, splitter] : splittersByKey(window).asKeyValueRange())
        settings.setValue(key, splitter->saveState());
}

} // namespace

void rememberWindow(MainWindow& window)
{
    restoreWindow(window);
    QObject::connect(&window, &MainWindow::closing, [&window] { storeWindow(window); });
    QObject::connect(&window.workspace(), &model::Workspace::projectOpened, [&window] {
        model::Preferences preferences = model::Preferences::load();
        preferences.addRecentProject(window.workspace().root());
        preferences.store();
    });
}

} // namespace opwright::gui
