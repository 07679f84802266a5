#include "app/gui/screenshot.h"

#include "app/gui/main_window.h"
#include "core/atomic_write.h"

#include <QBuffer>
#include <QEventLoop>
#include <QTimer>

namespace opwright::gui {

Result<> saveScreenshot(MainWindow& window, const QString& path)
{
    // One job's result often starts the next after a pause, so the quiet has to last.
    QTimer quiet;
    quiet.setInterval(std::chrono::milliseconds(400));
    model::Activity& activity = window.workspace().activity();
    QEventLoop loop;
    QObject::connect(&activity, &model::Activity::busyChanged, &quiet, qOverload<>(&QTimer::start));
    QObject::connect(&quiet, &QTimer::timeout, &loop, [&] {
        if (!activity.isBusy())
            loop.quit();
    });
    quiet.start();
    loop.exec();

    QBuffer png;
    window.grab().save(&png, "PNG");
    return writeFile(path.toStdString(), png.data().toStdString());
}

} // namespace opwright::gui
