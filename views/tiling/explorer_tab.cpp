#include "views/tiling/explorer_tab.h"

#include <QLabel>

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

QLabel* makeNotice(const QString& name)
{
    auto* notice = new QLabel;
    notice->setObjectName(name);
    notice->setTextFormat(Qt::PlainText);
    notice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    notice->setAlignment(Qt::AlignCenter);
    notice->setWordWrap(true);
    notice->setMargin(24);
    notice->setForegroundRole(QPalette::PlaceholderText);
    notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    useBaseBackground(*notice);
    return notice;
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
