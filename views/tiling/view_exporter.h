#pragma once

#include "model/common/workspace.h"
#include "model/tiling/explorer.h"
#include "views/common/picture.h"

namespace opwright::views {

class ExplorerView;

/// Hands the view in front on to others: as a picture, as data, or as a command.
class ViewExporter : public QObject
{
    Q_OBJECT

public:
    ViewExporter(model::Workspace& workspace, model::Explorer& explorer, ExplorerView& view);

    void exportPng();
    void exportSvg();
    void exportCsv();
    void copyCommand();

private:
    /// Names the operator and the case, without which a picture on a slide says little.
    QStringList caption() const;
    void savePicture(const QString& suffix, const QString& filter,
                     std::string (*encode)(QSize, const Drawing&));
    void tellSaved(const QString& path);

    model::Workspace& m_workspace;
    model::Explorer& m_explorer;
    ExplorerView& m_view;
};

} // namespace opwright::views
