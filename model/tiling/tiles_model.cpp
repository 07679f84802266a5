#include "model/tiling/tiles_model.h"

#include "model/tiling/number_text.h"

namespace opwright::model {

namespace {

QString elementRanges(const std::vector<kernel::Region>& regions, std::uint64_t elementBytes)
{
    constexpr qsizetype mostListed = 3;
    QStringList ranges;
    for (const kernel::Region& region : regions) {
        for (std::uint64_t row = 0; row < region.rows; ++row) {
            if (ranges.size() == mostListed)
                return ranges.join(QStringLiteral(";  ")) + QStringLiteral(";  …");
            const std::uint64_t first = region.offset + row * region.stride;
            ranges.append(
                QStringLiteral("%1–%2").arg(countText(first / elementBytes),
                                            countText((first + region.bytes - 1) / elementBytes)));
        }
    }
    return ranges.join(QStringLiteral(";  "));
}

} // namespace

QString whyNoTrace(const CaseResult& result)
{
    if (!result.plan)
        return toQString(result.plan.error().message);
    if (!result.isTiled())
        return toQString(
            Message::tr("This case was not tiled: {}", tiling::refusalOf(result.plan)));
    if (!result.trace)
        return TilesModel::tr("The kernel is running…");
    // A finding says by itself that the kernel is not run.
    if (std::ranges::any_of(result.trace->findings, [&](const Diagnostic& each) {
            return each.message.text() == result.trace->whyNot.text();
        }))
        return toQString(result.trace->whyNot);
    return toQString(Message::tr("The kernel was not checked: {}", result.trace->whyNot));
}

TilesModel::TilesModel(const AdviceModel& advice, QObject* parent)
    : QObject(parent)
    , m_advice(advice)
{
    connect(&advice, &AdviceModel::changed, this, &TilesModel::refresh);
    refresh();
}

QString TilesModel::whyNothingIsShown() const
{
    const CaseResult& result = m_advice.explorer().result();
    if (!result.kernelRan())
        return whyNoTrace(result);
    return result.trace->tileCount == 0
        ? tr("This case has no tiles.")
        : tr("This case has %1 tiles, which are too many to draw. Try a smaller shape.")
              .arg(countText(result.trace->tileCount));
}

void TilesModel::setShowSuggested(bool suggested)
{
    m_showSuggested = suggested;
    refresh();
}

void TilesModel::setLitTile(std::uint64_t index)
{
    if (!m_shown)
        return;
    index = std::min(index, tiles().count() - 1);
    if (std::exchange(m_litTile, index) != index)
        Q_EMIT litTileChanged();
}

void TilesModel::setTensor(std::uint32_t index)
{
    if (m_shown && index < m_shown->tensors.size())
        m_chosenTensor = m_shown->tensors[index].name;
    refresh();
}

std::uint32_t TilesModel::coreOf(std::uint64_t tile) const
{
    return tiles().coreOf(tile, m_shown->blockDim);
}

QString TilesModel::dealingText() const
{
    std::uint64_t fewest = tiles().count();
    std::uint64_t most = 0;
    for (std::uint32_t core = 0; core < m_shown->blockDim; ++core) {
        fewest = std::min(fewest, tiles().ofCore(core).count);
        most = std::max(most, tiles().ofCore(core).count);
    }
    const QString dealt = fewest == most
        ? tr("Tiles per core: %1.").arg(countText(most))
        : tr("Tiles per core: %1 to %2.").arg(countText(fewest), countText(most));
    const std::optional<std::uint64_t> tail = tiles().firstTailIn({0, tiles().count()});
    return dealt + u' '
        + (tail ? tr("The first tail (hatched) holds %1 of a tile's %2 elements.")
                      .arg(countText(tiles().elementsIn({*tail, 1})),
                           countText(tiles().fullElements()))
                : tr("No tails."));
}

QString TilesModel::litTileText() const
{
    const std::uint64_t elements = tiles().elementsIn({m_litTile, 1});
    const QString size = elements < tiles().fullElements()
        ? tr("Tile %1, on core %2: a tail of %3 elements")
        : tr("Tile %1, on core %2: %3 elements");
    const kernel::Tensor& tensor = m_shown->tensors[m_tensor];
    const QString ranges =
        elementRanges(litRegions(), std::max<std::uint64_t>(tensor.elementBytes, 1));
    QString place = tensor.role == kernel::Tensor::Role::Input ? tr("It reads elements %2 of %1")
                                                               : tr("It writes elements %2 of %1");
    place = ranges.isEmpty() ? tr("It has no part of %1").arg(toQString(tensor.name))
                             : place.arg(toQString(tensor.name), ranges);
    return size.arg(countText(m_litTile), countText(coreOf(m_litTile)), countText(elements)) + u'\n'
        + place;
}

std::vector<kernel::Region> TilesModel::litRegions() const
{
    const bool input = m_shown->tensors[m_tensor].role == kernel::Tensor::Role::Input;
    std::vector<kernel::Region> regions = tiles().regionsOf(m_litTile);
    std::erase_if(regions, [&](const kernel::Region& region) {
        return region.tensor != m_tensor || region.write == input;
    });
    return regions;
}

void TilesModel::refresh()
{
    const kernel::Trace* trace = m_showSuggested && hasSuggestion()
        ? m_advice.suggestedTrace()
        : m_advice.explorer().result().trace.get();
    m_shown.reset();
    if (trace != nullptr && trace->tiles && trace->tiles->count() > 0 && !trace->tensors.empty()) {
        m_shown = *trace;
        m_litTile = std::min(m_litTile, tiles().count() - 1);
        m_busiest = 0;
        for (std::uint32_t core = 0; core < trace->blockDim; ++core)
            m_busiest = std::max(m_busiest, tiles().elementsIn(tiles().ofCore(core)));

        const std::vector<kernel::Tensor>& all = trace->tensors;
        auto chosen = std::ranges::find(all, m_chosenTensor, &kernel::Tensor::name);
        if (chosen == all.end())
            chosen = std::ranges::find(all, kernel::Tensor::Role::Output, &kernel::Tensor::role);
        m_tensor = chosen == all.end() ? 0 : static_cast<std::uint32_t>(chosen - all.begin());
    }
    Q_EMIT changed();
}

} // namespace opwright::model

#include "moc_tiles_model.cpp"
