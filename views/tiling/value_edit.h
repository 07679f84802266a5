#pragma once

#include "core/result.h"

#include <QLineEdit>

#include <functional>

namespace opwright::views {

/// A field whose value follows each key press. Text that cannot be read is marked and reported,
/// and the last good value stays in force.
class ValueEdit : public QLineEdit
{
    Q_OBJECT

public:
    using Apply = std::function<Result<>(const std::string& text)>;

    ValueEdit(const QString& name, const QString& description, Apply apply);

    /// Shows the model's value, unless it is the echo of what is being typed here.
    void showValue(const QString& value);
    /// Lets the Up and Down keys change a whole number or size by `step`.
    void setStep(std::int64_t step) { m_step = step; }
    /// How many it has room for, whatever the font.
    void setDigits(int digits) { m_digits = digits; }
    /// Brings back the last good value.
    void revert();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    /// Empty once the text is good again.
    void problemChanged(const QString& problem);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void applyText();
    void setProblem(const QString& problem);

    Apply m_apply;
    QString m_value;
    QString m_problem;
    std::int64_t m_step = 0;
    int m_digits = 6;
    bool m_applying = false;
};

} // namespace opwright::views
