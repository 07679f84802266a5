#pragma once

#include "model/operator/operator_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace opwright::views {

/// Chooses between Cross and the user's operators, asks before running one, and says how its
/// build stands.
class OperatorBar : public QWidget
{
    Q_OBJECT

public:
    explicit OperatorBar(model::OperatorModel& operators);

    void askForOperator();
    /// For a lesson, which chooses the operator itself. The bar then shows only with one.
    void hideChoice();

Q_SIGNALS:
    void probeRequested();

private:
    void refresh();
    void refreshChoices();
    QString statusText() const;

    model::OperatorModel& m_operators;
    QComboBox* m_choice;
    QPushButton* m_open;
    QComboBox* m_type;
    QLabel* m_icon;
    QLabel* m_status;
    QPushButton* m_build;
    QPushButton* m_probe;
};

} // namespace opwright::views
