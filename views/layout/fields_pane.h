#pragma once

#include "model/layout/field_tree_model.h"
#include "model/layout/layout_session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeView;

namespace opwright::views {

class ByteMap;

/// The current struct's table, above its byte map; two maps where the two layouts differ.
class FieldsPane : public QWidget
{
    Q_OBJECT

public:
    explicit FieldsPane(model::LayoutSession& session, QWidget* parent = nullptr);

    QList<QAction*> exportActions() const { return m_exports; }

private:
    QWidget* makeMaps();
    void showStruct();
    static QString gapText(const layout::Gap& gap);
    void showMaps();
    void showSelection();
    void exportMap();
    void exportTable(layout::Rule rule);

    model::LayoutSession& m_session;
    model::FieldTreeModel m_fields;
    QTreeView* m_tree;
    QLabel* m_gaps;
    QComboBox* m_lineBytes;
    layout::PerRule<ByteMap*> m_maps;
    QList<QAction*> m_exports;
};

} // namespace opwright::views
