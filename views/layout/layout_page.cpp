#include "views/layout/layout_page.h"

#include "model/common/strings.h"
#include "model/project/project_state.h"
#include "views/common/dialogs.h"
#include "views/common/editor_pane.h"
#include "views/layout/compare_pane.h"
#include "views/layout/decode_pane.h"
#include "views/layout/fields_pane.h"
#include "views/layout/read_options_dialog.h"
#include "views/layout/reorder_pane.h"
#include "views/layout/source_tabs.h"
#include "views/layout/struct_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QInputDialog>
#include <QSplitter>

namespace opwright::views {

LayoutPage::LayoutPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
    , m_session(new model::LayoutSession(workspace))
    , m_list(new StructList(*m_session))
    , m_sources(new SourceTabs(workspace, *m_session))
    , m_details(new QTabWidget)
    , m_compare(new ComparePane(*m_session))
    , m_decode(new DecodePane(*m_session))
{
    auto* fields = new FieldsPane(*m_session);
    m_details->setObjectName("detailTabs");
    m_details->setDocumentMode(true);
    m_details->addTab(fields, tr("Fields"));
    m_details->addTab(m_compare, tr("Compare"));
    m_details->addTab(m_decode, tr("Decode"));
    m_details->addTab(new ReorderPane(*m_session), tr("Reorder"));

    // The list stands above the source and not beside it, since fields' lines are long.
    auto* left = new QSplitter(Qt::Vertical);
    left->setObjectName("layoutSourceSplitter");
    left->addWidget(m_list);
    left->addWidget(m_sources);
    left->setSizes({3000, 7000});
    auto* splitter = new QSplitter;
    splitter->setObjectName("layoutSplitter");
    splitter->addWidget(left);
    splitter->addWidget(m_details);
    splitter->setSizes({5500, 4500});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 3, 3, 0);
    row->addWidget(splitter);
    // Children go in order, and the panes use the session to the last.
    m_session->setParent(this);

    connect(m_list, &StructList::chosen, this, [this](const model::Location& location) {
        if (!openHeader(location))
            m_list->showCurrent();
    });
    addMenuActions(fields->exportActions());
}

void LayoutPage::addMenuActions(const QList<QAction*>& exports)
{
    const auto addSeparator = [this] { addAction(QString())->setSeparator(true); };
    addAction(tr("&Find Struct"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, m_list,
              &StructList::startSearch);
    addAction(tr("&Include Folders and Macros…"), this, &LayoutPage::askForReadOptions);
    addSeparator();
    QAction* saveGenerated = addAction(tr("Save &Generated Header…"), this,
                                       [this] { saveHeader(m_session->selection().generated()); });
    QAction* generate =
        addAction(tr("Generate &Header for the Folder…"), this, &LayoutPage::generateForFolder);
    addSeparator();
    addActions(exports);
    const auto enable = [this, saveGenerated, generate] {
        saveGenerated->setEnabled(m_session->selection().generated().structs > 0);
        generate->setEnabled(!workspace().root().isEmpty());
    };
    connect(m_session, &model::LayoutSession::fileRead, this, enable);
    enable();
}

void LayoutPage::open(const model::Location& location)
{
    if (location.path.endsWith(QStringLiteral(".bin"))) {
        m_details->setCurrentWidget(m_decode);
        m_decode->openFile(location.path);
    } else if (openHeader(location) && location.position.line > 0) {
        m_sources->setCurrentIndex(0);
        m_sources->pane().editor().goTo(location.position);
    }
}

bool LayoutPage::openHeader(const model::Location& location)
{
    const Result<> opened = m_session->open(location);
    showAnyError(this, opened);
    return opened.has_value();
}

void LayoutPage::reveal(const Diagnostic& diagnostic)
{
    Page::reveal(diagnostic);
    if (diagnostic.rule == "layout-test-copy" || diagnostic.rule == "layout-name-clash")
        m_details->setCurrentWidget(m_compare);
}

void LayoutPage::save()
{
    m_sources->pane().save();
}

void LayoutPage::saveAs()
{
    m_sources->pane().saveAs();
}

QJsonObject LayoutPage::state() const
{
    const model::Document& document = m_session->document();
    return {{QStringLiteral("header"),
             toJson(model::Location{document ? document->path() : QString(),
                                    m_sources->pane().editor().cursorPosition()})},
            {QStringLiteral("view"), m_details->currentIndex()}};
}

void LayoutPage::restore(const QJsonObject& state)
{
    if (const model::Location header = model::locationFrom(state[u"header"]);
        m_session->open(header))
        m_sources->pane().editor().goTo(header.position);
    m_details->setCurrentIndex(state[u"view"].toInt());
}

QList<model::Symbol> LayoutPage::symbols() const
{
    QList<model::Symbol> symbols;
    for (const layout::StructPtr& each : m_session->catalog().structs())
        symbols.append({model::toQString(each->name), tr("Struct"), model::PageId::Layout,
                        model::locationOf(*each)});
    return symbols;
}

void LayoutPage::askForReadOptions()
{
    ReadOptionsDialog dialog(m_session->includeFolders(), m_session->defines(), this);
    if (dialog.exec() == QDialog::Accepted)
        m_session->setReadOptions(dialog.includeFolders(), dialog.defines());
}

void LayoutPage::saveHeader(const header::GeneratedHeader& generated)
{
    if (const Result<> usable = requireNoErrors(generated.diagnostics); !usable) {
        showError(this, usable.error());
        return;
    }
    // The session may generate again while the dialog is open.
    const header::GeneratedHeader copy{.text = generated.text, .sources = generated.sources};
    const QString path = askSavePath(this, tr("Save Generated Header"),
                                     QStringLiteral("kernel_tiling.h"), tr("C++ headers (*.h)"));
    if (!path.isEmpty())
        showAnyError(this, header::save(copy, path.toStdString()));
}

void LayoutPage::generateForFolder()
{
    const QString pattern =
        QInputDialog::getText(this, tr("Generate Header"), tr("Read the files named:"),
                              QLineEdit::Normal, model::toQString(header::defaultPattern))
            .trimmed();
    if (pattern.isEmpty())
        return;
    m_session->generateForFolder(
        pattern, [this, pattern](const Result<header::GeneratedHeader>& made) {
            if (!made)
                showError(this, made.error());
            else if (made->headers == 0)
                showError(this,
                          {Error::Kind::Input,
                           Message::tr("no file is named {}", pattern.toStdString())});
            else
                saveHeader(*made);
        });
}

} // namespace opwright::views

#include "moc_layout_page.cpp"
