#pragma once

#include "model/common/job.h"
#include "tiling/sweep/plot.h"

namespace opwright::model {

/// Keeps one sweep up to date in the background, for as long as a view shows it. The tiling
/// function's results come first; then the kernel runs on a sample of the cases.
class SweepModel : public QObject
{
    Q_OBJECT

public:
    explicit SweepModel(Activity& activity, QObject* parent = nullptr);

    /// Without a function there is nothing to sweep.
    void setInput(tiling::FunctionPtr function, tiling::SweepSpec spec);
    void setActive(bool active);
    void setWantsKernel(bool wanted) { m_wantsKernel = wanted; }
    /// Takes the plot of `other` as the result for `spec`, whose line it has.
    void takeOver(const SweepModel& other, tiling::SweepSpec spec);

    const tiling::SweepSpec& spec() const { return m_spec; }
    /// The latest result, which stays while the next is computed. Null where there is none.
    const std::shared_ptr<const tiling::Plot>& plot() const { return m_plot; }
    /// Why there is no plot, if there is a reason.
    const QString& problem() const { return m_problem; }
    /// On which of the plot's cases the kernel ran; empty where that needs no saying.
    QString kernelNote() const;
    Job& job() { return m_job; }

    /// Writes the data in the background, as `opwright sweep --format csv` does.
    void exportCsv(const QString& path);

Q_SIGNALS:
    void changed();
    /// Only `kernelNote` did.
    void noteChanged();
    void exported(const QString& path);
    void exportFailed(const opwright::Error& error);

private:
    void startWhenDue();
    void start();
    void startKernel(const std::shared_ptr<const tiling::Plot>& host);
    void show(std::shared_ptr<const tiling::Plot> plot, QString problem);

    tiling::FunctionPtr m_function;
    tiling::SweepSpec m_spec;
    std::shared_ptr<const tiling::Plot> m_plot;
    QString m_problem;
    bool m_active = false;
    bool m_stale = false;
    bool m_wantsKernel = true;
    bool m_kernelRuns = false;
    Job m_job;
    Job m_kernelJob;
    Job m_export;
    /// While it runs, a new input waits for the sweep under way. Otherwise a dragged slider would
    /// cancel every sweep before it could be seen.
    QTimer m_grace;
};

} // namespace opwright::model
