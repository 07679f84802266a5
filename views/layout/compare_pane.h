#pragma once

#include "model/layout/layout_diff_model.h"
#include "model/layout/layout_session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeView;

namespace opwright::views {

/// The current struct against another, or against its own other layout.
class ComparePane : public QWidget
{
    Q_OBJECT

public:
    explicit ComparePane(model::LayoutSession& session, QWidget* parent = nullptr);

private:
    QComboBox* makeRuleBox(const char* objectName, const QString& name);
    void showComparison();

    model::LayoutSession& m_session;
    model::LayoutDiffModel m_comparison;
    QLabel* m_leftName;
    QComboBox* m_leftRule;
    QComboBox* m_other;
    QComboBox* m_rightRule;
    QLabel* m_summary;
    QTreeView* m_table;
};

} // namespace opwright::views
