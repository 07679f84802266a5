#include "app/gui/main_window.h"
#include "core/process.h"
#include "model/common/strings.h"
#include "tests/benchmarks/benchmark.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

namespace opwright::bench {

OPWRIGHT_BENCHMARK(windowOpensATree)
{
    const std::string what = "the window's longest pause, against the whole opening of ops-nn";
    const std::string tree = environmentVariable("OPWRIGHT_OPS_NN");
    if (tree.empty()) {
        skip(what, "OPWRIGHT_OPS_NN does not name a checkout of ops-nn");
        return;
    }
    gui::MainWindow window;
    window.show();
    QEventLoop loop;
    QElapsedTimer clock;
    qint64 lastBeat = 0;
    qint64 longestPause = 0;
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] {
        longestPause = std::max(longestPause, clock.elapsed() - lastBeat);
        lastBeat = clock.elapsed();
        if (!window.workspace().activity().isBusy())
            loop.quit();
    });
    QTimer::singleShot(std::chrono::seconds(1), [&] {
        clock.start();
        heartbeat.start(1);
        window.workspace().setRoot(model::toQString(tree));
    });
    loop.exec();
    report(what, static_cast<double>(longestPause), static_cast<double>(lastBeat), "ms", 0.1);
}

} // namespace opwright::bench
