#include "model/tiling/case_summary.h"
#include "model/tiling/comparison_model.h"
#include "model/tiling/tiles_model.h"
#include "tests/engine/tiling/toy_function.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "tiling/cross/function.h"

#include <QAbstractItemModelTester>

#include <thread>

namespace opwright::test {

/// Cross, claiming to be slow, and noting whether the thread that made it ever called it.
class SlowCross : public tiling::Function
{
public:
    SlowCross() { m_description.instant = false; }

    const tiling::Description& description() const override { return m_description; }
    Result<tiling::Plan> plan(const tiling::Request& request,
                              const Progress& progress) const override
    {
        if (std::this_thread::get_id() == m_maker)
            calledByMaker = true;
        return tiling::cross::function()->plan(request, progress);
    }
    /// Never ends unless it is cancelled.
    Result<> evaluate(const tiling::Batch&, const Progress& progress) const override
    {
        sweeping = true;
        while (!progress.cancelled())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return {};
    }

    mutable std::atomic<bool> calledByMaker = false;
    mutable std::atomic<bool> sweeping = false;

private:
    tiling::Description m_description = tiling::cross::function()->description();
    std::thread::id m_maker = std::this_thread::get_id();
};

class ExplorerTest : public QObject
{
    Q_OBJECT

    static void open(model::Explorer& explorer, const tiling::FunctionPtr& function)
    {
        const tiling::Description& description = function->description();
        explorer.setFunction(function, startingSession(description, description.example));
    }

private Q_SLOTS:
    void sweepsOnlyWhatIsShownAndChanged()
    {
        model::Workspace workspace;
        model::Explorer explorer(workspace.activity());
        QVERIFY(!workspace.activity().isBusy());
        explorer.chart().setActive(true);
        QVERIFY(settle(workspace));
        const auto first = explorer.chart().plot();
        QVERIFY(first && !explorer.map().plot());

        QVERIFY(explorer.editShape("8x3x500").has_value());
        QVERIFY(settle(workspace));
        QCOMPARE(explorer.chart().plot(), first);

        for (const char* cores : {"2", "3", "4"})
            QVERIFY(explorer.edit({.cores = cores}).has_value());
        QVERIFY(settle(workspace));
        QCOMPARE(explorer.chart().plot()->sweep().spec.base.soc.cores, 4U);
    }

    void badInputChangesNothing()
    {
        model::Workspace workspace;
        model::Explorer explorer(workspace.activity());
        const tiling::Session before = explorer.session();
        QVERIFY(!explorer.editShape("8x"));
        QVERIFY(!explorer.edit({.dtype = "int8", .ub = "0"}));
        QVERIFY(!explorer.edit({.attributes = {"dim=1.5"}}));
        QVERIFY(!explorer.setLines({tiling::Lines::By::Ub, {"64K", "lots"}}));
        QVERIFY(explorer.session() == before);
    }

    void theSidesOfTheMapNeverShareAKnob()
    {
        model::Workspace workspace;
        model::Explorer explorer(workspace.activity());
        const tiling::MapSettings before = explorer.session().map;
        explorer.mapAlong(&tiling::MapSettings::x, before.y.knob);
        QVERIFY(explorer.session().map.x == before.y && explorer.session().map.y == before.x);
        explorer.mapAlong(&tiling::MapSettings::y, {tiling::Knob::Kind::Cores});
        QCOMPARE(axisText(explorer.session().map.y), "cores=1:128");
    }

    void comparesWithThePinnedCase()
    {
        model::Workspace workspace;
        model::Explorer explorer(workspace.activity());
        model::ComparisonModel table(explorer);
        const QAbstractItemModelTester tester(&table);
        explorer.ghost().setActive(true);
        explorer.setPinned(true);
        QVERIFY(explorer.editShape("16x3x100000").has_value());
        const auto change = [&] {
            return table.index(1, model::ComparisonModel::ChangeColumn).data().toString();
        };
        QCOMPARE(change(), QStringLiteral("+248 (+100%)"));
        QVERIFY(settle(workspace));
        QCOMPARE(explorer.ghost().plot()->sweep().spec.base.inputs[0].shape[0], 8);

        explorer.swapWithPinned();
        QCOMPARE(change(), QStringLiteral("−248 (−50%)"));
        explorer.setPinned(false);
        QVERIFY(change().isEmpty() && !explorer.ghost().plot());
    }

