#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/tiling/charts/heat_map.h"
#include "views/tiling/charts/sweep_chart.h"
#include "views/tiling/kernel/core_picture.h"
#include "views/tiling/kernel/tensor_picture.h"
#include "views/tiling/tiling_page.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QTextBrowser>

namespace opwright::test {

class TilingPageTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<model::Workspace> m_workspace;
    std::unique_ptr<views::TilingPage> m_page;

    template <class T = QWidget>
    T* child(const char* name) const
    {
        return part<T>(*m_page, name);
    }

    void type(const char* field, const char* text) const
    {
        retype(child(field), QString::fromUtf8(text));
    }

    bool showView(const char* name) const
    {
        auto* tabs = child<QTabBar>("explorerTabs");
        int index = 0;
        while (m_page->findChild<QStackedWidget*>()->widget(index)->objectName()
               != QLatin1String(name))
            ++index;
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
        return settle(*m_workspace);
    }

    static void hover(QWidget* widget, QPointF place)
    {
        QMouseEvent move(QEvent::MouseMove, place, widget->mapToGlobal(place), Qt::NoButton, {},
                         {});
        QApplication::sendEvent(widget, &move);
    }

    std::string headline() const
    {
        return child("headline")->accessibleDescription().toStdString();
    }
    std::string report(const char* name) const
    {
        return child<QTextBrowser>(name)->toPlainText().toStdString();
    }
    const tiling::Request& request() const { return m_page->explorer().request(); }

private Q_SLOTS:
    void init()
    {
        m_workspace = std::make_unique<model::Workspace>();
        m_page = std::make_unique<views::TilingPage>(*m_workspace);
        QVERIFY(showActive(*m_page) && settle(*m_workspace));
    }

    void cleanup() { m_page.reset(); }

    void resultsFollowTyping()
    {
        VERIFY_CONTAINS(headline(), "Tile count 248");
        QCOMPARE(m_workspace->problems().count(Severity::Error), 0);
        type("shape", "(48, 3, 1024)");
        VERIFY_CONTAINS(headline(), "there are no findings");
        QCOMPARE(child<QLineEdit>("shape")->text(), QStringLiteral("(48, 3, 1024)"));
        type("shape", "48x3x1024");
        QCOMPARE(knobName(m_page->explorer().session().chart.axis.knob), "axis2");
        type("ub", "16K");
        VERIFY_CONTAINS(headline(), "Tile size 272");
        QTest::keyClick(child("attr:dim"), Qt::Key_Up);
        VERIFY_CONTAINS(headline(), "axis-not-3");
        QTest::keyClick(child("coresSlider"), Qt::Key_Left);
        QCOMPARE(child<QLineEdit>("cores")->text(), QStringLiteral("47"));
    }

    void badTextIsExplainedAndCanBeTakenBack()
    {
        type("cores", "0");
        QVERIFY(child<QLabel>("controlProblem")->text().contains(u"must be 1 to"));
        QTest::keyClick(child("cores"), Qt::Key_Escape);
        QCOMPARE(child<QLineEdit>("cores")->text(), QStringLiteral("48"));
        QVERIFY(child<QLabel>("controlProblem")->text().isEmpty());
        type("sweepTo", "1G");
        QVERIFY(settle(*m_workspace));
        QVERIFY(m_page->explorer().chart().problem().contains(u"limit"));
        QVERIFY(showView("map"));
        type("mapXStep", "0");
        QVERIFY(child<QLabel>("controlProblem")->text().contains(u"at least 1"));
    }

    void fieldsGrowWithTheFont()
    {
        m_page->setFont(views::scaledFont(m_page->font(), 1.6));
        const auto* ub = child<QLineEdit>("ub");
        const QWidget* bar = m_page->findChild<QScrollArea*>()->viewport();
        QTRY_VERIFY(ub->width() > ub->fontMetrics().horizontalAdvance(ub->text()) + 6);
        QTRY_VERIFY(child("shape")->mapTo(bar, child("shape")->rect().topRight()).x()
                    < bar->width());
    }

    void aClickPicksACaseAndADragZooms()
    {
        type("shape", "Nx3x1024");
        QVERIFY(settle(*m_workspace));
        auto* chart = child<views::SweepChart>("sweepChart");
        const views::PlotArea area = chart->sweepLayout()->panels()[0].area;
        const auto at = [&](double x) {
            return QPointF(area.left(x), area.box.top() + 2).toPoint();
        };
        hover(chart->viewport(), at(30));
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, at(30));
        QCOMPARE(child<QLineEdit>("shape")->text(), QStringLiteral("30x3x1024"));
        QTest::keyClick(chart, Qt::Key_Right);
        VERIFY_CONTAINS(headline(), "Block dim 31");

