#include "views/tiling/tiling_page.h"

#include "model/project/project_state.h"
#include "views/common/dialogs.h"
#include "views/operator/operator_bar.h"
#include "views/operator/operator_explorer.h"
#include "views/operator/source_pane.h"
#include "views/tiling/case_controls.h"
#include "views/tiling/explorer_view.h"
#include "views/tiling/view_exporter.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QToolButton>

namespace opwright::views {

namespace {

QWidget* makeCornerButtons(QAction* pin, QMenu* share)
{
    auto* pinButton = new QToolButton;
    pinButton->setDefaultAction(pin);
    auto* shareButton = new QToolButton;
    shareButton->setText(share->title());
    shareButton->setMenu(share);
    shareButton->setPopupMode(QToolButton::InstantPopup);
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 0, 1);
    row->setSpacing(4);
    row->addWidget(pinButton);
    row->addWidget(shareButton);
    return corner;
}

} // namespace

TilingPage::TilingPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
    , m_explorer(workspace.activity())
    , m_operators(workspace, m_explorer, model::PageId::Tiling)
    , m_content(new OperatorExplorer(workspace, m_explorer, m_operators))
    , m_view(&m_content->view())
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_content);

    QAction* pin = addPinAction();
    m_view->addCornerWidget(makeCornerButtons(pin, addShareActions()));
    addActions({&m_content->controlsAction(), &m_content->sourceAction()});
    addNamedAction("openOperatorFolder", tr("Open Ope&rator…"),
                   [this] { m_content->bar().askForOperator(); });
    addNamedAction("loadPlatform", tr("&Load Platform File…"),
                   [this] { m_view->caseControls().askForPlatform(); });
}

TilingPage::~TilingPage()
{
    delete m_content; // It refers to the explorer, which goes before the page's children would.
}

QAction* TilingPage::addNamedAction(const char* name, const QString& text,
                                    std::function<void()> slot, const QKeySequence& keys)
{
    QAction* action = addAction(text, keys, this, std::move(slot));
    action->setObjectName(QString::fromLatin1(name));
    return action;
}

QAction* TilingPage::addPinAction()
{
    QAction* pin = addNamedAction(
        "pinCase", tr("&Pin This Case"),
        [this] { m_explorer.setPinned(!m_explorer.session().pinned); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    pin->setCheckable(true);
    pin->setIconText(tr("Pin"));
    pin->setToolTip(tr("Pin this case, to compare others with it"));
    connect(&m_explorer, &model::Explorer::sessionChanged, pin,
            [this, pin] { pin->setChecked(m_explorer.session().pinned.has_value()); });
    return pin;
}

QMenu* TilingPage::addShareActions()
{
    auto* exporter = new ViewExporter(workspace(), m_explorer, *m_view);
    auto* menu = new QMenu(tr("Share"), this);
    menu->addActions({
        addNamedAction(
            "copyCommand", tr("&Copy Command Line"), [=] { exporter->copyCommand(); },
            Qt::CTRL | Qt::SHIFT | Qt::Key_C),
        addNamedAction("exportPng", tr("Export View as P&NG…"), [=] { exporter->exportPng(); }),
        addNamedAction("exportSvg", tr("Export View as S&VG…"), [=] { exporter->exportSvg(); }),
        addNamedAction("exportCsv", tr("Export &Data as CSV…"), [=] { exporter->exportCsv(); }),
        addNamedAction("saveSession", tr("&Save Session As…"), [this] { saveAs(); }),
        addNamedAction("openSession", tr("&Open Session…"),
                       [this] {
                           open({askOpenPath(this, tr("Open a session"), tr("Sessions (*.json)")),
                                 {}});
                       }),
    });
    return menu;
}

void TilingPage::open(const model::Location& location)
{
    if (location.path.isEmpty())
        return;
    showAnyError(this, m_files.open(location.path));
    if (model::ExplorerFiles::isCode(location.path))
        m_content->openSource(location);
}

QJsonObject TilingPage::state() const
{
    QJsonObject state = m_files.state();
    if (m_content->source().hasFile())
        state.insert(u"source", model::toJson(m_content->source().location()));
    state.insert(u"sourceShown", m_content->sourceAction().isChecked());
    state.insert(u"controlsShown", m_content->controlsAction().isChecked());
    return state;
}

void TilingPage::restore(const QJsonObject& state)
{
    const model::Location source = model::locationFrom(state[u"source"]);
    if (!state.isEmpty() && m_files.restore(state) && QFileInfo(source.path).isFile())
        m_content->openSource(source);
    m_content->sourceAction().setChecked(state[u"sourceShown"].toBool(true));
    m_content->controlsAction().setChecked(state[u"controlsShown"].toBool(true));
}

void TilingPage::reveal(const Diagnostic& diagnostic)
{
    m_content->reveal(diagnostic);
}

void TilingPage::save()
{
    if (m_content->source().isVisible())
        m_content->source().pane().save();
    else if (m_files.sessionPath().isEmpty())
        saveAs();
    else
        saveSession(m_files.sessionPath());
}

void TilingPage::saveAs()
{
    const QString& former = m_files.sessionPath();
    const QString path = askSavePath(
        this, tr("Save the session"),
        former.isEmpty() ? QStringLiteral("tiling-session.json") : former, tr("Sessions (*.json)"));
    if (!path.isEmpty())
        saveSession(path);
}

void TilingPage::saveSession(const QString& path)
{
    showAnyError(
        this, m_files.saveSession(path).map([&] { workspace().tell(tr("Saved %1").arg(path)); }));
}

} // namespace opwright::views

#include "moc_tiling_page.cpp"
