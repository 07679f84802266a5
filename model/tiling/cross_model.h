#pragma once

#include "model/tiling/explorer.h"
#include "tiling/cross/simulator.h"

namespace opwright::model {

/// What is known of the explorer's case beyond its plan, while the function is Cross.
class CrossModel : public QObject
{
    Q_OBJECT

public:
    using Tiling = tiling::cross::Tiling;

    CrossModel(const Explorer& explorer, Activity& activity, QObject* parent = nullptr);

    bool applies() const;
    /// The vendor's tiling, or why there is none.
    const Result<Tiling>& vendor() const { return m_vendor; }
    const std::vector<tiling::cross::Step>& steps() const { return m_steps; }
    const std::optional<Tiling>& suggested() const { return m_suggested; }

    /// What the picture of the cores shows; null where there is nothing to show.
    const Tiling* shown() const;
    void setShowSuggested(bool suggested);
    /// A tile of `shown`, lit in both of its pictures.
    std::int64_t litTile() const { return m_litTile; }
    void setLitTile(std::int64_t index);

    QString whyNothingIsShown() const;
    /// These need something `shown`: how its tiles are dealt, and where the lit one lies.
    QString dealingText() const;
    QString litTileText() const;

    /// Of the vendor's tiling; absent until it has run.
    const std::optional<Result<tiling::cross::Simulation>>& simulation() const
    {
        return m_simulation;
    }
    /// The simulator follows the case only while someone looks.
    void setSimulating(bool simulating);

Q_SIGNALS:
    void changed();
    void litTileChanged();
    void simulationChanged();

private:
    void refresh();
    void simulate();

    const Explorer& m_explorer;
    Result<Tiling> m_vendor;
    std::vector<tiling::cross::Step> m_steps;
    std::optional<Tiling> m_suggested;
    bool m_showSuggested = false;
    std::int64_t m_litTile = 0;
    std::optional<Result<tiling::cross::Simulation>> m_simulation;
    bool m_simulating = false;
    Job m_simulationJob;
};

} // namespace opwright::model
