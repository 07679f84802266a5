#pragma once

#include "model/stub/stub_session.h"

#include <QWidget>

class QSortFilterProxyModel;
class QTreeView;

namespace opwright::views {

/// The table of all kernels, under a filter. Its selected row is the kernel that is open.
class KernelList : public QWidget
{
    Q_OBJECT

public:
    explicit KernelList(model::StubSession& session, QWidget* parent = nullptr);

private:
    void setUpTable();
    void previewSelected();
    void selectOpenKernel();

    model::StubSession& m_session;
    QSortFilterProxyModel* m_rows;
    QTreeView* m_table;
};

} // namespace opwright::views
