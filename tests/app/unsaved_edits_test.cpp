#include "app/gui/main_window.h"
#include "model/common/settings.h"
#include "model/common/strings.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/common/editor_pane.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QPushButton>

#include <random>

namespace opwright::test {

using model::PageId;

/// No text is lost unasked, whatever pages, other programs and crashes do to a file.
class UnsavedEditsTest : public QObject
{
    Q_OBJECT

    /// Gives each message box the answer of a function, for as long as it lives.
    class Answerer : public QTimer
    {
    public:
        explicit Answerer(std::function<QMessageBox::StandardButton(const QString&)> answer)
        {
            callOnTimeout([answer = std::move(answer)] {
                if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                    box->button(answer(box->text()))->click();
            });
            start(2);
        }
    };

    static QDir draftFolder() { return {model::dataPath(QStringLiteral("recovery"))}; }

    QString pathOf(std::string_view name) const { return model::toQString(m_scratch->path(name)); }

    std::unique_ptr<gui::MainWindow> startWindow() const
    {
        auto window = std::make_unique<gui::MainWindow>();
        window->show();
        static_cast<void>(window->openPaths({pathOf({})}));
        window->recoverDrafts();
        return window;
    }

    views::CodeEditor& show(gui::MainWindow& window, PageId page, std::string_view name) const
    {
        window.workspace().show(page, {pathOf(name)});
        return window.page(page).editorInUse()->editor();
    }

    static void typeLine(views::CodeEditor& editor, const std::string& line)
    {
        QTest::keyClick(&editor, Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(&editor, model::toQString(line));
        QTest::keyClick(&editor, Qt::Key_Return);
    }

    void append(std::string_view name, const std::string& line) const
    {
        m_scratch->write(name, m_scratch->read(name) + line + '\n');
    }

    /// A window that goes without being closed asks nothing and leaves its drafts, as a killed one.
    void crashAndStart()
    {
        m_window.reset();
        m_window = startWindow();
    }

    std::string label(const char* name) const
    {
        for (const QLabel* each : m_window->findChildren<QLabel*>(QString::fromLatin1(name))) {
            if (each->isVisible())
                return each->text().toStdString();
        }
        return {};
    }

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<gui::MainWindow> m_window;
    const std::string m_header = "op/op_host/t_tiling.h";

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("a.ini", "[A]\nopInfo.opKernelLib=AICPUKernel\n");
        m_scratch->write(m_header, "struct TTilingData { int rows; };\n");
        m_scratch->write("op/op_host/t.cpp",
                         "#include \"t_tiling.h\"\nIMPL_OP_OPTILING(T).Tiling(tile);\n");
        m_window = startWindow();
    }

    void cleanup()
    {
        m_window.reset();
        draftFolder().removeRecursively();
    }

    void layoutAndTilingEditOneBuffer()
    {
        typeLine(show(*m_window, PageId::Layout, m_header), "// layout");
        m_window->workspace().show(PageId::Tiling, {pathOf("op/op_host/t.cpp")});
        QVERIFY(settle(m_window->workspace()));
        m_window->page(PageId::Tiling)
            .reveal({.source = makeSource(m_scratch->path(m_header), "x"), .range = Range()});
        views::CodeEditor& tiling = m_window->page(PageId::Tiling).editorInUse()->editor();
        typeLine(tiling, "// tiling");
        QTRY_COMPARE(draftFolder().entryList({QStringLiteral("*.json")}).size(), 1);

        int questions = 0;
        const Answerer answerer([&](const QString&) {
            ++questions;
            return QMessageBox::Save;
        });
        QVERIFY(m_window->close());
        QCOMPARE(questions, 1);
        QCOMPARE(m_scratch->read(m_header),
                 "struct TTilingData { int rows; };\n// layout\n// tiling\n");
    }

    void quittingTellsOfANewerFile()
    {
        typeLine(show(*m_window, PageId::Ini, "a.ini"), "# mine");
        m_window->showPage(PageId::Tiling);
        append("a.ini", "[Theirs]");
        QString last;
        const Answerer answerer([&](const QString& question) {
            last = question;
            return question.startsWith(u"Save the edits") ? QMessageBox::Save : QMessageBox::Cancel;
        });
        QVERIFY(!m_window->close());
        VERIFY_CONTAINS(last.toStdString(), "a.ini has changed on disk");
        VERIFY_CONTAINS(m_scratch->read("a.ini"), "[Theirs]");
    }

