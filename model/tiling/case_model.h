#pragma once

#include "kernel/trace.h"
#include "model/common/job.h"
#include "tiling/function.h"

namespace opwright::model {

/// What one build of a function, and then its kernel, made of one case.
struct CaseResult
{
    /// Null until the case has been tiled.
    tiling::FunctionPtr function;
    tiling::Request request;
    /// With the kernel's measures and findings, once there is a trace.
    Result<tiling::Plan> plan = inputError(Message::tr("Tiling this case…"));
    /// Null while the kernel runs, and for a case that has no plan.
    std::shared_ptr<const kernel::Trace> trace;

    bool isTiled() const { return plan && plan->ok; }
    bool isComplete() const { return function && (trace || !isTiled()); }
    bool kernelRan() const { return trace && trace->ran; }
    /// Null where there are none.
    const Diagnostic* gravestFinding() const;
    /// What the host side logged, and then what the kernel printed.
    std::vector<std::string> log() const;
    /// Empty where the case, or this build, lacks the measure.
    tiling::Value value(std::string_view key) const;
    /// The first 4 KiB of the tiling data without a gap: its fields, and nameless rows for the
    /// bytes between them. Where no field is known, those rows are 64-bit words.
    std::vector<tiling::DataField> dataRows() const;
};

/// Runs one case: the tiling function first, whose result is shown at once, and then the kernel.
class CaseModel : public QObject
{
    Q_OBJECT

public:
    explicit CaseModel(Activity& activity, QObject* parent = nullptr);

    /// The result before stays until the new plan is there.
    void start(tiling::FunctionPtr function, tiling::Request request);
    /// These two set the result, stop any run, and send no signal.
    void keep(CaseResult result);
    void forget() { keep({}); }

    /// What was last started or kept.
    const tiling::FunctionPtr& function() const { return m_function; }
    const tiling::Request& request() const { return m_request; }
    const CaseResult& result() const { return m_result; }

Q_SIGNALS:
    void changed();

private:
    void stop();
    void takePlan(Result<tiling::Plan> plan);
    void takeTrace(kernel::Trace trace);

    tiling::FunctionPtr m_function;
    tiling::Request m_request;
    CaseResult m_result;
    bool m_stopping = false;
    Job m_planJob;
    Job m_traceJob;
};

} // namespace opwright::model
