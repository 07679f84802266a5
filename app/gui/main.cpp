#include "app/gui/appearance.h"
#include "app/gui/main_window.h"
#include "app/gui/screenshot.h"
#include "app/gui/style.h"
#include "app/gui/window_state.h"
#include "core/version.h"
#include "model/common/strings.h"
#include "model/documents/file_labels.h"
#include "model/project/example_project.h"
#include "model/project/preferences.h"
#include "views/common/dialogs.h"
#include "views/project/page_names.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

#include <iostream>

namespace opwright::gui {
namespace {

struct Request
{
    QStringList paths;
    std::optional<model::PageId> page;
    QString screenshot;
    model::Preferences preferences;
};

Result<Request> parseRequest()
{
    const QCommandLineOption page(QStringLiteral("page"), QStringLiteral("The page to show."),
                                  QStringLiteral("ini|layout|stub|tiling|learn|files"));
    const QCommandLineOption theme(QStringLiteral("theme"), QStringLiteral("For this run only."),
                                   QStringLiteral("system|light|dark"));
    const QCommandLineOption language(QStringLiteral("language"),
                                      QStringLiteral("For this run only."),
                                      QStringLiteral("system|en|zh_CN"));
    const QCommandLineOption screenshot(
        QStringLiteral("screenshot"),
        QStringLiteral("Save the window once its work is done, and exit."),
        QStringLiteral("OUT.png"));
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QStringLiteral("The Opwright workbench for Ascend operators."));
    parser.addPositionalArgument(QStringLiteral("PATH"),
                                 QStringLiteral("Files or a folder to open."),
                                 QStringLiteral("[PATH...]"));
    parser.addOptions({page, theme, language, screenshot});
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()))
        return usageError(Message::verbatim(parser.errorText().toStdString()));
    parser.process(QApplication::arguments());

    for (const QCommandLineOption& option : {page, theme, language}) {
        if (parser.isSet(option)
            && !option.valueName().split(u'|').contains(parser.value(option))) {
            return usageError(Message::tr("--{} takes one of {}",
                                          option.names().front().toStdString(),
                                          option.valueName().toStdString()));
        }
    }
    for (const QString& path : parser.positionalArguments()) {
        if (!QFileInfo::exists(path))
            return ioError(Message::tr("there is no file or folder {}", path.toStdString()));
    }
    Request request{parser.positionalArguments(), views::pageByKey(parser.value(page)),
                    parser.value(screenshot)};
    // A screenshot does not depend on the settings or on what the last run left.
    if (request.screenshot.isEmpty())
        request.preferences = model::Preferences::load();
    if (parser.isSet(theme))
        request.preferences.theme = parser.value(theme);
    if (parser.isSet(language))
        request.preferences.language = parser.value(language);
    return request;
}

/// The project for a run that names no folder: the last one, or else the example. A file of an
/// operator outside it brings that operator instead.
Result<QString> startingProject(const Request& request)
{
    QString last = request.preferences.recentProjects.value(0);
    if (const auto around = request.paths.isEmpty()
            ? std::nullopt
            : tree::findOperatorFolder(request.paths.first().toStdString());
        around && !model::liesWithin(last, model::toQString(*around)))
        return model::toQString(*around);
    if (last != model::exampleFolder() && QFileInfo(last).isDir())
        return last;
    return model::installExample(model::ExampleEdits::Keep).map(model::exampleFolder);
}

Result<> openRequested(MainWindow& window, const Request& request)
{
    QStringList paths = request.paths;
    if (std::ranges::none_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); })) {
        if (const Result<QString> project = startingProject(request))
            paths.prepend(*project);
        else
            window.workspace().tell(model::toQString(project.error().message));
    }
    Result<> opened = window.openPaths(paths);
    if (request.screenshot.isEmpty())
        window.recoverDrafts();
    if (request.page)
        window.showPage(*request.page);
    return opened;
}

/// Without a display Qt aborts, even for `--help` or `--screenshot`, so it is given none to open.
bool goOffscreenWithoutDisplay()
{
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty)
        && qputenv("QT_QPA_PLATFORM", "offscreen");
}

/// The offscreen platform warns of each size hint that it has no window manager to pass on to.
void muteSizeHintWarnings()
{
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.contains(u"propagateSizeHints"))
                usual(type, context, text);
        });
}

Result<> takeScreenshot(const Request& request)
{
    muteSizeHintWarnings();
    MainWindow window;
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.show();
    return openRequested(window, request).and_then([&] {
        return saveScreenshot(window, request.screenshot);
    });
}

/// Returns when the window has closed: true if the user wants a new one in its place.
bool showWindow(const Request& request)
{
    MainWindow window;
    rememberWindow(window);
    bool again = false;
    QObject::connect(&window, &MainWindow::restartWanted, [&again] { again = true; });
    window.show();
    views::showAnyError(&window, openRequested(window, request));
    QApplication::exec();
    return again;
}

Result<> run(Request request, bool noDisplay)
{
    if (noDisplay && request.screenshot.isEmpty())
        return ioError(Message::tr("there is no display to open the window on"));
    applyLanguage(request.preferences.language);
    applyTheme(request.preferences.theme);
    applyFontSize(request.preferences.fontSize);
    if (!request.screenshot.isEmpty())
        return takeScreenshot(request);
    // In this process, since the archive's program cannot be started by its own path.
    while (showWindow(request)) {
        request = {.preferences = model::Preferences::load()};
        applyLanguage(request.preferences.language);
    }
    return {};
}

} // namespace
} // namespace opwright::gui

int main(int argc, char** argv)
{
    using namespace opwright;
    const bool noDisplay = gui::goOffscreenWithoutDisplay();
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("opwright-gui"));
    QApplication::setApplicationVersion(model::toQString(version()));
    QApplication::setDesktopFileName(QStringLiteral("opwright"));
    QApplication::setStyle(new gui::Style);

    const Result<> outcome = gui::parseRequest().and_then(
        [&](const gui::Request& request) { return gui::run(request, noDisplay); });
    if (outcome)
        return 0;
    std::cerr << "opwright-gui: error: " << outcome.error().message.text() << '\n';
    return outcome.error().kind == Error::Kind::Input ? 1 : 2;
}
