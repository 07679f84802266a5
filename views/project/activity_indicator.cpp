#include "views/project/activity_indicator.h"

#include "model/common/job.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace opwright::views {

ActivityIndicator::ActivityIndicator(model::Activity& activity, QWidget* parent)
    : QWidget(parent)
    , m_activity(activity)
    , m_label(new QLabel)
    , m_bar(new QProgressBar)
{
    m_label->setTextFormat(Qt::PlainText);
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setFixedSize(160, fontMetrics().height());
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setAutoRaise(true);
    cancel->setFixedHeight(fontMetrics().height() + 2);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStretch();
    row->addWidget(m_label);
    row->addWidget(m_bar);
    row->addWidget(cancel);

    m_timer.setInterval(std::chrono::milliseconds(250));
    connect(&m_timer, &QTimer::timeout, this, &ActivityIndicator::showOldestJob);
    connect(&activity, &model::Activity::busyChanged, this, [this] {
        if (!m_activity.isBusy()) {
            m_timer.stop();
            hide();
        } else if (!m_timer.isActive()) {
            m_timer.start();
        }
    });
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (m_activity.isBusy())
            m_activity.busyJobs().front()->cancel();
    });
    hide();
}

void ActivityIndicator::showOldestJob()
{
    const model::Job& job = *m_activity.busyJobs().front();
    const auto total = static_cast<double>(job.progress().total());
    m_label->setText(job.label());
    m_bar->setMaximum(total > 0 ? 100 : 0);
    m_bar->setValue(total > 0 ? qRound(100 * static_cast<double>(job.progress().done()) / total)
                              : 0);
    show();
}

} // namespace opwright::views

#include "moc_activity_indicator.cpp"
