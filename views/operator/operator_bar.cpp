#include "views/operator/operator_bar.h"

#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace opwright::views {

using OperatorState = model::OperatorModel::State;

OperatorBar::OperatorBar(model::OperatorModel& operators)
    : m_operators(operators)
    , m_choice(new QComboBox)
    , m_open(new QPushButton(tr("Open operator…")))
    , m_type(new QComboBox)
    , m_icon(new QLabel)
    , m_status(makeTextLabel("operatorStatus"))
    , m_build(new QPushButton)
    , m_probe(new QPushButton(tr("Probe")))
{
    m_choice->setObjectName(QStringLiteral("operatorChoice"));
    m_choice->setAccessibleName(tr("Operator"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(10);
    m_open->setObjectName(QStringLiteral("openOperator"));
    m_type->setObjectName(QStringLiteral("operatorType"));
    m_type->setAccessibleName(tr("Operator type"));
    m_type->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setMaximumHeight(3 * fontMetrics().lineSpacing());
    m_build->setObjectName(QStringLiteral("buildOperator"));
    m_probe->setObjectName(QStringLiteral("probeOperator"));
    m_probe->setToolTip(tr("Try empty, scalar, unaligned and huge tensors in every dtype"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 6, 6, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_choice, m_open, m_type, m_icon,
                                                           m_status, m_build, m_probe})
        layout->addWidget(widget, widget == m_status ? 1 : 0);

    connect(m_choice, &QComboBox::activated, this,
            [this] { m_operators.open(m_choice->currentData().toString()); });
    connect(m_open, &QPushButton::clicked, this, &OperatorBar::askForOperator);
    connect(m_type, &QComboBox::textActivated, &operators, &model::OperatorModel::chooseType);
    connect(m_build, &QPushButton::clicked, this, [this] {
        if (m_operators.state() == OperatorState::AwaitingConsent)
            m_operators.consent();
        else
            m_operators.rebuild();
    });
    connect(m_probe, &QPushButton::clicked, this, &OperatorBar::probeRequested);
    connect(&operators, &model::OperatorModel::stateChanged, this, &OperatorBar::refresh);
    refresh();
}

void OperatorBar::askForOperator()
{
    if (const QString folder = askFolder(this, tr("Open an operator's folder")); !folder.isEmpty())
        m_operators.open(folder);
}

void OperatorBar::hideChoice()
{
    m_choice->hide();
    m_open->hide();
    const auto follow = [this] { setVisible(m_operators.state() != OperatorState::BuiltIn); };
    connect(&m_operators, &model::OperatorModel::stateChanged, this, follow);
    follow();
}

void OperatorBar::refresh()
{
    refreshChoices();
    const OperatorState state = m_operators.state();
    const bool asking = state == OperatorState::AwaitingConsent;
    m_status->setText(statusText());
    m_status->setToolTip(model::plainToolTip(m_status->text()));
    m_icon->setVisible(asking || state == OperatorState::Failed);
    m_icon->setPixmap(
        severityIcon(asking ? Severity::Warning : Severity::Error).pixmap(fontMetrics().height()));
    m_build->setVisible(asking || state == OperatorState::Failed);
    m_build->setText(asking ? tr("Trust and run") : tr("Try again"));
    m_probe->setVisible(m_operators.function() != nullptr);
}

void OperatorBar::refreshChoices()
{
    m_choice->clear();
    m_choice->addItem(tr("Cross (built in)"), QString());
    for (const QString& folder : m_operators.folders())
        m_choice->addItem(QFileInfo(folder).fileName(), folder);
    m_choice->setCurrentIndex(static_cast<int>(m_operators.folders().indexOf(m_operators.folder()))
                              + 1);

    m_type->clear();
    m_type->addItems(m_operators.types());
    m_type->setVisible(m_type->count() > 1);
    if (m_operators.function())
        m_type->setCurrentText(model::toQString(m_operators.function()->description().name));
}

QString OperatorBar::statusText() const
{
    switch (m_operators.state()) {
    case OperatorState::BuiltIn: return {};
    case OperatorState::AwaitingConsent:
        return tr("To explore it, Opwright compiles and runs the code in %1 with your rights, now "
                  "and whenever it changes.")
            .arg(m_operators.folder());
    case OperatorState::Building: return tr("Building…");
    case OperatorState::Ready: return tr("Built. Saving a source redraws the charts.");
    case OperatorState::Failed: break;
    }
    const QString cause = model::toQString(m_operators.diagnostics().front().message);
    return m_operators.function() ? tr("Showing the last good build: %1").arg(cause)
                                  : tr("Not built: %1").arg(cause);
}

} // namespace opwright::views

#include "moc_operator_bar.cpp"
