#include "views/common/widgets.h"

#include "model/common/strings.h"
#include "model/common/table_model.h"
#include "views/common/theme.h"

#include <QAbstractItemView>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QTableView>
#include <QToolButton>

namespace opwright::views {
namespace {

class RaggedCellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(model::raggedRole).toBool())
            option->backgroundBrush = blend(severityColour(Severity::Error, option->palette),
                                            option->palette.base().color(), 0.3);
    }
};

} // namespace

QLabel* makeTextLabel(const char* objectName)
{
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLineEdit* makeFilterField(const char* objectName, const QString& hint)
{
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setClearButtonEnabled(true);
    return field;
}

QToolButton* makeActionButton(const char* objectName, QAction* action)
{
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setDefaultAction(action);
    return button;
}

QTableView* makePortsTable(const char* objectName, QAbstractItemModel& ports)
{
    auto* table = new QTableView;
    table->setObjectName(objectName);
    table->setModel(&ports);
    table->setItemDelegate(new RaggedCellDelegate(table));
    table->setTabKeyNavigation(false);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
    return table;
}

void whenChosen(QAbstractItemView& view, const std::function<void(const QModelIndex&)>& choose)
{
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated})
        QObject::connect(&view, signal, &view, choose);
}

void showFileInTab(QTabWidget& tabs, QWidget& page, const QString& title, const QString& path)
{
    tabs.setTabText(tabs.indexOf(&page), model::withoutMnemonics(title));
    tabs.setTabToolTip(tabs.indexOf(&page), model::plainToolTip(path));
}

} // namespace opwright::views
