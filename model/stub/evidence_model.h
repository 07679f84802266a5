#pragma once

#include "channel/verdict.h"
#include "model/common/table_model.h"

namespace opwright::model {

/// What a verdict rests on, then the instructions that use no unit and the missing includes.
class EvidenceModel : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { UnitColumn, TextColumn, CountColumn, PlaceColumn };

    explicit EvidenceModel(QObject* parent = nullptr);

    /// Null empties the table.
    void setVerdict(const channel::Verdict* verdict);
    const channel::Evidence& evidence(int row) const
    {
        return m_rows[static_cast<std::size_t>(row)];
    }

    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::size_t rows() const override { return m_rows.size(); }
    void addRows(const channel::Verdict& verdict);

    std::vector<channel::Evidence> m_rows;
};

} // namespace opwright::model
