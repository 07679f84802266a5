#include "views/project/problems_pane.h"

#include "model/common/strings.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/project/finding_details.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeView>

namespace opwright::views {
namespace {

using model::ProblemsModel;

class ProblemDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == ProblemsModel::PlaceColumn)
            option->textElideMode = Qt::ElideLeft;
        if (index.column() == ProblemsModel::MessageColumn) {
            const auto* filter = static_cast<const model::ProblemFilter*>(index.model());
            option->icon = severityIcon(filter->problem(index).severity);
            option->features |= QStyleOptionViewItem::HasDecoration;
        }
    }
};

} // namespace

ProblemsPane::ProblemsPane(model::Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_filter(new model::ProblemFilter(workspace.problems(), this))
    , m_scope(new QComboBox)
    , m_fix(new QToolButton)
    , m_list(new QTreeView)
    , m_details(new FindingDetails(workspace))
    , m_empty(new QLabel(tr("There are no findings to show.")))
{
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setModel(m_filter);
    m_list->setItemDelegate(new ProblemDelegate(this));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setHeaderHidden(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(2 * fontMetrics().height());
    m_empty->setEnabled(false);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_empty, 0, Qt::AlignCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 2, 0);
    column->setSpacing(2);
    column->addLayout(makeBar());
    auto* row = new QHBoxLayout;
    row->addWidget(m_list, 3);
    row->addWidget(m_details, 2);
    column->addLayout(row, 1);

    // A project's files report one by one; count once they are through.
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &ProblemsPane::refresh);
    const auto refreshSoon = [this] { m_refreshTimer.start(); };
    connect(&workspace.problems(), &ProblemsModel::changed, this, refreshSoon);
    // On the way to a file, a page may show another for a moment, which must not reorder the rows.
    connect(&workspace, &model::Workspace::currentFileChanged, this, [this](const QString& path) {
        m_currentFile = path;
        m_refreshTimer.start();
    });
    connect(m_filter, &ProblemsModel::layoutChanged, this, refreshSoon);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, refreshSoon);
    whenChosen(*m_list, [this](const QModelIndex& index) { choose(index); });
    refresh();
}

QLayout* ProblemsPane::makeBar()
{
    auto* bar = new QHBoxLayout;
    bar->setSpacing(4);
    bar->addSpacing(4);
    bar->addWidget(new QLabel(QStringLiteral("<b>%1</b>").arg(tr("Problems"))));
    for (const auto& [severity, name] : {std::pair(Severity::Error, tr("Show errors")),
                                         {Severity::Warning, tr("Show warnings")},
                                         {Severity::Note, tr("Show notes")}}) {
        auto* toggle = m_toggles[severity] = new QToolButton;
        toggle->setIcon(severityIcon(severity));
        toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        toggle->setToolTip(name);
        toggle->setAccessibleName(name);
        toggle->setAutoRaise(true);
        toggle->setCheckable(true);
        toggle->setChecked(true);
        connect(toggle, &QToolButton::toggled, this,
                [this, which = severity](bool shown) { m_filter->setShown(which, shown); });
        bar->addWidget(toggle);
    }

    m_scope->addItems({tr("Whole project"), tr("This file")});
    m_scope->setAccessibleName(tr("Which findings to show"));
    connect(m_scope, &QComboBox::currentIndexChanged, this,
            [this](int scope) { m_filter->setCurrentFileOnly(scope != 0); });
    bar->addWidget(m_scope);

    m_fix->setObjectName("fixProblem");
    connect(m_fix, &QToolButton::clicked, this, [this] {
        if (!m_list->currentIndex().isValid())
            return;
        const Diagnostic finding = m_filter->problem(m_list->currentIndex());
        choose(m_list->currentIndex());
        m_workspace.applyFix(finding);
    });
    bar->addWidget(m_fix);
    bar->addStretch(2);

    QLineEdit* text = makeFilterField("problemFilter", tr("Filter the findings"));
    connect(text, &QLineEdit::textChanged, this, [this](const QString& wanted) {
        m_filter->setFilterFixedString(wanted);
        refresh();
    });
    bar->addWidget(text, 1);
    return bar;
}

void ProblemsPane::step(int step)
{
    const int count = m_filter->rowCount();
    if (count == 0)
        return;
    const int current = m_list->currentIndex().row();
    const int row = (current < 0 && step < 0 ? step + count : current + step + count) % count;
    m_list->setCurrentIndex(m_filter->index(row, 0));
    choose(m_list->currentIndex());
}

void ProblemsPane::choose(const QModelIndex& index)
{
    // A copy, since opening its file can replace the row.
    const Diagnostic finding = m_filter->problem(index);
    m_filter->visit(index);
    Q_EMIT chosen(m_filter->pageOf(index), finding);
}

void ProblemsPane::refresh()
{
    m_filter->setCurrentFile(m_currentFile);
    for (const auto& [severity, toggle] : m_toggles)
        toggle->setText(QString::number(m_workspace.problems().count(severity)));
    m_empty->setVisible(m_filter->rowCount() == 0);
    const QModelIndex current = m_list->currentIndex();
    const bool selected = current.isValid() && m_list->selectionModel()->hasSelection();
    m_details->setVisible(selected);
    if (selected)
        m_details->present(m_filter->problem(current));
    sizeColumns();

    const bool fixable = selected && m_filter->problem(current).fix;
    m_fix->setVisible(fixable);
    if (fixable) {
        const QString title = model::toQString(m_filter->problem(current).fix->title);
        m_fix->setText(model::withoutMnemonics(
            fontMetrics().elidedText(tr("Fix: %1").arg(title), Qt::ElideRight, width() / 3)));
    }
}

void ProblemsPane::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    sizeColumns();
}

void ProblemsPane::sizeColumns()
{
    // The details name the rule.
    const bool detailed = !m_details->isHidden();
    m_list->setColumnHidden(ProblemsModel::RuleColumn, detailed);
    m_list->setColumnWidth(ProblemsModel::MessageColumn, width() * (detailed ? 39 : 60) / 100);
    m_list->setColumnWidth(ProblemsModel::PlaceColumn, width() * (detailed ? 15 : 24) / 100);
}

} // namespace opwright::views

#include "moc_problems_pane.cpp"
