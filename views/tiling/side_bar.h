#pragma once

#include "model/tiling/explorer.h"

#include <QCoreApplication>
#include <QScrollArea>

class QLabel;

namespace opwright::views {

class CaseControls;

/// The explorer's column of controls, as wide as they need in the current font and language.
class SideBar : public QScrollArea
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::SideBar)

public:
    explicit SideBar(model::Explorer& explorer);

    CaseControls& caseControls() const { return *m_caseControls; }
    /// Why the text of a field cannot be read; empty once it can.
    void showProblem(const QString& problem);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    CaseControls* m_caseControls;
    QLabel* m_problem;
};

} // namespace opwright::views
