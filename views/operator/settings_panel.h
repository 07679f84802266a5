#pragma once

#include "model/operator/build_settings.h"

#include <QCoreApplication>
#include <QFrame>

class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace opwright::views {

/// The one place for what `-I`, `-D` and `--library` say on the command line.
class SettingsPanel : public QFrame
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::SettingsPanel)

public:
    SettingsPanel(model::Workspace& workspace, model::OperatorModel& operators,
                  const model::Explorer& explorer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using List = model::BuildSettings::List;

    void addField(List list, const char* name, const QString& label, const QString& hint);
    void report(const Result<>& outcome);
    void refresh();

    const model::OperatorModel& m_operators;
    model::BuildSettings m_settings;
    QFormLayout* m_form;
    std::map<List, QLineEdit*> m_fields;
    QLabel* m_status;
    QLabel* m_error;
    QPushButton* m_keepCase;
};

} // namespace opwright::views
