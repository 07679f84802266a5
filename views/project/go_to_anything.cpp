#include "views/project/go_to_anything.h"

#include "model/project/symbol_search.h"
#include "views/common/theme.h"
#include "views/project/page_names.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDir>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace opwright::views {

GoToAnything::GoToAnything(model::Workspace& workspace, QList<model::Symbol> symbols,
                           QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_symbols(std::move(symbols))
    , m_list(new QTreeWidget)
{
    setWindowTitle(tr("Go to Anything"));
    resize(parent->width() * 2 / 3, parent->height() / 2);
    auto* query = new QLineEdit;
    query->setPlaceholderText(tr("A file, an operator, a struct or a page"));
    query->setAccessibleName(windowTitle());
    m_list->setAccessibleName(tr("Matches"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setColumnWidth(0, width() * 35 / 100);
    m_list->setColumnWidth(1, width() * 15 / 100);
    auto* column = new QVBoxLayout(this);
    column->addWidget(query);
    column->addWidget(m_list);

    connect(query, &QLineEdit::textChanged, this, &GoToAnything::search);
    connect(query, &QLineEdit::returnPressed, this, &GoToAnything::openCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &GoToAnything::openCurrent);
    search({});
}

void GoToAnything::search(const QString& query)
{
    constexpr int mostMatches = 100;
    m_matches = model::searchSymbols(m_symbols, query, mostMatches);
    m_list->clear();
    const QDir root(m_workspace.root());
    for (const model::Symbol& symbol : std::as_const(m_matches)) {
        const QString& path = symbol.location.path;
        auto* item = new QTreeWidgetItem(
            m_list,
            {symbol.name, symbol.kind, path.isEmpty() ? path : root.relativeFilePath(path)});
        item->setIcon(0, pageIcon(symbol.page));
        item->setForeground(2, mutedColour(palette()));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void GoToAnything::openCurrent()
{
    const int row = m_list->currentIndex().row();
    if (row < 0)
        return;
    accept();
    const model::Symbol& symbol = m_matches[row];
    if (symbol.page == model::PageId::Files && !symbol.location.path.isEmpty())
        m_workspace.open(symbol.location);
    else
        m_workspace.show(symbol.page, symbol.location);
}

void GoToAnything::keyPressEvent(QKeyEvent* event)
{
    const int step = QHash<int, int>{{Qt::Key_Up, -1}, {Qt::Key_Down, 1}}.value(event->key());
    if (QTreeWidgetItem* item = m_list->topLevelItem(m_list->currentIndex().row() + step))
        m_list->setCurrentItem(item);
    if (step == 0)
        QDialog::keyPressEvent(event);
}

} // namespace opwright::views

#include "moc_go_to_anything.cpp"
