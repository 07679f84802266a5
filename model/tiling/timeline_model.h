#pragma once

#include "kernel/timeline.h"
#include "model/tiling/explorer.h"

namespace opwright::model {

/// The steps of one core in the explorer's case, kept up to date for as long as a view shows them.
class TimelineModel : public QObject
{
    Q_OBJECT

public:
    TimelineModel(const Explorer& explorer, Activity& activity, QObject* parent = nullptr);

    void setActive(bool active);
    /// How many cores the case launches.
    std::uint32_t cores() const;
    std::uint32_t core() const;
    void setCore(std::uint32_t core);

    const std::vector<kernel::Step>& steps() const { return m_timeline.steps; }
    /// One for each step; see `kernel::turnsOf`.
    const std::vector<std::uint32_t>& turns() const { return m_turns; }
    /// What is shown, or why nothing is.
    QString summary() const;
    /// The call and its line, and what it waits for.
    QString stepText(std::size_t step) const;

Q_SIGNALS:
    void changed();

private:
    void refresh();
    void show(kernel::Timeline timeline, bool awaited = false);

    const Explorer& m_explorer;
    bool m_active = false;
    /// The steps are on their way.
    bool m_awaited = false;
    std::uint32_t m_chosenCore = 0;
    kernel::Timeline m_timeline;
    std::vector<std::uint32_t> m_turns;
    Job m_job;
};

} // namespace opwright::model
