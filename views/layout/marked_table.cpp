#include "views/layout/marked_table.h"

#include "views/common/theme.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace opwright::views {
namespace {

class MarkDelegate : public QStyledItemDelegate
{
public:
    MarkDelegate(MarkedTable::Marks marks, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_marks(marks)
    {
    }

    /// With room to spare, so that neighbouring cells do not read as one.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index)
            + QSize(option.fontMetrics.averageCharWidth(), 0);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(m_marks.mutedRole).toBool())
            option->palette.setColor(QPalette::Text, mutedColour(option->palette));
        if (!index.data(m_marks.warningRole).toBool())
            return;
        option->backgroundBrush = blend(severityColour(Severity::Warning, option->palette),
                                        option->palette.color(QPalette::Base), 0.14);
        if (index.column() == m_marks.wideColumn) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = m_warning;
            option->decorationSize = QSize(1, 1) * (option->fontMetrics.height() - 2);
        }
    }

private:
    MarkedTable::Marks m_marks;
    QIcon m_warning = severityIcon(Severity::Warning);
};

} // namespace

MarkedTable::MarkedTable(QAbstractItemModel& model, Marks marks, const QString& name,
                         QWidget* parent)
    : QTreeView(parent)
{
    setAccessibleName(name);
    setModel(&model);
    setItemDelegate(new MarkDelegate(marks, this));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(200);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(marks.wideColumn, QHeaderView::Stretch);
}

} // namespace opwright::views
