#include "core/atomic_write.h"
#include "core/process.h"
#include "core/temp_folder.h"
#include "core/text.h"
#include "ini/assistance.h"
#include "model/common/strings.h"
#include "tests/benchmarks/benchmark.h"
#include "views/common/editor_pane.h"
#include "views/common/highlighting.h"
#include "views/ini/ini_page.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QKeyEvent>
#include <QTextBlock>

#include <algorithm>
#include <cmath>

namespace opwright::bench {
namespace {

struct IniCost
{
    double seconds = 0;
    double megabytes = 0;
};

std::string writeIniCatalogue(const TempFolder& folder, int operators)
{
    std::string text;
    for (int number = 0; number < operators; ++number) {
        text += ini::operatorTemplate(formatted("Op{}", number), ini::Dialect::Aicpu);
        text += "opInfo.formatAgnostic=False\nopInfo.opsFlag=OPS_FLAG_OPEN\nopInfo."
                "subTypeOfInferShape=1\n"
                "input1.name=axes\ninput1.type=DT_INT8,DT_INT16,DT_INT32,DT_INT64\n";
    }
    std::string path = formatted("{}/{}.ini", folder.path(), operators);
    return writeFile(path, text).map([&] { return path; }).value();
}

/// Nothing if the converter, or GNU time which reports its peak memory, cannot be run.
std::optional<IniCost> costOfConverting(std::vector<std::string> command, const std::string& path,
                                        int runs)
{
    command.insert(command.begin(), {"time", "-f", "%M"});
    command.insert(command.end(), {path, path + ".json"});
    Result<ProcessOutcome> outcome;
    const double seconds = fastestOf(runs, [&] { outcome = runProcess(command); });
    if (!outcome || !outcome->succeeded())
        return std::nullopt;
    const auto kibibytes = parseInteger(split(trimmed(outcome->err), '\n').back());
    return IniCost{seconds, static_cast<double>(kibibytes.value_or(0)) / 1024};
}

void idleFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// For each editor, the median time from a key press in the middle of its text to the end of the
/// repaint. They take turns, so that other load on the machine falls on both alike.
std::array<double, 2> keystrokeMilliseconds(const std::array<QPlainTextEdit*, 2>& editors)
{
    for (QPlainTextEdit* editor : editors)
        editor->setTextCursor(
            QTextCursor(editor->document()->findBlockByNumber(editor->blockCount() / 2)));
    idleFor(std::chrono::seconds(3));
    constexpr std::size_t strokes = 500;
    std::array<std::vector<double>, 2> times;
    for (std::size_t turn = 0; turn < 2 * strokes; ++turn) {
        QKeyEvent letter(QEvent::KeyPress, Qt::Key_A, Qt::NoModifier, QStringLiteral("a"));
        QKeyEvent backspace(QEvent::KeyPress, Qt::Key_Backspace, Qt::NoModifier);
        times[turn % 2].push_back(1000 * fastestOf(1, [&] {
                                      QCoreApplication::sendEvent(
                                          editors[turn % 2], turn % 4 < 2 ? &letter : &backspace);
                                      QCoreApplication::processEvents();
                                      QCoreApplication::processEvents();
                                  }));
    }
    std::ranges::for_each(times, std::ranges::sort);
    return {times[0][strokes / 2], times[1][strokes / 2]};
}

} // namespace

OPWRIGHT_BENCHMARK(iniConversion)
{
    const TempFolder folder = std::move(TempFolder::create().value());
    const std::vector<std::string> command = {environmentVariable("OPWRIGHT_CLI"), "ini", "json"};
    const std::string usual = writeIniCatalogue(folder, 10'000);
    const auto ours = costOfConverting(command, usual, 5);
    const auto tenfold = costOfConverting(command, writeIniCatalogue(folder, 100'000), 2);
    if (!ours || !tenfold) {
        skip("ini json", "needs GNU time");
        return;
    }
    report("ini json, time for 100,000 operators and 10,000", tenfold->seconds, ours->seconds, "s",
           15);
    report("ini json, memory for the same", tenfold->megabytes, ours->megabytes, "MiB", 15);

    // In turns, so that a change in the machine's speed falls on both alike.
    const std::string script = environmentVariable("OPWRIGHT_REFERENCE") + "/aicpu_parser_ini.py";
    IniCost vendors{HUGE_VAL};
    double seconds = HUGE_VAL;
    for (int turn = 0; turn < 3; ++turn) {
        const auto theirs = costOfConverting({"python3", script}, usual, 1);
        if (!theirs) {
            skip("ini json and the vendor's script",
                 "needs OPWRIGHT_REFERENCE and a Python with distutils");
            return;
        }
        vendors = {std::min(vendors.seconds, theirs->seconds), theirs->megabytes};
        seconds = std::min(seconds, costOfConverting(command, usual, 5).value().seconds);
    }
    report("ini json and the vendor's script, 10,000 operators", seconds, vendors.seconds, "s",
           1.0 / 30);
    report("ini json and the vendor's script, memory", ours->megabytes, vendors.megabytes, "MiB",
           1);
}

OPWRIGHT_BENCHMARK(iniKeystroke)
{
    model::Workspace workspace;
    views::IniPage page(workspace);
    const std::string data = environmentVariable("OPWRIGHT_SHARED_DATA");
    if (data.empty()) {
        skip("a keystroke in a large ini file", "needs OPWRIGHT_SHARED_DATA");
        return;
    }
    page.open({model::toQString(data + "/ini/aicore/aic-ascend310p-ops-info.ini"), {}});
    views::CodeEditor& editor = page.findChild<views::EditorPane*>()->editor();
    QPlainTextEdit bare(editor.toPlainText());
    bare.setLineWrapMode(QPlainTextEdit::NoWrap);
    bare.setFont(editor.font());
    views::highlight(*bare.document(), QStringLiteral("Op-info"), false);
    page.resize(1000, 520);
    page.show();
    bare.resize(editor.size());
    bare.show();
    const auto [onPage, inBare] = keystrokeMilliseconds({&editor, &bare});
    report("a keystroke on the Ini page and in a bare editor", onPage, inBare, "ms", 1.5);
}

} // namespace opwright::bench
