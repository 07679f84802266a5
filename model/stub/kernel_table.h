#pragma once

#include "channel/survey.h"
#include "model/common/job.h"
#include "model/common/workspace.h"

#include <QAbstractTableModel>

namespace opwright::model {

/// The kernels below a folder, each with its channel. Their warnings go to the Problems pane.
class KernelTable : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        FileColumn,
        ChannelColumn,
        BasisColumn,
        LaunchColumn,
        ColumnCount
    };
    enum Role : std::uint16_t { PathRole = Qt::UserRole };

    explicit KernelTable(Workspace& workspace, QObject* parent = nullptr);

    const QString& folder() const { return m_folder; }
    /// Never starts the vendor's compiler, which would take seconds for every kernel.
    void survey(const QString& folder, channel::ChannelRequest request);

    /// Every entry function.
    QList<Symbol> symbols() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void surveyed();

private:
    void take(channel::Survey survey);
    QString cell(const channel::SurveyRow& row, int column) const;

    Workspace& m_workspace;
    QString m_folder;
    std::vector<channel::SurveyRow> m_rows;
    Job m_job;
};

} // namespace opwright::model
