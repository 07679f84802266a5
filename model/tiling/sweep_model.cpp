#include "model/tiling/sweep_model.h"

#include "core/atomic_write.h"
#include "model/tiling/number_text.h"
#include "tiling/sweep/kernel_sample.h"
#include "tiling/sweep/writers.h"
#include "tiling/traced.h"

namespace opwright::model {

namespace {

using PlotPtr = std::shared_ptr<const tiling::Plot>;

/// Of all lines together: about one for each pixel column of a chart, or a map of 27 by 27.
constexpr std::int64_t mostKernelCases = 768;
/// So that a dragged slider starts no kernel.
constexpr std::chrono::milliseconds kernelPause{150};

PlotPtr plotOf(tiling::Sweep sweep)
{
    return std::make_shared<const tiling::Plot>(std::move(sweep));
}

} // namespace

SweepModel::SweepModel(Activity& activity, QObject* parent)
    : QObject(parent)
    , m_job(activity, tr("Sweeping"))
    , m_kernelJob(activity, tr("Running the kernel over the sweep"))
    , m_export(activity, tr("Exporting the sweep"))
{
    m_grace.setSingleShot(true);
    m_grace.setInterval(std::chrono::milliseconds(200));
    connect(&m_grace, &QTimer::timeout, this, &SweepModel::startWhenDue);
    connect(&m_kernelJob, &Job::cancelled, this, [this] {
        m_kernelRuns = false;
        Q_EMIT noteChanged();
    });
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

    m_kernelJob.cancel();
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

void SweepModel::takeOver(const SweepModel& other, tiling::SweepSpec spec)
{
    setInput(nullptr, {});
    const PlotPtr& plot = other.m_plot;
    if (!plot || other.m_stale || other.m_job.isBusy() || !plot->sweep().lineOf(spec.base))
        return;
    m_function = other.m_function;
    m_spec = std::move(spec);
    show(plot, {});
}

QString SweepModel::kernelNote() const
{
    if (!m_plot || !tiling::hasTracedMeasures(m_plot->sweep().function->description()))
        return {};
    const tiling::Sweep& sweep = m_plot->sweep();
    if (sweep.kernelStrides.empty())
        return m_kernelRuns ? tr("The kernel is running…") : tr("The kernel was not run");
    return tiling::isSampled(sweep)
        ? tr("Kernel ran on %1 of %2 cases")
              .arg(countText(tiling::kernelCases(sweep)), countText(sweep.size()))
        : QString();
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
    tiling::SweepSpec spec = m_spec;
    spec.depth = tiling::SweepSpec::Depth::Host;
    m_job.start(
        [function = m_function, spec](const Progress& progress) {
            return tiling::runSweep(function, spec, progress).map(plotOf);
        },
        [this](const Result<PlotPtr>& plot) {
            m_grace.stop();
            if (plot && !m_stale)
                startKernel(*plot);
            show(plot.value_or(nullptr), plot ? QString() : toQString(plot.error().message));
            startWhenDue();
        });
}

void SweepModel::startKernel(const PlotPtr& host)
{
    if (!m_wantsKernel || !tiling::hasTracedMeasures(m_function->description()))
        return;
    m_kernelRuns = true;
    m_kernelJob.start(
        [host](const Progress& progress) {
            const std::int64_t most = mostKernelCases / std::ssize(host->sweep().series);
            return tiling::withKernelSample(host->sweep(), most, progress).map(plotOf);
        },
        [this, host](const Result<PlotPtr>& plot) {
            m_kernelRuns = false;
            show(plot.value_or(host), {});
        },
        kernelPause);
}

void SweepModel::show(PlotPtr plot, QString problem)
{
    m_plot = std::move(plot);
    m_problem = std::move(problem);
    Q_EMIT changed();
}

} // namespace opwright::model

#include "moc_sweep_model.cpp"
