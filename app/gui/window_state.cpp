#include "app/gui/window_state.h"

#include "app/gui/main_window.h"
#include "model/common/settings.h"
#include "model/project/preferences.h"
#include "model/project/project_state.h"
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

void restoreProject(MainWindow& window)
{
    const QJsonObject state = model::loadProjectState(window.workspace().root());
    for (const model::PageId id : views::allPages) {
        if (const QJsonValue page = state[u"pages"][views::pageKey(id)]; page.isObject())
            window.page(id).restore(page.toObject());
    }
    if (const auto page = views::pageByKey(state[u"page"].toString()))
        window.showPage(*page);
}

void storeProject(MainWindow& window)
{
    const QString& root = window.workspace().root();
    QJsonObject pages;
    for (const model::PageId id : views::allPages)
        pages.insert(views::pageKey(id), window.page(id).state());
    // Nothing of the user's is lost if this fails, and the window is on its way out.
    if (!root.isEmpty())
        static_cast<void>(model::storeProjectState(
            root,
            {{QStringLiteral("page"), views::pageKey(window.currentPage())},
             {QStringLiteral("pages"), pages}}));
}

} // namespace

void rememberWindow(MainWindow& window)
{
    restoreWindow(window);
    QObject::connect(&window, &MainWindow::closing, [&window] {
        storeWindow(window);
        storeProject(window);
    });
    QObject::connect(&window.workspace(), &model::Workspace::projectClosing,
                     [&window] { storeProject(window); });
    QObject::connect(&window.workspace(), &model::Workspace::projectOpened,
                     [&window, root = QString()]() mutable {
                         if (std::exchange(root, window.workspace().root())
                             != window.workspace().root())
                             restoreProject(window);
                         model::Preferences preferences = model::Preferences::load();
                         preferences.addRecentProject(window.workspace().root());
                         preferences.store();
                     });
}

} // namespace opwright::gui
