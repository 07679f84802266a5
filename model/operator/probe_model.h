#pragma once

#include "model/operator/operator_model.h"
#include "tiling/operator/checking/probe.h"

#include <QAbstractTableModel>

namespace opwright::model {

/// What probing the open operator found. Once asked for, it follows each new build.
class ProbeModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { FaultColumn, PlaceColumn, CaseColumn, CountColumn, ColumnCount };

    ProbeModel(Workspace& workspace, OperatorModel& operators, Explorer& explorer,
               QObject* parent = nullptr);

    /// Around the explorer's case, on its chip.
    void run();
    /// Makes the finding's case the explorer's.
    void load(int row);
    /// While Problems lists the hazards of the explorer's case, the probe does not repeat them.
    void setCaseListed(bool listed);
    const tiling::user::ProbeFinding& finding(int row) const
    {
        return m_report.findings[static_cast<std::size_t>(row)];
    }
    const QString& summary() const { return m_summary; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void summaryChanged();

private:
    void start();
    void show(tiling::user::ProbeReport report, QString summary);
    void listProblems();

    Workspace& m_workspace;
    OperatorModel& m_operators;
    Explorer& m_explorer;
    /// What the last probe started from.
    std::optional<tiling::Request> m_base;
    tiling::user::ProbeReport m_report;
    QString m_summary;
    bool m_caseListed = false;
    Job m_job;
};

} // namespace opwright::model
