#pragma once

#include "model/common/table_model.h"
#include "model/tiling/explorer.h"

namespace opwright::model {

/// Every input and output of the explorer's case, to edit one by one.
class TensorsModel : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        NameColumn,
        ShapeColumn,
        DtypeColumn,
        FormatColumn,
        ConstantColumn
    };

    explicit TensorsModel(Explorer& explorer, QObject* parent = nullptr);

    void addInput();
    void removeInput();
    bool addAttribute(const QString& name, const QString& type);

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    /// Why an edit was not taken; empty after one that was.
    void refused(const QString& reason);

private:
    std::size_t rows() const override { return m_shown.inputs.size() + m_shown.outputs.size(); }
    bool take(const Result<tiling::Request>& edited);
    void follow();
    void followPlan();
    /// An output as shape inference left it.
    const tiling::Tensor& resultingTensor(std::size_t tensor) const;
    QString nameOf(std::size_t tensor) const;

    Explorer& m_explorer;
    tiling::Request m_shown;
};

} // namespace opwright::model
