#pragma once

#include "check/editing/combinations.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace opwright::views {

/// Asks for a dtype and a format for each port.
class CombinationDialog : public QDialog
{
    Q_OBJECT

public:
    using Adder = std::function<Result<>(const check::Combination&)>;

    /// It starts from `start`, and stays open while `add` refuses what was chosen.
    CombinationDialog(const QStringList& ports, const check::Combination& start, Adder add,
                      QWidget* parent);

    void accept() override;

private:
    /// Ports that had the first one's dtype keep having it.
    void followFirstPort(const QString& dtype);

    Adder m_add;
    QList<QComboBox*> m_dtypes;
    QList<QComboBox*> m_formats;
    QList<QComboBox*> m_followers;
    QLabel* m_refusal;
};

} // namespace opwright::views
