#include "views/tiling/compare_tab.h"

#include "model/common/strings.h"
#include "tiling/case_text.h"
#include "views/tiling/report_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace opwright::views {

CompareTab::CompareTab(model::Explorer& explorer)
    : ExplorerTab("compare", tr("Compare"))
    , m_model(new model::ComparisonModel(explorer, this))
{
    auto* cases = new QLabel;
    cases->setTextFormat(Qt::PlainText);
    cases->setWordWrap(true);
    auto* pin = new QPushButton;
    pin->setObjectName(QStringLiteral("pin"));
    auto* swap = new QPushButton(tr("Swap"));
    swap->setObjectName(QStringLiteral("swap"));

    auto* top = new QHBoxLayout;
    top->addWidget(cases, 1);
    top->addWidget(swap);
    top->addWidget(pin);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(makeTable(), 1);

    const auto refresh = [&explorer, cases, pin, swap] {
        const std::optional<tiling::Request>& pinned = explorer.session().pinned;
        const QString current = model::toQString(tiling::caseText(explorer.request()));
        if (pinned)
            cases->setText(tr("Current: %1\nPinned: %2")
                               .arg(current, model::toQString(tiling::caseText(*pinned))));
        else if (explorer.reference() != nullptr)
            cases->setText(
                tr("Current: %1\nIt is compared with the build before this one.").arg(current));
        else
            cases->setText(
                tr("Current: %1\nPin it, then change a control or the source to compare.")
                    .arg(current));
        pin->setText(pinned ? tr("Unpin") : tr("Pin"));
        swap->setEnabled(pinned.has_value());
    };
    connect(pin, &QPushButton::clicked, this,
            [&explorer] { explorer.setPinned(!explorer.session().pinned); });
    connect(swap, &QPushButton::clicked, &explorer, &model::Explorer::swapWithPinned);
    connect(&explorer, &model::Explorer::sessionChanged, this, refresh);
    connect(&explorer, &model::Explorer::planChanged, this, refresh);
    refresh();
}

TabPicture CompareTab::picture()
{
    return pictureOfHtml(tableHtml(m_model->texts(), palette()), *this);
}

QWidget* CompareTab::makeTable()
{
    auto* table = new QTableView;
    table->setAccessibleName(tr("Measures of the current and the pinned case"));
    table->setModel(m_model);
    table->setShowGrid(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setTabKeyNavigation(false);
    table->setAlternatingRowColors(true);
    table->setFrameShape(QFrame::NoFrame);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    return table;
}

} // namespace opwright::views
