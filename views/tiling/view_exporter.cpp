#include "views/tiling/view_exporter.h"

#include "model/common/strings.h"
#include "tiling/case_text.h"
#include "tiling/sweep/command_line.h"
#include "views/common/dialogs.h"
#include "views/tiling/explorer_view.h"

#include <QApplication>
#include <QClipboard>

namespace opwright::views {

using model::toQString;

ViewExporter::ViewExporter(model::Workspace& workspace, model::Explorer& explorer,
                           ExplorerView& view)
    : QObject(&view)
    , m_workspace(workspace)
    , m_explorer(explorer)
    , m_view(view)
{
    for (const model::SweepModel* sweep : {&explorer.chart(), &explorer.map()}) {
        connect(sweep, &model::SweepModel::exported, this, &ViewExporter::tellSaved);
        connect(sweep, &model::SweepModel::exportFailed, this,
                [this](const Error& error) { showError(&m_view, error); });
    }
}

void ViewExporter::exportPng()
{
    savePicture(QStringLiteral(".png"), tr("PNG pictures (*.png)"), pngPicture);
}

void ViewExporter::exportSvg()
{
    savePicture(QStringLiteral(".svg"), tr("SVG pictures (*.svg)"), svgPicture);
}

void ViewExporter::exportCsv()
{
    model::SweepModel* shown = m_view.currentTab().sweep();
    const QString name =
        shown != nullptr ? m_view.currentTab().objectName() : QStringLiteral("sweep");
    const QString path = askSavePath(&m_view, tr("Export the sweep"), name + QStringLiteral(".csv"),
                                     tr("CSV files (*.csv)"));
    if (!path.isEmpty())
        (shown != nullptr ? *shown : m_explorer.chart()).exportCsv(path);
}

void ViewExporter::copyCommand()
{
    const tiling::Description& description = m_explorer.description();
    const model::SweepModel* shown = m_view.currentTab().sweep();
    const QString command =
        toQString(shown != nullptr ? tiling::sweepCommand(description, shown->spec())
                                   : tiling::caseCommand(description, m_explorer.request()));
    QApplication::clipboard()->setText(command);
    m_workspace.tell(tr("Copied: %1").arg(command));
}

QStringList ViewExporter::caption() const
{
    ExplorerTab& tab = m_view.currentTab();
    const std::string shown = tab.sweep() != nullptr ? tiling::sharedCaseText(tab.sweep()->spec())
                                                     : tiling::caseText(m_explorer.request());
    QStringList lines{toQString(Message::tr("{}: {}", m_explorer.description().name, shown))};
    if (const auto& pinned = m_explorer.session().pinned; pinned && tab.showsPinned())
        lines.append(tr("Pinned: %1").arg(toQString(tiling::caseText(*pinned))));
    return lines;
}

void ViewExporter::savePicture(const QString& suffix, const QString& filter,
                               std::string (*encode)(QSize, const Drawing&))
{
    ExplorerTab& tab = m_view.currentTab();
    const TabPicture picture = withCaption(tab.picture(), caption(), tab);
    const QString path = saveWithDialog(&m_view, tr("Export the view"), tab.objectName() + suffix,
                                        filter, encode(picture.size, picture.draw));
    if (!path.isEmpty())
        tellSaved(path);
}

void ViewExporter::tellSaved(const QString& path)
{
    m_workspace.tell(tr("Saved %1").arg(path));
}

} // namespace opwright::views

#include "moc_view_exporter.cpp"
