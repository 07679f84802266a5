#include "views/operator/operator_bar.h"

#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace opwright::views {

using OperatorState = model::OperatorModel::State;

OperatorBar::OperatorBar(model::Workspace& workspace, model::OperatorModel& operators)
    : m_operators(operators)
    , m_choice(new QComboBox)
    , m_open(new QPushButton(tr("Open…")))
    , m_type(new QComboBox)
    , m_icon(new QLabel)
    , m_status(makeTextLabel("operatorStatus"))
    , m_progress(new QProgressBar)
    , m_build(new QPushButton)
    , m_probe(new QPushButton(tr("Probe")))
    , m_settings(new QToolButton)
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
    m_open->setToolTip(tr("Open an operator's folder"));
    m_progress->setObjectName(QStringLiteral("buildProgress"));
    m_progress->setFormat(QStringLiteral("%v / %m"));
    m_progress->setMaximumWidth(8 * fontMetrics().height());
    m_settings->setObjectName(QStringLiteral("showSettings"));
    m_settings->setText(tr("Build settings"));
    m_settings->setToolTip(tr("Include folders, defines and libraries"));
    m_settings->setCheckable(true);
    m_ticks.setInterval(std::chrono::milliseconds(400));
    m_build->setObjectName(QStringLiteral("buildOperator"));
    m_probe->setObjectName(QStringLiteral("probeOperator"));
    m_probe->setToolTip(tr("Try empty, scalar, unaligned and huge tensors in every dtype"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 6, 6, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             m_choice, m_open, m_type, m_icon, m_status, m_progress, m_build, m_probe, m_settings})
        layout->addWidget(widget, widget == m_status ? 1 : 0);

    connect(m_choice, &QComboBox::activated, this,
            [this] { m_operators.open(m_choice->currentData().toString()); });
    connect(m_open, &QPushButton::clicked, this, &OperatorBar::askForOperator);
    connect(m_type, &QComboBox::textActivated, &operators, &model::OperatorModel::chooseType);
    connect(m_build, &QPushButton::clicked, this, &OperatorBar::act);
    connect(m_settings, &QToolButton::toggled, this, &OperatorBar::settingsToggled);
    connect(&m_ticks, &QTimer::timeout, this, &OperatorBar::showProgress);
    connect(&workspace, &model::Workspace::projectWalked, this, &OperatorBar::refresh);
    connect(m_probe, &QPushButton::clicked, this, &OperatorBar::probeRequested);
    connect(&operators, &model::OperatorModel::stateChanged, this, &OperatorBar::refresh);
    refresh();
}

void OperatorBar::act()
{
    if (m_operators.state() == OperatorState::AwaitingConsent)
        m_operators.consent();
    else if (m_operators.state() == OperatorState::Building)
        m_operators.buildJob().cancel();
    else
        m_operators.rebuild();
}

/// Only once a build has lasted a moment, so that a quick one does not move the buttons.
void OperatorBar::showProgress()
{
    const Progress& progress = m_operators.buildJob().progress();
    m_progress->setMaximum(static_cast<int>(progress.total()));
    m_progress->setValue(static_cast<int>(progress.done()));
    m_progress->show();
    m_build->setText(tr("Cancel"));
    m_build->show();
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
    const bool configurable =
        state != OperatorState::BuiltIn && m_operators.page() == model::PageId::Tiling;
    m_settings->setChecked(m_settings->isChecked() && configurable);
    m_settings->setVisible(configurable);
    m_progress->hide();
    if (state == OperatorState::Building)
        m_ticks.start();
    else
        m_ticks.stop();
}

void OperatorBar::refreshChoices()
{
    m_choice->clear();
    m_choice->addItem(tr("Cross (built in)"), QString());
    const QStringList folders = m_operators.folders();
    const QStringList labels = m_operators.folderLabels(folders);
    for (qsizetype index = 0; index < folders.size(); ++index)
        m_choice->addItem(labels[index], folders[index]);
    m_choice->setCurrentIndex(static_cast<int>(folders.indexOf(m_operators.folder())) + 1);
    m_choice->view()->setMinimumWidth(m_choice->view()->sizeHintForColumn(0)
                                      + 2 * fontMetrics().height());

    m_type->clear();
    m_type->addItems(m_operators.types());
    m_type->setVisible(m_type->count() > 1);
    if (m_operators.function())
        m_type->setCurrentText(model::toQString(m_operators.function()->description().name));
}

QString OperatorBar::statusText() const
{
    switch (m_operators.state()) {
    case OperatorState::BuiltIn:
        return m_choice->count() > 1 ? tr("Choose one of the project's operators to explore it.")
                                     : QString();
    case OperatorState::AwaitingConsent:
        return tr("To explore it, Opwright compiles and runs the host code, kernel and tests in %1 "
                  "with your permissions, now and whenever they change.")
            .arg(m_operators.folder());
    case OperatorState::Building: return tr("Building…");
    case OperatorState::Ready:
        return m_operators.librariesUsed().isEmpty()
            ? tr("Built. Saving runs it again.")
            : tr("Built with libraries; see Build settings.");
    case OperatorState::Failed: break;
    }
    const QString cause = model::toQString(m_operators.diagnostics().front().message);
    return m_operators.function() ? tr("Showing the last good build: %1").arg(cause)
                                  : tr("Not built: %1").arg(cause);
}

} // namespace opwright::views

#include "moc_operator_bar.cpp"
