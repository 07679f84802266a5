#include "views/layout/reorder_pane.h"

#include "layout/reorder.h"
#include "views/common/code_editor.h"
#include "views/layout/marked_table.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace opwright::views {

ReorderPane::ReorderPane(model::LayoutSession& session, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_summary(makeRemarkLabel("reorderSummary"))
    , m_source(new CodeEditor(QStringLiteral("C++")))
    , m_copy(new QPushButton(tr("Copy")))
{
    m_source->setAccessibleName(tr("Reordered source"));
    m_copy->setObjectName("copyReordered");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->addWidget(m_summary, 0, 0);
    grid->addWidget(m_copy, 0, 1);
    grid->addWidget(m_source, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_source->toPlainText()); });
    connect(&session, &model::LayoutSession::currentChanged, this, &ReorderPane::showStruct);
    showStruct();
}

void ReorderPane::showStruct()
{
    const layout::StructPtr& target = m_session.current();
    const auto order = target ? layout::smallerOrder(*target) : std::nullopt;
    m_source->showText(order ? order->text + ";\n" : std::string());
    m_copy->setEnabled(order.has_value());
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
