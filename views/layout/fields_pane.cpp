#include "views/layout/fields_pane.h"

#include "layout/compare.h"
#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/picture.h"
#include "views/common/widgets.h"
#include "views/layout/byte_map.h"
#include "views/layout/marked_table.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QSplitter>
#include <QToolButton>

namespace opwright::views {

using layout::Rule;
using model::FieldTreeModel;

FieldsPane::FieldsPane(model::LayoutSession& session, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_tree(new MarkedTable(m_fields,
                             {0, FieldTreeModel::IsFirstMovedRole, FieldTreeModel::IsPaddingRole},
                             tr("Fields")))
    , m_gaps(makeTextLabel("layoutGaps"))
    , m_lineBytes(new QComboBox)
    , m_maps{new ByteMap, new ByteMap}
    , m_exports{new QAction(tr("Export Byte &Map as SVG…"), this),
                new QAction(tr("Export &Table as CSV…"), this),
                new QAction(tr("Export &Packed Table as CSV…"), this)}
{
    m_tree->setObjectName("fieldTree");
    m_tree->setRootIsDecorated(true);
    m_tree->setIndentation(14);
    m_gaps->setMargin(4);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("layoutFieldsSplitter");
    splitter->addWidget(m_tree);
    splitter->addWidget(makeMaps());
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({2200, 2800});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_gaps);
    column->addWidget(splitter, 1);

    connect(m_exports[0], &QAction::triggered, this, &FieldsPane::exportMap);
    connect(m_exports[1], &QAction::triggered, this, [this] { exportTable(Rule::Host); });
    connect(m_exports[2], &QAction::triggered, this, [this] { exportTable(Rule::Packed); });
    connect(&session.selection(), &model::StructSelection::currentChanged, this,
            &FieldsPane::showStruct);
    connect(&session.selection(), &model::StructSelection::selectionChanged, this,
            &FieldsPane::showSelection);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty())
                    m_session.selection().select(
                        chosen.first().topLeft().data(FieldTreeModel::KeyRole).toString());
            });
    showStruct();
}

QWidget* FieldsPane::makeMaps()
{
    m_lineBytes->setObjectName("bytesPerRow");
    m_lineBytes->setAccessibleName(tr("Bytes per row"));
    for (const int bytes : {8, 32, 64})
        m_lineBytes->addItem(tr("%1 bytes per row").arg(bytes), bytes);
    connect(m_lineBytes, &QComboBox::currentIndexChanged, this, &FieldsPane::showMaps);
    auto* exportButton = new QToolButton;
    exportButton->setText(tr("Export"));
    exportButton->setPopupMode(QToolButton::InstantPopup);
    exportButton->setMenu(new QMenu(exportButton));
    exportButton->menu()->addActions(m_exports);

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_lineBytes);
    bar->addStretch();
    bar->addWidget(exportButton);
    auto* maps = new QHBoxLayout;
    for (const Rule rule : {Rule::Packed, Rule::Host}) {
        m_maps[rule]->setObjectName(model::toQString(ruleName(rule)) + QStringLiteral("Map"));
        maps->addWidget(m_maps[rule]);
        connect(m_maps[rule], &ByteMap::picked, &m_session.selection(),
                &model::StructSelection::select);
        connect(m_maps[rule]->verticalScrollBar(), &QScrollBar::actionTriggered, this,
                [this, rule] {
                    m_maps[rule == Rule::Host ? Rule::Packed : Rule::Host]
                        ->verticalScrollBar()
                        ->setValue(m_maps[rule]->verticalScrollBar()->sliderPosition());
                });
    }
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(bar);
    column->addLayout(maps, 1);
    return widget;
}

void FieldsPane::showStruct()
{
    const layout::StructPtr& target = m_session.selection().current();
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_fields.setStruct(target);
    m_tree->expandToDepth(1);
    m_tree->verticalScrollBar()->setValue(scrolled);
    m_tree->setColumnHidden(FieldTreeModel::PackedColumn, m_fields.firstMoved().isEmpty());
    const bool incomplete = target && !target->complete();
    m_gaps->setVisible(incomplete);
    if (incomplete)
        m_gaps->setText(gapText(target->gaps.front()));
    for (QAction* action : std::as_const(m_exports))
        action->setEnabled(target != nullptr);
    showMaps();
}

QString FieldsPane::gapText(const layout::Gap& gap)
{
    QString text = tr("Incomplete: %1.");
    if (gap.kind == layout::Gap::Kind::Unknown)
        text = tr("Incomplete: %1. If it is defined elsewhere, say where under Layout > Include "
                  "Folders and Macros.");
    else if (gap.kind == layout::Gap::Kind::Parameter)
        text =
            tr("Incomplete: %1. To see one instance, write an alias such as \"using T4 = T<4>;\".");
    return text.arg(model::toQString(gap.message));
}

void FieldsPane::showMaps()
{
    const layout::StructPtr& target = m_session.selection().current();
    const bool differ = target && layout::rulesDiffer(*target);
    m_maps.packed->setVisible(differ);
    if (!target) {
        m_maps.host->setGrid({}, {}, {});
        return;
    }
    for (const Rule rule : {Rule::Packed, Rule::Host}) {
        QString title = tr("Packed and host: %1 bytes");
        if (differ)
            title = rule == Rule::Host ? tr("Host: %1 bytes") : tr("Packed: %1 bytes");
        m_maps[rule]->setGrid(
            {*target, rule, m_lineBytes->currentData().toUInt()},
            title.arg(model::toQString(layout::knownText(target->extent[rule].size))),
            m_fields.firstMoved());
    }
}

void FieldsPane::showSelection()
{
    const QModelIndex index = m_fields.indexOfKey(m_session.selection().selection());
    m_tree->setCurrentIndex(index);
    m_maps.packed->setSelection(m_session.selection().selection());
    m_maps.host->setSelection(m_session.selection().selection());
}

void FieldsPane::exportMap()
{
    const QSize host = m_maps.host->pictureSize();
    const QSize packed = m_maps.packed->isHidden() ? QSize(0, 0) : m_maps.packed->pictureSize();
    const QSize size(packed.width() + host.width(), std::max(packed.height(), host.height()));
    const std::string svg = svgPicture(size, [&](QPainter& painter) {
        painter.fillRect(QRect({}, size), palette().color(QPalette::Base));
        if (!packed.isEmpty())
            m_maps.packed->paintPicture(painter);
        painter.translate(packed.width(), 0);
        m_maps.host->paintPicture(painter);
    });
    saveWithDialog(this, tr("Export Byte Map"),
                   model::toQString(m_session.selection().current()->name + ".svg"),
                   tr("SVG pictures (*.svg)"), svg);
}

void FieldsPane::exportTable(Rule rule)
{
    const layout::Struct& target = *m_session.selection().current();
    saveWithDialog(this, tr("Export Table"), model::toQString(target.name + ".csv"),
                   tr("CSV tables (*.csv)"), layout::tableCsv(target, rule));
}

} // namespace opwright::views

#include "moc_fields_pane.cpp"
