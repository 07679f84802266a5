#pragma once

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
    explicit CaseTab(model::Explorer& explorer);

    bool applies() const override { return !m_explorer.description().folder.empty(); }

private:
    QWidget* makeTable();
    QLayout* makeButtons();

    QString fieldsHtml() const;
    QString logHtml() const;

    model::Explorer& m_explorer;

    model::TensorsModel* m_tensors;
    QLabel* m_problem;
};

} // namespace opwright::views
