#include "views/tiling/side_bar.h"

#include "views/common/theme.h"
#include "views/tiling/case_controls.h"
#include "views/tiling/report_view.h"
#include "views/tiling/sweep_controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QStyle>

namespace opwright::views {

namespace {

QLabel* sideHeading(const QString& text)
{
    return new QLabel(QStringLiteral("<b>%1</b>").arg(text));
}

} // namespace

SideBar::SideBar(model::Explorer& explorer)
    : m_caseControls(new CaseControls(explorer))
    , m_problem(new QLabel)
{
    auto* sweepControls = new SweepControls(explorer);
    m_problem->setObjectName(QStringLiteral("controlProblem"));
    m_problem->setWordWrap(true);
    m_problem->setTextFormat(Qt::RichText);
    m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_caseControls, &CaseControls::problemChanged, this, &SideBar::showProblem);
    connect(sweepControls, &SweepControls::problemChanged, this, &SideBar::showProblem);

    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(8, 0, 4, 0);
    layout->addWidget(sideHeading(tr("Case")));
    layout->addWidget(m_caseControls);
    layout->addSpacing(6);
    layout->addWidget(sideHeading(tr("Sweep")));
    layout->addWidget(sweepControls);
    layout->addWidget(m_problem);
    layout->addStretch();

    setWidget(column);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
}

void SideBar::showProblem(const QString& problem)
{
    m_problem->setText(problem.isEmpty()
                           ? QString()
                           : colouredHtml(problem, severityColour(Severity::Error, palette())));
}

QSize SideBar::sizeHint() const
{
    return widget()->minimumSizeHint() + QSize(style()->pixelMetric(QStyle::PM_ScrollBarExtent), 0);
}

bool SideBar::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::event(event);
}

} // namespace opwright::views
