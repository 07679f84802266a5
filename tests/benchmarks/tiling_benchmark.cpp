#include "model/common/workspace.h"
#include "tests/benchmarks/benchmark.h"
#include "tiling/cross/case_table.h"
#include "tiling/cross/function.h"
#include "views/tiling/charts/sweep_chart.h"
#include "views/tiling/explorer_view.h"

#include <QTest>

namespace opwright::bench {

namespace {

namespace cross = tiling::cross;

constexpr std::int64_t millionCases = 1'000'000;

/// The same curves whatever the number of cases: they run over a million values of the last axis.
class ChartOfCases
{
public:
    explicit ChartOfCases(std::int64_t cases)
    {
        tiling::ChartSettings settings = m_explorer.session().chart;
        settings.axis = {settings.axis.knob, 1, millionCases, millionCases / cases};
        settings.lines = {};
        m_explorer.setChart(settings);
        m_explorer.chart().setActive(true);
        m_chart.resize(800, 420);
        m_chart.show();
        if (!QTest::qWaitFor([&] { return m_chart.sweepLayout() != nullptr; }, 60'000))
            qFatal("the chart was never drawn");
    }

    void redraw()
    {
        m_chart.redraw();
        m_chart.grab();
    }

private:
    model::Activity m_activity;
    model::Explorer m_explorer{m_activity};
    views::SweepChart m_chart{m_explorer};
};

/// Rows of 1,000 full tiles and a tail.
double planViewMegabytes(std::int64_t rows)
{
    const double before = heapMegabytes();
    model::Activity activity;
    model::Explorer explorer(activity);
    explorer.setRequest(cross::requestFor({rows, 3, 2576 * 1000 + 8}, 1, Dtype::Float32));
    explorer.setView(QStringLiteral("cores"));
    views::ExplorerView view(explorer, activity);
    view.resize(1000, 520);
    view.show();
    double most = 0;
    for (const char* name : {"cores", "buffer", "steps", "compare", "data"}) {
        explorer.setView(QString::fromLatin1(name));
        const QPixmap drawn = view.grab();
        most = std::max(most, heapMegabytes() - before);
    }
    return most;
}

} // namespace

OPWRIGHT_BENCHMARK(tilingSweep)
{
    const tiling::Request request = cross::function()->description().example;
    const auto bareLoop = [&] {
        Shape shape = request.inputs.front().shape;
        cross::Case input = cross::caseOf(request).value();
        input.shape = shape;
        volatile std::int64_t tiles = 0;
        for (shape[2] = 1; shape[2] <= millionCases; ++shape[2])
            tiles = tiles + cross::tile(input)->tiles;
    };
    const tiling::SweepSpec spec{
        request, {{{tiling::Knob::Kind::Extent, 2}, 1, millionCases}}, {}, {"tiles", "blockDim"}};
    const auto [swept, bare] =
        fastestInTurns(9, [&] { runSweep(cross::function(), spec).value(); }, bareLoop);
    report("a sweep of a million cases against a bare loop", swept, bare, "s", 2);
}

OPWRIGHT_BENCHMARK(tilingRedraw)
{
    ChartOfCases million(millionCases);
    ChartOfCases thousand(1000);
    const auto [many, few] =
        fastestInTurns(100, [&] { million.redraw(); }, [&] { thousand.redraw(); });
    report("redrawing a million cases against a thousand", many, few, "s", 2);
}

OPWRIGHT_BENCHMARK(tilingViewMemory)
{
    for (const std::int64_t rows : {10, 1'000'000}) // Fills Qt's caches of fonts and glyphs.
        planViewMegabytes(rows);
    const double few = planViewMegabytes(10);
    report("views of a billion tiles against ten thousand", planViewMegabytes(1'000'000), few, "MB",
           1.02);
}

OPWRIGHT_BENCHMARK(tilingCaseTableGrowth)
{
    const auto tableOf = [](int rows) {
        std::string csv = "shape,dim,dtype,ub,cores\n";
        for (int row = 0; row < rows; ++row)
            csv += formatted("8x3x{},1,float16,192K,48\n", row + 1);
        return makeSource("cases.csv", csv);
    };
    reportGrowth("cross --cases", 3000, tableOf,
                 [](const Source& csv) { return cross::tileCaseTable(csv, defaultSoc()); });
}

} // namespace opwright::bench
