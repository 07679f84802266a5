#pragma once

#include "model/layout/layout_session.h"

#include <QSortFilterProxyModel>
#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace opwright::views {

/// The project's structs, searchable by name and path.
class StructList : public QWidget
{
    Q_OBJECT

public:
    explicit StructList(model::LayoutSession& session, QWidget* parent = nullptr);

    void startSearch();
    /// Highlights the session's current struct.
    void showCurrent();

Q_SIGNALS:
    void chosen(const opwright::model::Location& /*location*/);

private:
    void choose(const QModelIndex& index);
    void showCount();

    model::LayoutSession& m_session;
    QSortFilterProxyModel m_filtered;
    QLineEdit* m_search;
    QTreeView* m_table = nullptr;
    QLabel* m_count;
    bool m_following = false;
};

} // namespace opwright::views
