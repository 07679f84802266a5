#include "views/common/widgets.h"

#include "model/common/strings.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QToolButton>

namespace opwright::views {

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
