#include "model/tiling/sweep_model.h"

#include "core/atomic_write.h"
#include "model/common/strings.h"
#include "tiling/sweep/writers.h"

namespace opwright::model {

using PlotPtr = std::shared_ptr<const tiling::Plot>;

SweepModel::SweepModel(Activity& activity, QObject* parent)
    : QObject(parent)
    , m_job(activity, tr("Sweeping"))
    , m_export(activity, tr("Exporting the sweep"))
{
    m_grace.setSingleShot(true);
    m_grace.setInterval(std::chrono::milliseconds(200));
    connect(&m_grace, &QTimer::timeout, this, &SweepModel::startWhenDue);
    connect(&m_job, &Job::cancelled, this, [this] {
        m_grace.stop();
        m_stale = false;
        show(nullptr,
             m_function ? tr("The sweep was cancelled. Change a control to run it again.")
                        : QString());
    });
}

void SweepModel::setInput(tiling::FunctionPtr function, tiling::SweepSpec spec)
{
    // Moving along the swept axis only moves the dot.
    tiling::SweepSpec before = std::exchange(m_spec, std::move(spec));
    if (tiling::sweepAlike(before.base, m_spec.base, m_spec.axes) && (m_plot || m_job.isBusy()))
        before.base = m_spec.base;
    if (function == m_function && before == m_spec)
        return;

    m_function = std::move(function);
    m_stale = m_function != nullptr;
    if (m_function) {
        startWhenDue();
    } else {
        m_job.cancel();
        show(nullptr, {});
    }
}

void SweepModel::setActive(bool active)
{
    m_active = active;
    startWhenDue();
}

void SweepModel::exportCsv(const QString& path)
{
    m_export.start(
        [function = m_function, spec = m_spec,
         path = path.toStdString()](const Progress& progress) {
            return tiling::runSweep(function, spec, progress)
                .and_then([&](const tiling::Sweep& sweep) {
                    std::string csv;
                    tiling::writeSweepCsv(sweep, [&](std::string_view piece) { csv += piece; });
                    return progress.cancelled() ? Result<>() : writeFile(path, csv);
                });
        },
        [this, path](const Result<>& outcome) {
            if (outcome)
                Q_EMIT exported(path);
            else
                Q_EMIT exportFailed(outcome.error());
        });
}

void SweepModel::startWhenDue()
{
    if (m_active && m_stale && !m_grace.isActive())
        start();
}

void SweepModel::start()
{
    m_stale = false;
    m_grace.start();
    m_job.start(
        [function = m_function, spec = m_spec](const Progress& progress) {
            return tiling::runSweep(function, spec, progress).map([](tiling::Sweep sweep) {
                return std::make_shared<const tiling::Plot>(std::move(sweep));
            });
        },
        [this](const Result<PlotPtr>& plot) {
            m_grace.stop();
            show(plot.value_or(nullptr), plot ? QString() : toQString(plot.error().message));
            startWhenDue();
        });
}

void SweepModel::show(PlotPtr plot, QString problem)
{
    m_plot = std::move(plot);
    m_problem = std::move(problem);
    Q_EMIT changed();
}

} // namespace opwright::model

#include "moc_sweep_model.cpp"
