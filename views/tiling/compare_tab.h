#pragma once

#include "model/tiling/comparison_model.h"
#include "views/tiling/explorer_tab.h"

#include <QCoreApplication>

namespace opwright::views {

/// Every number of the current case, beside those of the pinned one.
class CompareTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::CompareTab)

public:
    explicit CompareTab(model::Explorer& explorer);

    TabPicture picture() override;
    bool showsPinned() const override { return true; }

private:
    QWidget* makeTable();

    model::ComparisonModel* m_model;
};

} // namespace opwright::views
