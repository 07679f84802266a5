#pragma once

#include "channel/survey.h"
#include "model/common/table_model.h"
#include "model/common/workspace.h"

namespace opwright::model {

/// The project's kernels, each with its channel.
class KernelTable : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { FileColumn, ChannelColumn, BasisColumn, LaunchColumn };
    enum Role : std::uint16_t { PathRole = Qt::UserRole };

    explicit KernelTable(Workspace& workspace, QObject* parent = nullptr);

    /// Never starts the vendor's compiler, which would take seconds for every kernel.
    void survey(channel::ChannelRequest request);
    void clear();
    const std::vector<channel::SurveyRow>& kernels() const { return m_rows; }

    /// Invalid for a file that has no row.
    QModelIndex indexOf(const QString& path) const;
    /// Every entry function.
    QList<Symbol> symbols() const;

    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void surveyed();

private:
    std::size_t rows() const override { return m_rows.size(); }
    void take(channel::Survey survey);
    QString cell(const channel::SurveyRow& row, int column) const;

    Workspace& m_workspace;
    std::vector<channel::SurveyRow> m_rows;
    Job m_job;
};

} // namespace opwright::model
