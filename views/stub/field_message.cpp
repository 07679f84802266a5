#include "views/stub/field_message.h"

#include "model/common/strings.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace opwright::views {

FieldMessage::FieldMessage(QWidget& field)
    : m_field(field)
    , m_icon(new QLabel)
    , m_text(makeTextLabel(qPrintable(field.objectName() + QStringLiteral("Message"))))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_icon, 0, Qt::AlignTop);
    row->addWidget(m_text, 1);
}

void FieldMessage::setProblem(const stub::FieldProblem* problem)
{
    const QString text = problem != nullptr ? model::toQString(problem->message) : QString();
    m_text->setText(text);
    m_field.setAccessibleDescription(text);
    if (problem != nullptr)
        m_icon->setPixmap(severityIcon(problem->severity).pixmap(fontMetrics().height()));
    setVisible(problem != nullptr);
}

} // namespace opwright::views
