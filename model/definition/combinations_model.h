#pragma once

#include "model/common/location.h"
#include "model/definition/definition_document.h"

#include <QAbstractTableModel>

namespace opwright::model {

/// A definition's dtypes and formats: a row for each combination, a column for each port.
class CombinationsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setView(const DefinitionDocument::View& view);

    /// It has no combinations where the lists differ in length or cannot be read. The table then
    /// shows the lists as they are written.
    const tree::Signature& signature() const { return m_signature; }
    QStringList portNames() const;
    /// Where a cell's dtype is written, or else its port.
    Location placeOf(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const tree::Port& portAt(int column) const;
    QString cellOf(const tree::TypeList& list, int row) const;

    tree::Signature m_signature;
    int m_rows = 0;
    /// False where every format is ND, which is then left out.
    bool m_showsFormats = false;
};

} // namespace opwright::model
