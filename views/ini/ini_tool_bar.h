#pragma once

#include "model/ini/ini_project.h"

#include <QPointer>
#include <QToolBar>

class QComboBox;

namespace opwright::views {

class IniTab;

/// The commands of the Ini page, which it also puts into the page's menu.
class IniToolBar : public QToolBar
{
    Q_OBJECT

public:
    explicit IniToolBar(QWidget& page);

    /// The tab that the commands act on, or null. Call it again after each analysis.
    void setTab(IniTab* tab);

Q_SIGNALS:
    void checkRequested(opwright::model::IniProject::Scope scope);

private:
    void addOperator();
    void exportJson();

    QPointer<IniTab> m_tab;
    QAction* m_newOperator;
    QAction* m_fixAll;
    QAction* m_export;
    QAction* m_mergeCustom;
    QComboBox* m_dialect;
};

} // namespace opwright::views
