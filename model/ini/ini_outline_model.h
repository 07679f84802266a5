#pragma once

#include "ini/analysis.h"

#include <QAbstractListModel>

namespace opwright::model {

/// The operators of one ini file, each with how many errors and warnings it has.
class IniOutlineModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int lineRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    void setAnalysis(std::shared_ptr<const ini::Analysis> analysis);
    QModelIndex indexOf(const ini::Operator* op) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const ini::Analysis> m_analysis;
};

} // namespace opwright::model
