#pragma once

#include "model/operator/unit_tests_model.h"
#include "views/tiling/explorer_tab.h"
#include "views/tiling/report_view.h"

#include <QCoreApplication>

namespace opwright::views {

/// The operator's unit tests as cases. A click loads one, and shows what it expects and what it
/// gets.
class TestsTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::TestsTab)

public:
    TestsTab(model::Workspace& workspace, const model::OperatorModel& operators,
             model::Explorer& explorer, const PlaceOpener& openPlace);

    bool applies() const override { return !m_explorer.description().folder.empty(); }

protected:
    void setInSight(bool inSight) override { m_tests->setActive(inSight); }

private:
    QString html() const;
    QString testHtml(const model::UnitTestsModel::Test& test) const;

    const model::Explorer& m_explorer;
    model::UnitTestsModel* m_tests;
};

} // namespace opwright::views
