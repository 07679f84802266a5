#include "app/gui/menus.h"

#include "app/gui/appearance.h"
#include "app/gui/main_window.h"
#include "core/version.h"
#include "model/common/strings.h"
#include "model/project/preferences.h"
#include "views/common/dialogs.h"
#include "views/common/editor_pane.h"
#include "views/project/page_names.h"
#include "views/project/problems_pane.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>

namespace opwright::gui {
namespace {

using model::PageId;
using model::Preferences;

/// A submenu that sets one of the preferences to one of `choices`, each a key and its title.
void addChoiceMenu(QMenu& parent, const QString& title, QString Preferences::* field,
                   const QList<std::pair<QString, QString>>& choices,
                   const std::function<void(const QString&)>& changed)
{
    QMenu* menu = parent.addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const std::pair<QString, QString>& choice : choices) {
        QAction* action = menu->addAction(choice.second, menu, [=] {
            Preferences preferences = Preferences::load();
            preferences.*field = choice.first;
            preferences.store();
            changed(choice.first);
        });
        action->setCheckable(true);
        action->setChecked(Preferences::load().*field == choice.first);
        group->addAction(action);
    }
}

} // namespace

Menus::Menus(MainWindow& window)
    : QObject(&window)
    , m_window(window)
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addPageMenu();
    addHelpMenu();
}

void Menus::open(const QString& path)
{
    if (!path.isEmpty())
        views::showAnyError(&m_window, m_window.openPaths({path}));
}

void Menus::openExample(model::ExampleEdits edits)
{
    if (const Result<> installed = model::installExample(edits); !installed)
        views::showError(&m_window, installed.error());
    else
        open(model::exampleFolder());
}

void Menus::addFileMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New Operator…"), QKeySequence::New, &m_window, &MainWindow::newOperator);
    menu->addAction(tr("&Open File…"), QKeySequence::Open, this,
                    [this] { open(views::askOpenPath(&m_window, tr("Open File"), {})); });
    menu->addAction(tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                    [this] { open(views::askFolder(&m_window, tr("Open Folder"))); });
    QMenu* recent = menu->addMenu(tr("&Recent Projects"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& folder : Preferences::load().recentProjects) {
            recent
                ->addAction(model::withoutMnemonics(folder), this, [this, folder] { open(folder); })
                ->setEnabled(QFileInfo(folder).isDir());
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addAction(tr("Re&load Project"), Qt::Key_F5, this,
                    [this] { open(m_window.workspace().root()); });
    menu->addSeparator();
    menu->addAction(tr("&Save"), QKeySequence::Save, this,
                    [this] { m_window.page(m_window.currentPage()).save(); });
    menu->addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                    [this] { m_window.page(m_window.currentPage()).saveAs(); });
    menu->addAction(tr("Sa&ve All"), Qt::CTRL | Qt::ALT | Qt::Key_S, &m_window,
                    &MainWindow::saveAll);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close);
}

void Menus::addEditMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillEditMenu(*menu); });
}

void Menus::fillEditMenu(QMenu& menu)
{
    menu.clear();
    QWidget* focused = m_window.focusWidget();
    const auto addFor = [&](const QString& text, QKeySequence::StandardKey key, const char* slot) {
        // The widgets handle these keys themselves, so the menu only names them.
        QAction* action = menu.addAction(text + u'\t' + QKeySequence(key).toString());
        action->setEnabled(
            focused != nullptr
            && focused->metaObject()->indexOfSlot(QByteArray(slot).append("()").constData()) >= 0);
        if (action->isEnabled())
            connect(action, &QAction::triggered, focused,
                    [=] { QMetaObject::invokeMethod(focused, slot); });
    };
    addFor(tr("&Undo"), QKeySequence::Undo, "undo");
    addFor(tr("&Redo"), QKeySequence::Redo, "redo");
    menu.addSeparator();
    addFor(tr("Cu&t"), QKeySequence::Cut, "cut");
    addFor(tr("&Copy"), QKeySequence::Copy, "copy");
    addFor(tr("&Paste"), QKeySequence::Paste, "paste");
    addFor(tr("Select &All"), QKeySequence::SelectAll, "selectAll");
    if (const views::EditorPane* pane = m_window.page(m_window.currentPage()).editorInUse()) {
        menu.addSeparator();
        menu.addActions(pane->actions());
    }
}

