#pragma once

#include "model/operator/operator_model.h"
#include "model/operator/tensors_model.h"
#include "views/tiling/explorer_tab.h"

#include <QCoreApplication>

class QLabel;

namespace opwright::views {

/// The whole of an operator's case: each tensor to edit, the decoded tiling struct, and the log.
class CaseTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::CaseTab)

public:
    CaseTab(model::Explorer& explorer, const model::OperatorModel& operators);

    bool applies() const override { return !m_explorer.description().folder.empty(); }

private:
    QWidget* makeTable();
    QLayout* makeButtons();
    QString fieldText(const tiling::Plan& plan, std::size_t index) const;
    QString fieldsHtml() const;
    QString logHtml() const;

    model::Explorer& m_explorer;
    const model::OperatorModel& m_operators;
    model::TensorsModel* m_tensors;
    QLabel* m_problem;
};

} // namespace opwright::views
