#include "model/tiling/comparison_model.h"
#include "model/tiling/cross_model.h"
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
        const model::CrossModel cross(explorer, workspace.activity());
        const auto slow = std::make_shared<SlowCross>();
        explorer.setFunction(slow, explorer.session());
        QVERIFY(settle(workspace));
        QCOMPARE(explorer.plan()->blockDim.value(), 48U);
        QVERIFY(!slow->calledByMaker);
        QVERIFY(!cross.applies() && cross.shown() == nullptr);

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
        model::CrossModel cross(explorer, workspace.activity());
        QVERIFY(explorer.editShape("2x3x100").has_value());
        cross.setSimulating(true);
        QVERIFY(settle(workspace));
        QCOMPARE(cross.simulation().value()->writtenOnce, 600);
        QVERIFY(explorer.editShape("2x4x100").has_value());
        QVERIFY(!cross.simulation());
        QVERIFY(settle(workspace));
        QCOMPARE(cross.simulation().value()->unwritten, 200);
    }
};

OPWRIGHT_TEST(ExplorerTest)

} // namespace opwright::test

#include "explorer_model_test.moc"
