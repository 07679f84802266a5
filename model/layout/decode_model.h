#pragma once

#include "layout/bytes/byte_text.h"
#include "layout/bytes/decode.h"
#include "model/common/table_model.h"

#include <QStringList>

namespace opwright::model {

/// Tiling bytes as the fields of a struct. Editing a value changes the text of the bytes.
class DecodeModel : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { OffsetColumn, NameColumn, ValueColumn, ExpectedColumn };
    enum Role : std::uint16_t { DiffersRole = Qt::UserRole };

    explicit DecodeModel(QObject* parent = nullptr);

    void setStruct(layout::StructPtr target);
    void setActual(const QString& text);
    /// Empty for no comparison.
    void setExpected(const QString& text);
    /// Nothing lets the length decide.
    void setForm(std::optional<layout::ByteForm> form);
    /// See `layout::Bytes::start`.
    void setStart(int start);
    /// Takes a text file as it is, and a binary one as log bytes.
    Result<> loadFile(const QString& path);

    const QString& actual() const { return m_actualText; }
    const std::string& bytes() const { return m_actual.data; }
    bool isComparing() const { return m_expected.has_value(); }
    /// What to tell the user, a sentence a line, and whether it is a cause for doubt.
    QString status() const { return m_status.join(u'\n'); }
    bool hasRemarks() const { return m_hasRemarks; }

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    /// `actual()` changed by an edited value or a loaded file.
    void actualRewritten();
    void statusChanged();

private:
    std::size_t rows() const override { return m_slots ? m_slots->size() : 0; }
    void reread();
    void describe();
    std::uint64_t wantedSize() const;
    std::optional<layout::Reading> read(const QString& text, const QString& remarkPattern);
    QString valueText(int row, const layout::Bytes& bytes) const;

    layout::StructPtr m_struct;
    Result<std::vector<layout::Slot>> m_slots;
    QString m_actualText;
    QString m_expectedText;
    std::optional<layout::ByteForm> m_form;
    std::optional<layout::ByteForm> m_formRead;
    layout::Bytes m_actual;
    std::optional<layout::Bytes> m_expected;
    /// For each slot, the elements that differ.
    std::vector<std::vector<std::uint64_t>> m_differences;
    QStringList m_status;
    bool m_hasRemarks = false;
};

} // namespace opwright::model
