#include "model/stub/kernel_table.h"

#include "model/common/strings.h"
#include "model/stub/project_request.h"

#include <algorithm>

namespace opwright::model {

KernelTable::KernelTable(Workspace& workspace, QObject* parent)
    : TableModel({tr("File"), tr("Channel"), tr("Basis"), tr("Launch")}, parent)
    , m_workspace(workspace)
    , m_job(workspace.activity(), tr("Reading kernels"))
{
}

void KernelTable::survey(channel::ChannelRequest request)
{
    if (!m_workspace.project())
        return;
    request.compiler.clear();
    request = inProject(std::move(request), m_workspace, m_workspace.root());
    if (request.method == channel::Method::Compile)
        request.method = channel::Method::Auto;
    m_job.start(
        [walk = m_workspace.walk(),
         request = std::move(request)](const Progress& progress) mutable {
            request.progress = progress;
            return channel::surveyTree(*walk, request);
        },
        [this](channel::Survey survey) { take(std::move(survey)); });
}

void KernelTable::clear()
{
    m_job.cancel();
    take({});
}

void KernelTable::take(channel::Survey survey)
{
    beginResetModel();
    m_rows = std::move(survey.rows);
    endResetModel();
    if (!survey.errors.empty())
        m_workspace.tell(toQString(survey.errors.front().message));
    Q_EMIT surveyed();
}

QModelIndex KernelTable::indexOf(const QString& path) const
{
    const auto row = std::ranges::find(m_rows, path.toStdString(), &channel::SurveyRow::path);
    return index(static_cast<int>(row - m_rows.begin()), FileColumn);
}

QList<Symbol> KernelTable::symbols() const
{
    QList<Symbol> symbols;
    for (const channel::SurveyRow& row : m_rows) {
        for (const channel::SurveyEntry& entry : row.entries)
            symbols.append({toQString(entry.name),
                            tr("Entry function"),
                            PageId::Stub,
                            {toQString(row.path), entry.position}});
    }
    return symbols;
}

QString KernelTable::cell(const channel::SurveyRow& row, int column) const
{
    if (column == FileColumn)
        return pathWithin(m_workspace.root(), toQString(row.path));
    if (!row.verdict)
        return column == ChannelColumn ? tr("error") : QString();
    if (column == ChannelColumn)
        return toQString(channel::channelLabel(row.verdict->channel));
    if (column == BasisColumn)
        return toQString(channel::basisLabel(row.verdict->basis));
    return toQString(row.verdict->launchText());
}

QVariant KernelTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const channel::SurveyRow& row = m_rows[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole: return cell(row, index.column());
    case Qt::ToolTipRole:
        if (index.column() == FileColumn || index.column() == LaunchColumn)
            return plainToolTip(cell(row, index.column()));
        return plainToolTip(
            toQString(row.verdict ? row.verdict->reason : row.verdict.error().message));
    case PathRole: return toQString(row.path);
    default: return {};
    }
}

} // namespace opwright::model

#include "moc_kernel_table.cpp"
