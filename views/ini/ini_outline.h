#pragma once

#include "model/ini/ini_outline_model.h"

#include <QWidget>

class QListView;
class QSortFilterProxyModel;

namespace opwright::views {

/// The list of a file's operators, under a filter.
class IniOutline : public QWidget
{
    Q_OBJECT

public:
    explicit IniOutline(QWidget* parent = nullptr);

    /// Selects `op`, which belongs to `analysis` or is null.
    void present(const std::shared_ptr<const ini::Analysis>& analysis, const ini::Operator* op);

Q_SIGNALS:
    void placeChosen(opwright::Position position);

private:
    model::IniOutlineModel* m_model;
    QSortFilterProxyModel* m_filter;
    QListView* m_list;
    const ini::Analysis* m_shown = nullptr;
};

} // namespace opwright::views