    void aRecoveredDraftTellsOfANewerFileAndOffersTheDifference()
    {
        typeLine(show(*m_window, PageId::Ini, "a.ini"), "# mine");
        typeLine(show(*m_window, PageId::Files, "op/op_host/t.cpp"), "// mine");
        m_window.reset();
        append("a.ini", "[Theirs]");
        m_window = startWindow();
        VERIFY_CONTAINS(label("recoveredFiles"), "a.ini");
        VERIFY_CONTAINS(label("recoveredFiles"), "t.cpp");
        m_window->showPage(PageId::Ini);
        VERIFY_CONTAINS(label("documentNotice"), "the file on disk is newer");

        std::string difference;
        QTimer reader;
        reader.callOnTimeout([&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (auto* lines = dialog ? part<views::CodeEditor>(*dialog, "difference") : nullptr) {
                difference = lines->source()->bytes();
                dialog->close();
            }
        });
        reader.start(2);
        const Answerer answerer([&](const QString&) {
            return difference.empty() ? QMessageBox::Help : QMessageBox::Cancel;
        });
        m_window->page(PageId::Ini).save();
        VERIFY_CONTAINS(difference, "\n-[Theirs]\n+# mine\n");
        VERIFY_CONTAINS(m_scratch->read("a.ini"), "[Theirs]");
    }

    void twoWindowsAskBeforeOneReplacesTheOtherAndBothDraftsSurvive()
    {
        auto second = startWindow();
        typeLine(show(*m_window, PageId::Ini, "a.ini"), "# first");
        typeLine(show(*second, PageId::Ini, "a.ini"), "# second");
        second->page(PageId::Ini).save();
        QString question;
        answerMessageBox(QMessageBox::Cancel, &question);
        m_window->page(PageId::Ini).save();
        VERIFY_CONTAINS(question.toStdString(), "has changed on disk");
        VERIFY_CONTAINS(m_scratch->read("a.ini"), "# second");

        typeLine(show(*second, PageId::Ini, "a.ini"), "# again");
        second.reset();
        crashAndStart();
        std::string shown;
        for (const auto* editor : m_window->page(PageId::Ini).findChildren<views::CodeEditor*>())
            shown += editor->source()->bytes();
        VERIFY_CONTAINS(shown, "# first");
        VERIFY_CONTAINS(shown, "# again");
        VERIFY_CONTAINS(label("recoveredFiles"), "second window");
    }

    void noInterleavingLosesTextUnasked_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (const unsigned seed : {1U, 2U, 3U, 4U})
            QTest::addRow("%u", seed) << seed;
    }

    /// Each step writes a line that no other does. A line may vanish only through an answer that
    /// says so: one that drops the edits, or one that replaces the file.
    void noInterleavingLosesTextUnasked()
    {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        QSet<QString> kept;
        const auto linesOf = [](std::string_view text) {
            const QStringList lines = model::toQString(text).split(u'\n');
            return QSet<QString>(lines.begin(), lines.end());
        };
        const auto onDisk = [&] { return linesOf(m_scratch->read(m_header)); };
        const auto inBuffer = [&] {
            const model::Document open = m_window->workspace().documents().find(pathOf(m_header));
            return open ? linesOf(open->source()->bytes()) : QSet<QString>();
        };
        const Answerer answerer([&](const QString& question) {
            const auto answer = std::array{QMessageBox::Save, QMessageBox::Save,
                                           QMessageBox::Discard, QMessageBox::Cancel}[random() % 4];
            if (answer == QMessageBox::Discard)
                kept -= inBuffer() - onDisk();
            else if (answer == QMessageBox::Save && question.contains(u"changed on disk"))
                kept -= onDisk() - inBuffer();
            return answer;
        });

        for (int step = 0; step < 50; ++step) {
            const std::string line = formatted("// {}", step);
            const PageId page = random() % 2 == 0 ? PageId::Layout : PageId::Files;
            const auto action = random() % 12;
            if (action < 4) {
                typeLine(show(*m_window, page, m_header), line);
                kept.insert(model::toQString(line));
            } else if (action < 6) {
                append(m_header, line);
                kept.insert(model::toQString(line));
            } else if (action < 9) {
                show(*m_window, page, m_header);
                m_window->page(page).save();
            } else if (action == 9) {
                QTest::qWait(130); // The change on disk is noticed.
            } else if (action == 10 || m_window->close()) {
                crashAndStart();
            }
            const QStringList lost = (kept - onDisk() - inBuffer()).values();
            QVERIFY2(lost.isEmpty(),
                     formatted("step {} lost {}", step, lost.join(u' ').toStdString()).c_str());
        }
    }
};
OPWRIGHT_TEST(UnsavedEditsTest)

} // namespace opwright::test

#include "unsaved_edits_test.moc"
