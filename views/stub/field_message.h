#pragma once

#include "stub/stub_request.h"

#include <QWidget>

class QLabel;

namespace opwright::views {

/// What is wrong with one field of a form, shown under it; hidden while nothing is.
class FieldMessage : public QWidget
{
public:
    explicit FieldMessage(QWidget& field);

    /// Null for none.
    void setProblem(const stub::FieldProblem* problem);

private:
    QWidget& m_field;
    QLabel* m_icon;
    QLabel* m_text;
};

} // namespace opwright::views
