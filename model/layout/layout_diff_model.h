#pragma once

#include "layout/compare.h"
#include "model/layout/struct_catalog.h"

namespace opwright::model {

/// The current struct against another, or against its own other layout, field by field.
class LayoutDiffModel : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, LeftColumn, RightColumn, ChangeColumn };
    enum Role : std::uint16_t { IsSameRole = Qt::UserRole, IsFirstMovedRole };

    struct Side
    {
        layout::StructPtr target;
        layout::Rule rule = layout::Rule::Host;
    };

    explicit LayoutDiffModel(QObject* parent = nullptr);

    /// Puts `current` on the left, and on the right its rival or else its own host layout. While
    /// the same struct is being edited, a rival and what the user chose stay.
    void follow(const layout::StructPtr& current, const StructCatalog& catalog);
    void chooseRight(layout::StructPtr target);
    void chooseRules(layout::Rule left, layout::Rule right);

    const Side& left() const { return m_left; }
    const Side& right() const { return m_right; }
    /// The outcome in a sentence.
    QString summary() const;
    QModelIndex firstMoved() const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::size_t rows() const override { return m_comparison.fields.size(); }
    void setSides(Side left, Side right);
    static QString text(const layout::ComparedField& row, int column);

    Side m_left;
    Side m_right;
    /// The right side is a rival or the user's choice, and no mere default.
    bool m_keepsRight = false;
    layout::Comparison m_comparison;
};

} // namespace opwright::model
