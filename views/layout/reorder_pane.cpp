#include "views/layout/reorder_pane.h"

#include "views/common/code_editor.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace opwright::views {

ReorderPane::ReorderPane(model::LayoutSession& session, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_summary(makeTextLabel("reorderSummary"))
    , m_source(new CodeEditor(QStringLiteral("C++")))
    , m_reorder(new QPushButton(tr("Reorder the Source")))
    , m_copy(new QPushButton(tr("Copy")))
{
    m_source->setAccessibleName(tr("Reordered source"));
    m_copy->setObjectName("copyReordered");
    m_reorder->setObjectName("reorderSource");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_reorder);
    buttons->addWidget(m_copy);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(m_summary);
    column->addLayout(buttons);
    column->addWidget(m_source, 1);
    column->addStretch();
    connect(m_reorder, &QPushButton::clicked, &session, &model::LayoutSession::reorder);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_source->toPlainText()); });
    connect(&session.selection(), &model::StructSelection::currentChanged, this,
            &ReorderPane::showStruct);
    showStruct();
}

void ReorderPane::showStruct()
{
    const layout::StructPtr& target = m_session.selection().current();
    const std::optional<layout::Reordering> order = m_session.reordering();
    m_source->showText(order ? order->text + ";\n" : std::string());
    m_source->setVisible(order.has_value());
    m_reorder->setVisible(m_session.canReorder());
    m_copy->setVisible(order.has_value());
    if (order)
        m_summary->setText(tr("In this order it takes %1 bytes instead of %2. Copies of the struct "
                              "and expected strings in tests must change with it.")
                               .arg(order->size)
                               .arg(*target->extent.host.size));
    else if (target && target->complete())
        m_summary->setText(
            tr("Sorting the fields by alignment would not make this struct smaller."));
    else
        m_summary->setText(tr("Reordering needs a struct whose layout is complete."));
}

} // namespace opwright::views

#include "moc_reorder_pane.cpp"
