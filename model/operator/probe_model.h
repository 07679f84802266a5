#pragma once

#include "model/common/table_model.h"
#include "model/operator/operator_model.h"
#include "runner/probe/probe.h"

namespace opwright::model {

/// What probing the open operator found. Once asked for, it follows each new build.
class ProbeModel : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { FaultColumn, CountColumn };

    ProbeModel(Workspace& workspace, OperatorModel& operators, Explorer& explorer,
               QObject* parent = nullptr);

    /// Around the explorer's case, on its chip.
    void run();
    /// Makes the finding's case the explorer's.
    void load(int row);

    const runner::ProbeFinding& finding(int row) const
    {
        return m_report.findings[static_cast<std::size_t>(row)];
    }
    const QString& summary() const { return m_summary; }

    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void summaryChanged();

private:
    std::size_t rows() const override { return m_report.findings.size(); }
    void start();
    void show(runner::ProbeReport report, QString summary);
    void listProblems();

    OperatorModel& m_operators;
    Explorer& m_explorer;
    /// What the last probe started from.
    std::optional<tiling::Request> m_base;
    runner::ProbeReport m_report;
    QString m_summary;
    Job m_job;
};

} // namespace opwright::model
