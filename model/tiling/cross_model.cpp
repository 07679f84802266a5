#include "model/tiling/cross_model.h"

#include "model/tiling/number_text.h"
#include "tiling/cross/function.h"
#include "tiling/cross/suggestion.h"

namespace opwright::model {

namespace cross = tiling::cross;

CrossModel::CrossModel(const Explorer& explorer, Activity& activity, QObject* parent)
    : QObject(parent)
    , m_explorer(explorer)
    , m_simulationJob(activity, tr("Simulating"))
{
    connect(&explorer, &Explorer::functionChanged, this, &CrossModel::refresh);
    connect(&explorer, &Explorer::planChanged, this, &CrossModel::refresh);
    connect(&m_simulationJob, &Job::cancelled, this, [this] {
        m_simulation = inputError(Message::tr("the simulation was cancelled"));
        Q_EMIT simulationChanged();
    });
    refresh();
}

bool CrossModel::applies() const
{
    return m_explorer.function() == cross::function();
}

const cross::Tiling* CrossModel::shown() const
{
    if (!m_vendor || m_vendor->tiles == 0)
        return nullptr;
    return m_showSuggested && m_suggested ? &*m_suggested : &*m_vendor;
}

void CrossModel::setShowSuggested(bool suggested)
{
    m_showSuggested = suggested;
    setLitTile(m_litTile);
    Q_EMIT changed();
}

void CrossModel::setLitTile(std::int64_t index)
{
    const std::int64_t last = shown() != nullptr ? shown()->tiles - 1 : 0;
    index = std::clamp<std::int64_t>(index, 0, last);
    if (std::exchange(m_litTile, index) != index)
        Q_EMIT litTileChanged();
}

QString CrossModel::whyNothingIsShown() const
{
    return m_vendor ? tr("This case has no tiles.") : toQString(m_vendor.error().message);
}

QString CrossModel::dealingText() const
{
    const Tiling& plan = *shown();
    const std::int64_t most = tilesOfCore(plan, 0).count;
    const std::int64_t longer = plan.tiles % plan.blockDim;
    const QString dealt = longer == 0
        ? tr("Tiles per core: %1.").arg(countText(most))
        : tr("Tiles per core: %1 up to core %2, then %3.")
              .arg(countText(most), countText(longer - 1), countText(most - 1));
    const std::int64_t tail = plan.rowLength() % plan.tileDataNum;
    return dealt + u' '
        + (tail == 0 ? tr("No tails.")
                     : tr("A tail (hatched) holds %1 of a tile's %2 vectors.")
                           .arg(countText(tail), countText(plan.tileDataNum)));
}

QString CrossModel::litTileText() const
{
    const Tiling& plan = *shown();
    const cross::Tile tile = tileAt(plan, m_litTile);
    QStringList runs;
    for (const cross::Run& run : elementsOf(plan, tile))
        runs.append(QStringLiteral("%1–%2").arg(countText(run.first), countText(run.end() - 1)));
    const QString text = tile.length < plan.tileDataNum
        ? tr("Tile %1, on core %2: a tail of %3 vectors\nElements %4")
        : tr("Tile %1, on core %2: %3 vectors\nElements %4");
    return text.arg(countText(m_litTile), countText(coreOfTile(plan, m_litTile)),
                    countText(tile.length), runs.join(QStringLiteral(";  ")));
}

void CrossModel::setSimulating(bool simulating)
{
    m_simulating = simulating;
    if (!m_simulation && !m_simulationJob.isBusy())
        simulate();
}

void CrossModel::refresh()
{
    m_simulationJob.cancel();
    m_simulation.reset();
    m_steps.clear();
    m_vendor = Failure(Error());
    if (applies())
        m_vendor = cross::caseOf(m_explorer.request()).and_then([this](const cross::Case& input) {
            return cross::tile(input, m_steps);
        });
    m_suggested = m_vendor ? cross::suggest(*m_vendor) : std::nullopt;
    setLitTile(m_litTile);
    simulate();
    Q_EMIT changed();
}

void CrossModel::simulate()
{
    if (!m_simulating || !m_vendor)
        return;
    m_simulationJob.start(
        [tiled = *m_vendor](const Progress& progress) { return cross::simulate(tiled, progress); },
        [this](Result<cross::Simulation> simulation) {
            m_simulation = std::move(simulation);
            Q_EMIT simulationChanged();
        },
        std::chrono::milliseconds(100));
}

} // namespace opwright::model

#include "moc_cross_model.cpp"
