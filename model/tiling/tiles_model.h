#pragma once

#include "model/tiling/advice_model.h"

namespace opwright::model {

/// The tiles that the Cores view shows, one of which is lit, and the tensor that it shows them in.
class TilesModel : public QObject
{
    Q_OBJECT

public:
    explicit TilesModel(const AdviceModel& advice, QObject* parent = nullptr);

    /// Null where there are no tiles to show.
    const kernel::Trace* shown() const { return m_shown ? &*m_shown : nullptr; }
    QString whyNothingIsShown() const;
    bool hasSuggestion() const { return m_advice.suggestedTrace() != nullptr; }
    void setShowSuggested(bool suggested);

    std::uint64_t litTile() const { return m_litTile; }
    void setLitTile(std::uint64_t index);
    /// An index into the trace's tensors: the one chosen, or else the first output.
    std::uint32_t tensor() const { return m_tensor; }
    void setTensor(std::uint32_t index);

    /// The rest needs something `shown`.
    const kernel::Tiles& tiles() const { return *m_shown->tiles; }
    std::uint32_t coreOf(std::uint64_t tile) const;
    std::uint64_t busiestCoreElements() const { return m_busiest; }
    /// How the tiles are dealt to the cores.
    QString dealingText() const;
    QString litTileText() const;
    /// Where the lit tile lies in `tensor()`.
    std::vector<kernel::Region> litRegions() const;

Q_SIGNALS:
    void changed();
    void litTileChanged();

private:
    void refresh();

    const AdviceModel& m_advice;
    /// A copy, which shares its tiles, so that it is still there while the models change.
    std::optional<kernel::Trace> m_shown;
    bool m_showSuggested = false;
    std::uint64_t m_litTile = 0;
    std::uint64_t m_busiest = 0;
    std::string m_chosenTensor;
    std::uint32_t m_tensor = 0;
};

/// Why a case has no trace, or one of a kernel that did not run.
QString whyNoTrace(const CaseResult& result);

} // namespace opwright::model
