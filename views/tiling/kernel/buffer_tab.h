#pragma once

#include "model/tiling/advice_model.h"
#include "views/tiling/explorer_tab.h"
#include "views/tiling/kernel/buffer_bar.h"
#include "views/tiling/report_view.h"

#include <QCoreApplication>

namespace opwright::views {

/// The kernel's buffers against the UB's capacity, and below that by name with their lines. A
/// suggested plan has a bar of its own.
class BufferTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::BufferTab)

public:
    BufferTab(const model::AdviceModel& advice, const PlaceOpener& openPlace);

private:
    /// Null where the buffers are not known.
    const kernel::Trace* trace() const;
    void refresh();
    QString html() const;
    /// Of buffers that have one role, size and place.
    QString rowHtml(std::span<const kernel::Buffer> alike, std::uint64_t limit) const;

    const model::AdviceModel& m_advice;
    BufferBar* m_own;
    BufferBar* m_suggested;
    ReportView* m_list;
    QLabel* m_notice;
};

} // namespace opwright::views
