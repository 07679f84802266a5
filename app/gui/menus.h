#pragma once

#include "model/project/example_project.h"

#include <QObject>

class QMenu;

namespace opwright::gui {

class MainWindow;

/// Fills the menu bar of a window, and belongs to it.
class Menus : public QObject
{
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addPageMenu();
    void addHelpMenu();
    void addAppearanceMenus(QMenu& view);
    void fillEditMenu(QMenu& menu);
    void open(const QString& path);
    void openExample(model::ExampleEdits edits);
    void changeFontSize(int step);
    void offerRestart();
    void showAbout();

    MainWindow& m_window;
};

} // namespace opwright::gui
