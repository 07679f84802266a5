#pragma once

#include "model/operator/operator_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QToolButton;

namespace opwright::views {

/// Chooses between Cross and the user's operators, asks before running one, and says how its
/// build stands.
class OperatorBar : public QWidget
{
    Q_OBJECT

public:
    OperatorBar(model::Workspace& workspace, model::OperatorModel& operators);

    void askForOperator();
    /// For a lesson, which chooses the operator itself. The bar then shows only with one.
    void hideChoice();

Q_SIGNALS:
    void probeRequested();
    void settingsToggled(bool shown);

private:
    void refresh();
    void refreshChoices();
    void showProgress();
    void act();
    QString statusText() const;

    model::OperatorModel& m_operators;
    QComboBox* m_choice;
    QPushButton* m_open;
    QComboBox* m_type;
    QLabel* m_icon;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_build;
    QPushButton* m_probe;
    QToolButton* m_settings;
    /// While it builds.
    QTimer m_ticks;
};

} // namespace opwright::views