        QTest::mousePress(chart->viewport(), Qt::LeftButton, {}, at(40));
        QTest::mouseRelease(chart->viewport(), Qt::LeftButton, {}, at(60));
        QCOMPARE(qRound(chart->sweepLayout()->whole().x.from), 40);
        QCOMPARE(qRound(chart->sweepLayout()->whole().x.to), 60);
        QTest::mouseClick(child("resetZoom"), Qt::LeftButton);
        QTest::keyClick(child("logX"), Qt::Key_Space);
        QCOMPARE(chart->sweepLayout()->whole().x.from, 0.5);
        QVERIFY(chart->sweepLayout()->whole().x.logarithmic);
    }

    void aClickOnTheMapSetsBothKnobs()
    {
        QVERIFY(showView("map"));
        type("mapXStep", "1K");
        type("mapXFrom", "1K");
        QVERIFY(settle(*m_workspace));
        auto* map = child<views::HeatMap>("heatMap");
        QTest::mouseClick(map, Qt::LeftButton, {},
                          QPointF(map->area().left(20480), map->area().top(100)).toPoint());
        QCOMPARE(request().inputs[0].shape, Shape({100, 3, 20480}));
    }

    void bothPicturesLightTheTileUnderThePointer()
    {
        QVERIFY(showView("cores"));
        const auto readout = [&] { return child<QLabel>("tileReadout")->text().toStdString(); };
        auto* cores = child<views::CorePicture>("corePicture");
        hover(cores, cores->tileBox(30).center());
        VERIFY_CONTAINS(readout(), "Tile 30, on core 5: a tail of 6,240");
        auto* tensor = child<views::TensorPicture>("tensorPicture");
        hover(tensor, tensor->boxesOf({.offset = 2 * 505000ULL, .bytes = 2}).at(0).center());
        VERIFY_CONTAINS(readout(), "303,264–306,527;  403,264–406,527;  503,264–506,527");
        QTest::keyClick(child("showSuggested"), Qt::Key_Space);
        QTest::keyClick(tensor, Qt::Key_End);
        VERIFY_CONTAINS(readout(), "Tile 287, on core 47");
    }

    void explainsTheCase()
    {
        QVERIFY(showView("steps"));
        VERIFY_CONTAINS(report("stepsReport"), "The UB limits the tile");
        VERIFY_CONTAINS(child("buffer")->accessibleDescription().toStdString(), "25,600 too many");
        QVERIFY(showView("advice"));
        VERIFY_CONTAINS(report("adviceReport"), "not a device timing");
        VERIFY_CONTAINS(report("adviceReport"), "All 2,400,000 elements are written exactly once");
        QVERIFY(showView("data"));
        QTest::mouseClick(child("copyTilingData"), Qt::LeftButton);
        QCOMPARE(QApplication::clipboard()->text(), QStringLiteral("0 0 0 0 3264 0 0 0 100000 8 "));
    }

    void everyViewDrawsEveryCase_data()
    {
        QTest::addColumn<QByteArray>("shape");
        for (const char* shape :
             {"0x3", "1x2", "1x2x8", "[]", "1x3", "1000000000x3x5", "1x3x3074457345618258602"})
            QTest::newRow(shape) << QByteArray(shape);
    }

    void everyViewDrawsEveryCase()
    {
        QFETCH(const QByteArray, shape);
        QVERIFY(m_page->explorer().editShape(shape.toStdString()).has_value());
        for (const char* view :
             {"sweep", "map", "cores", "buffer", "steps", "advice", "compare", "data"}) {
            QVERIFY(showView(view));
            QVERIFY(!m_page->grab().isNull());
            QCOMPARE(m_page->explorer().session().view, view);
        }
    }

    void theCopiedCommandWritesTheExportedData()
    {
        const Scratch scratch;
        type("shape", "Nx3x100");
        type("ub", "4K");
        child<QAction>("copyCommand")->trigger();
        answerFileDialog(scratch.path("sweep.csv"));
        child<QAction>("exportCsv")->trigger();
        QVERIFY(settle(*m_workspace));
        std::vector<std::string> words;
        for (const QString& word :
             QApplication::clipboard()->text().remove(u'\'').split(u' ').mid(1))
            words.push_back(word.toStdString());
        QVERIFY(runCli(words).out == scratch.read("sweep.csv"));
        VERIFY_CONTAINS(scratch.read("sweep.csv"), "\nfloat16,1,2,2,");
    }

    void exportsPictures()
    {
        const Scratch scratch;
        answerFileDialog(scratch.path("chart.svg"));
        child<QAction>("exportSvg")->trigger();
        VERIFY_CONTAINS(scratch.read("chart.svg"), ">Tile count<");
        VERIFY_CONTAINS(scratch.read("chart.svg"), ">Cross: 8x3xN, dim 1, Ascend910B2<");
        answerFileDialog(scratch.path("chart.png"));
        child<QAction>("exportPng")->trigger();
        QCOMPARE(QImage(QString::fromStdString(scratch.path("chart.png"))).width(),
                 2 * child("sweepChart")->width());
    }

    void exportsWhatIsScrolledOutOfSight()
    {
        const Scratch scratch;
        m_page->setFont(views::scaledFont(m_page->font(), 2));
        for (const char* view : {"steps", "compare"}) {
            QVERIFY(showView(view));
            answerFileDialog(scratch.path(view + std::string(".svg")));
            child<QAction>("exportSvg")->trigger();
        }
        VERIFY_CONTAINS(scratch.read("steps.svg"), "variant");
        VERIFY_CONTAINS(scratch.read("compare.svg"), "16,777,216");
    }

    void savesAndOpensASession()
    {
        const Scratch scratch;
        child<QAction>("pinCase")->trigger();
        type("shape", "1000x3");
        QVERIFY(showView("cores"));
        const tiling::Session saved = m_page->explorer().session();
        answerFileDialog(scratch.path("会话.json"));
        m_page->save();

        cleanup();
        init();
        m_page->open({QString::fromStdString(scratch.path("会话.json")), {}});
        QVERIFY(m_page->explorer().session() == saved);
        VERIFY_CONTAINS(headline(), "Tile count 48 pinned: 248");
        QVERIFY(child("corePicture")->isVisible());

        QString complaint;
        answerMessageBox(QMessageBox::Ok, &complaint);
        m_page->open({QString::fromStdString(scratch.write("other.json", "{}")), {}});
        QVERIFY(complaint.contains(u"not a saved tiling session"));
        QVERIFY(m_page->explorer().session() == saved);
    }
};

OPWRIGHT_TEST(TilingPageTest)

} // namespace opwright::test

#include "tiling_page_test.moc"
