#include "tiling/cross/simulator.h"

#include "core/text.h"

namespace opwright::tiling::cross {

namespace {

using Sample = std::int8_t;

/// An input element, from 0 to 7, scrambled so that a wrong address gives a wrong result.
Sample sampleAt(std::int64_t element, std::uint64_t tensor)
{
    std::uint64_t mixed = (static_cast<std::uint64_t>(element) * 2 + tensor) * 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 29U) * 0xBF58476D1CE4E5B9U;
    return static_cast<Sample>(mixed >> 61U);
}

/// Global memory's output tensor, and one core's buffers.
class Machine
{
public:
    explicit Machine(const Tiling& tiling)
        : m_tiling(tiling)
        , m_output(static_cast<std::size_t>(tiling.elements))
        , m_writes(m_output.size())
    {
    }

    void run(const Tile& tile)
    {
        const std::vector<Run> runs = elementsOf(m_tiling, tile);
        copyIn(runs);
        compute(tile.length);
        copyOut(runs);
    }

    Sample output(std::int64_t element) const { return m_output[element]; }
    int writes(std::int64_t element) const { return m_writes[element]; }

private:
    void copyIn(std::span<const Run> runs)
    {
        m_x.clear();
        m_y.clear();
        for (const Run& run : runs) {
            for (std::int64_t element = run.first; element < run.end(); ++element) {
                m_x.push_back(sampleAt(element, 0));
                m_y.push_back(sampleAt(element, 1));
            }
        }
    }

    void compute(std::int64_t length)
    {
        m_z.resize(m_x.size());
        const std::int64_t vectorStride = m_tiling.grouped() ? components : 1;
        const std::int64_t componentStride = m_tiling.grouped() ? 1 : length;
        for (std::int64_t vector = 0; vector < length; ++vector) {
            const std::int64_t a = vector * vectorStride;
            const std::int64_t b = a + componentStride;
            const std::int64_t c = b + componentStride;
            m_z[a] = static_cast<Sample>(m_x[b] * m_y[c] - m_x[c] * m_y[b]);
            m_z[b] = static_cast<Sample>(m_x[c] * m_y[a] - m_x[a] * m_y[c]);
            m_z[c] = static_cast<Sample>(m_x[a] * m_y[b] - m_x[b] * m_y[a]);
        }
    }

    void copyOut(std::span<const Run> runs)
    {
        auto computed = m_z.begin();
        for (const Run& run : runs) {
            for (std::int64_t element = run.first; element < run.end(); ++element) {
                m_output[element] = *computed++;
                m_writes[element] = m_writes[element] == 0 ? 1 : 2;
            }
        }
    }

    Tiling m_tiling;
    std::vector<Sample> m_output;
    /// 2 stands for more than once.
    std::vector<std::uint8_t> m_writes;
    std::vector<Sample> m_x;
    std::vector<Sample> m_y;
    std::vector<Sample> m_z;
};

/// One element of the cross product along an axis of 3, from the definition and without tiles.
int plainCrossAt(std::int64_t element, std::int64_t stride)
{
    const std::int64_t component = element / stride % components;
    const std::int64_t origin = element - component * stride;
    const std::int64_t next = origin + (component + 1) % components * stride;
    const std::int64_t last = origin + (component + 2) % components * stride;
    return sampleAt(next, 0) * sampleAt(last, 1) - sampleAt(last, 0) * sampleAt(next, 1);
}

void listFaulty(std::vector<Run>& runs, std::int64_t element)
{
    if (!runs.empty() && runs.back().end() == element)
        ++runs.back().count;
    else if (runs.size() < maxListedRuns)
        runs.push_back({element, 1});
}

Simulation inspect(const Tiling& tiling, const Machine& machine, const Progress& progress)
{
    Simulation simulation;
    if (tiling.axisExtent == components)
        simulation.wrong = 0;
    for (std::int64_t element = 0; element < tiling.elements && !progress.cancelled(); ++element) {
        const int writes = machine.writes(element);
        if (writes == 1) {
            ++simulation.writtenOnce;
        } else {
            ++(writes == 0 ? simulation.unwritten : simulation.writtenAgain);
            listFaulty(simulation.faultyRuns, element);
        }
        if (simulation.wrong && writes > 0
            && machine.output(element) != plainCrossAt(element, tiling.intervalNum))
            ++*simulation.wrong;
    }
    return simulation;
}

} // namespace

Result<Simulation> simulate(const Tiling& tiling, const Progress& progress)
{
    if (tiling.elements > maxSimulatedElements)
        return inputError(Message::tr("the simulator takes at most {} elements, and this tensor "
                                      "has {}",
                                      withThousands(maxSimulatedElements),
                                      withThousands(tiling.elements)));
    Machine machine(tiling);
    progress.begin(static_cast<std::uint64_t>(tiling.tiles));
    for (std::int64_t core = 0; core < tiling.blockDim; ++core) {
        const Run tiles = tilesOfCore(tiling, core);
        for (std::int64_t index = tiles.first; index < tiles.end() && !progress.cancelled();
             ++index)
            machine.run(tileAt(tiling, index));
        progress.advance(static_cast<std::uint64_t>(tiles.count));
    }
    return inspect(tiling, machine, progress);
}

Message simulationText(const Simulation& simulation)
{
    const std::string once = withThousands(simulation.writtenOnce);
    if (simulation.correct())
        return Message::tr(
            "All {} elements are written exactly once and equal a plain cross product.", once);
    if (!simulation.faultyRuns.empty()) {
        std::vector<std::string> runs;
        runs.reserve(simulation.faultyRuns.size());
        for (const Run& run : simulation.faultyRuns)
            runs.push_back(withThousands(run.first) + "–" + withThousands(run.end() - 1));
        return Message::tr("{} elements are written once, {} more than once and {} never. "
                           "Look at elements {}.",
                           once, withThousands(simulation.writtenAgain),
                           withThousands(simulation.unwritten), joined(runs, "; "));
    }
    if (simulation.wrong)
        return Message::tr("All {} elements are written once, but {} differ from a plain cross "
                           "product.",
                           once, withThousands(*simulation.wrong));
    return Message::tr("All {} elements are written once, but no cross product exists along an "
                       "axis whose size is not 3.",
                       once);
}

} // namespace opwright::tiling::cross
