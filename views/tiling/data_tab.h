#pragma once

#include "model/tiling/explorer.h"
#include "views/tiling/explorer_tab.h"
#include "views/tiling/report_view.h"

#include <QCoreApplication>

namespace opwright::views {

/// The bytes that the host sends to the kernel, by field, and what both logged.
class DataTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::DataTab)

public:
    explicit DataTab(const model::Explorer& explorer);

    TabPicture picture() override { return m_report->picture(); }

private:
    std::string_view bytes() const;
    QString html() const;
    QString fieldRows() const;
    void saveBytes();

    const model::Explorer& m_explorer;
    ReportView* m_report;
};

} // namespace opwright::views
