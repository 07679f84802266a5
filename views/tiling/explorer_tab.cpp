#include "views/tiling/explorer_tab.h"

namespace opwright::views {

ExplorerTab::ExplorerTab(const char* name, const QString& title)
{
    setObjectName(QString::fromLatin1(name));
    setWindowTitle(title);
    setAccessibleName(title);
    setAutoFillBackground(true);
}

void useBaseBackground(QWidget& widget)
{
    widget.setBackgroundRole(QPalette::Base);
    widget.setAutoFillBackground(true);
}

void ExplorerTab::showEvent(QShowEvent* /*event*/)
{
    setInSight(true);
}

void ExplorerTab::hideEvent(QHideEvent* /*event*/)
{
    setInSight(false);
}

} // namespace opwright::views
