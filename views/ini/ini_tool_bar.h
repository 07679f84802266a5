#pragma once

#include "model/ini/ini_session.h"

#include <QToolBar>

class QComboBox;

namespace opwright::views {

class DocumentTabs;

/// The commands of the Ini page, which it also puts into the page's menu.
class IniToolBar : public QToolBar
{
    Q_OBJECT

public:
    IniToolBar(QWidget& page, model::IniSession& session, DocumentTabs& tabs);

    /// Call it when another file is in front, and after each analysis.
    void refresh();

private:
    void addOperator();
    void exportJson();

    model::IniSession& m_session;
    DocumentTabs& m_tabs;
    QAction* m_newOperator;
    QAction* m_fixAll;
    QAction* m_export;
    QAction* m_mergeCustom;
    QComboBox* m_dialect;
};

} // namespace opwright::views