    void aSlowFunctionRunsElsewhereAndCanBeCancelled()
    {
        model::Workspace workspace;
        model::Explorer explorer(workspace.activity());
        const model::AdviceModel advice(explorer, workspace.activity());
        const model::TilesModel tiles(advice);
        const auto slow = std::make_shared<SlowCross>();
        explorer.setFunction(slow, explorer.session());
        QVERIFY(settle(workspace));
        QCOMPARE(explorer.plan()->blockDim.value(), 48U);
        QVERIFY(!slow->calledByMaker);
        QVERIFY(!advice.hasAdviser() && tiles.shown() == nullptr);

        explorer.chart().setActive(true);
        QTRY_VERIFY(slow->sweeping);
        QCOMPARE(explorer.chart().job().progress().total(), 6U * 131072);
        explorer.chart().job().cancel();
        QVERIFY(explorer.chart().problem().contains(u"cancelled"));
    }

    void theSimulatorFollowsTheCase()
    {
        model::Workspace workspace;
        model::Explorer explorer(workspace.activity());
        model::AdviceModel advice(explorer, workspace.activity());
        QVERIFY(explorer.editShape("2x3x100").has_value());
        advice.setVerifying(true);
        QVERIFY(settle(workspace));
        VERIFY_CONTAINS(advice.verification().value()->text.text(), "All 600 elements");
        QVERIFY(explorer.editShape("2x4x100").has_value());
        QVERIFY(!advice.verification());
        QVERIFY(settle(workspace));
        VERIFY_CONTAINS(advice.verification().value()->text.text(), "200 never");
    }

    void nothingOfTheOperatorBeforeStays()
    {
        model::Workspace workspace;
        model::Explorer explorer(workspace.activity());
        explorer.chart().setActive(true);
        explorer.map().setActive(true);
        QVERIFY(settle(workspace) && explorer.chart().plot() && explorer.map().plot());
        open(explorer, std::make_shared<ToyFunction>());
        QVERIFY(!explorer.chart().plot() && !explorer.map().plot() && !explorer.plan());
        QVERIFY(!explorer.result().trace);
    }

    void aVerdictSaysWhatWasChecked()
    {
        model::Workspace workspace;
        model::Explorer explorer(workspace.activity());
        QList<model::CaseSummary> seen;
        connect(&explorer, &model::Explorer::planChanged, this,
                [&] { seen.append(model::CaseSummary(explorer)); });
        open(explorer, std::make_shared<ToyFunction>());
        QVERIFY(settle(workspace));
        QCOMPARE(seen.size(), 3);
        QVERIFY(seen[1].status.contains(u"kernel is running") && seen[1].severity);
        QVERIFY(seen[1].plainText().contains(u"10000000000000000008"));
        QVERIFY(seen[2].status.contains(u"and the kernel were run") && !seen[2].severity);
        QVERIFY(seen[2].plainText().contains(u"UB use 8%"));

        QVERIFY(explorer.editShape("101").has_value() && settle(workspace));
        QVERIFY(seen.back().status.startsWith(u"ub-overflow"));

        const auto kernelless = std::make_shared<SlowCross>();
        open(explorer, kernelless);
        QVERIFY(explorer.editShape("48x3x1024").has_value() && settle(workspace));
        QVERIFY(seen.back().status.contains(u"kernel was not checked") && seen.back().severity);
    }

    void aPinnedCaseKeepsItsNumbersThroughABuild()
    {
        model::Workspace workspace;
        model::Explorer explorer(workspace.activity());
        const model::ComparisonModel table(explorer);
        const auto row = [&](int index) { return table.texts().at(index).join(u'|'); };
        const auto rebuild = [&](std::int64_t shift) {
            explorer.setFunction(std::make_shared<ToyFunction>(shift), explorer.session(),
                                 explorer.function());
            return settle(workspace);
        };
        open(explorer, std::make_shared<ToyFunction>());
        QVERIFY(settle(workspace) && rebuild(1));
        QCOMPARE(row(0), u"Measure|Current|Last build|Change");
        QCOMPARE(row(2), u"Key|10000000000000000009|10000000000000000008|≠");

        explorer.setPinned(true);
        QVERIFY(rebuild(2) && rebuild(4));
        QCOMPARE(row(0), u"Measure|Current|Pinned|Change");
        QCOMPARE(row(3), u"Low|-9,223,372,036,854,775,796|-9,223,372,036,854,775,799|+3");
    }

    void theKernelFollowsTheHostOverASweep()
    {
        model::Workspace workspace;
        model::Explorer explorer(workspace.activity());
        open(explorer, std::make_shared<ToyFunction>());
        explorer.setChart({tiling::parseAxis("axis0=1:2000").value(), {}, {"ubBytes"}});
        QStringList notes;
        connect(&explorer.chart(), &model::SweepModel::changed, this,
                [&] { notes.append(explorer.chart().kernelNote()); });
        explorer.chart().setActive(true);
        QVERIFY(settle(workspace));
        QCOMPARE(notes.join(u'|'), u"The kernel is running…|Kernel ran on 667 of 2,000 cases");
    }
};

OPWRIGHT_TEST(ExplorerTest)

} // namespace opwright::test

#include "explorer_model_test.moc"