void Menus::addViewMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    menu->addActions(m_window.pageActions());
    menu->addSeparator();
    menu->addAction(tr("&Go to Anything…"), Qt::CTRL | Qt::Key_P, &m_window,
                    &MainWindow::goToAnything);
    menu->addAction(tr("&Next Finding"), Qt::Key_F8, this,
                    [this] { m_window.problemsPane().step(1); });
    menu->addAction(tr("Pre&vious Finding"), Qt::SHIFT | Qt::Key_F8, this,
                    [this] { m_window.problemsPane().step(-1); });
    menu->addSeparator();
    const auto addPane = [&](const QString& text, QKeyCombination keys, QWidget* pane) {
        QAction* action =
            menu->addAction(text, keys, pane, [pane] { pane->setVisible(pane->isHidden()); });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, pane, [=] { action->setChecked(!pane->isHidden()); });
    };
    addPane(tr("Project &Tree"), Qt::CTRL | Qt::Key_B, &m_window.projectTree());
    addPane(tr("&Problems"), Qt::CTRL | Qt::Key_J, &m_window.problemsPane());
    menu->addSeparator();
    addAppearanceMenus(*menu);
}

void Menus::addAppearanceMenus(QMenu& view)
{
    addChoiceMenu(view, tr("T&heme"), &Preferences::theme,
                  {{QStringLiteral("system"), tr("Same as the &System")},
                   {QStringLiteral("light"), tr("&Light")},
                   {QStringLiteral("dark"), tr("&Dark")}},
                  applyTheme);
    addChoiceMenu(view, tr("&Language"), &Preferences::language,
                  {{QStringLiteral("system"), tr("Same as the &System")},
                   {QStringLiteral("en"), QStringLiteral("English")},
                   {QStringLiteral("zh_CN"), QStringLiteral("简体中文")}},
                  [this](const QString&) { offerRestart(); });
    view.addAction(tr("La&rger Text"), this, [this] { changeFontSize(1); })
        ->setShortcuts(
            {QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    view.addAction(tr("S&maller Text"), Qt::CTRL | Qt::Key_Minus, this,
                   [this] { changeFontSize(-1); });
    view.addAction(tr("&Default Text Size"), Qt::CTRL | Qt::Key_0, this,
                   [this] { changeFontSize(0); });
}

void Menus::offerRestart()
{
    QMessageBox box(QMessageBox::Question, tr("Language"),
                    tr("The language changes when Opwright starts again. Your project then opens "
                       "as it is now."),
                    QMessageBox::Yes | QMessageBox::No, &m_window);
    box.button(QMessageBox::Yes)->setText(tr("&Restart Now"));
    box.button(QMessageBox::No)->setText(tr("&Later"));
    if (box.exec() == QMessageBox::Yes && m_window.close())
        Q_EMIT m_window.restartWanted();
}

void Menus::changeFontSize(int step)
{
    Preferences preferences = Preferences::load();
    preferences.fontSize =
        step == 0 ? 0 : std::clamp(QApplication::font().pointSize() + step, 6, 32);
    preferences.store();
    applyFontSize(preferences.fontSize);
}

void Menus::addPageMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(QString());
    // Only the page in sight has its actions in the menu, so pages may share a shortcut.
    connect(&m_window, &MainWindow::pageShown, menu, [this, menu](PageId id) {
        menu->clear();
        menu->setTitle(views::pageTitle(id));
        menu->addActions(m_window.page(id).actions());
        menu->menuAction()->setVisible(!menu->isEmpty());
    });
}

void Menus::addHelpMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("Open the &Example Project"), this,
                    [this] { openExample(model::ExampleEdits::Keep); });
    menu->addAction(tr("&Reset the Example Project…"), this, [this] {
        if (QMessageBox::question(&m_window, tr("Reset the Example Project"),
                                  tr("Undo every saved edit to the example project's files?"))
            == QMessageBox::Yes)
            openExample(model::ExampleEdits::Drop);
    });
    menu->addSeparator();
    menu->addAction(tr("&About Opwright"), this, &Menus::showAbout);
}

void Menus::showAbout()
{
    QMessageBox::about(
        &m_window, tr("About Opwright"),
        tr("Opwright %1\n\nA workbench for writing Huawei Ascend operators. What it says of the "
           "hardware comes from the vendor's SDK and public operators, and was never checked on a "
           "device.\n\nThis program uses Qt Charts and is therefore under the GNU GPL, version 3.")
            .arg(model::toQString(version())));
}

} // namespace opwright::gui

#include "moc_menus.cpp"
