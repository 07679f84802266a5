#include "views/tiling/tiling_page.h"

#include "core/atomic_write.h"
#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/picture.h"
#include "views/operator/operator_bar.h"
#include "views/operator/operator_explorer.h"
#include "views/operator/source_tab.h"
#include "views/tiling/case_controls.h"
#include "views/tiling/explorer_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMenu>
#include <QToolButton>

namespace opwright::views {

using model::toQString;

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
    addActions();

    connect(&m_explorer, &model::Explorer::planChanged, this, &TilingPage::publishHazards);
    connect(&m_operators, &model::OperatorModel::stateChanged, this, &TilingPage::publishHazards);
    for (const model::SweepModel* sweep : {&m_explorer.chart(), &m_explorer.map()}) {
        connect(sweep, &model::SweepModel::exported, this,
                [&workspace](const QString& path) { workspace.tell(tr("Saved %1").arg(path)); });
        connect(sweep, &model::SweepModel::exportFailed, this,
                [this](const Error& error) { showError(this, error); });
    }
}

TilingPage::~TilingPage()
{
    delete m_content; // It refers to the explorer, which goes before the page's children would.
}

void TilingPage::addActions()
{
    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys,
                            auto slot) {
        QAction* action = addAction(text, keys, this, slot);
        action->setObjectName(QString::fromLatin1(name));
        return action;
    };
    QAction* pin = add("pinCase", tr("&Pin This Case"), tr("Ctrl+Shift+P"),
                       [this] { m_explorer.setPinned(!m_explorer.session().pinned); });
    pin->setCheckable(true);
    pin->setIconText(tr("Pin"));
    pin->setToolTip(tr("Pin this case, to compare others with it"));
    connect(&m_explorer, &model::Explorer::sessionChanged, pin,
            [this, pin] { pin->setChecked(m_explorer.session().pinned.has_value()); });

    auto* menu = new QMenu(this);
    menu->addActions({
        add("copyCommand", tr("&Copy Command Line"), tr("Ctrl+Shift+C"), [this] { copyCommand(); }),
        add("exportPng", tr("Export View as P&NG…"), {}, [this] { exportPicture(false); }),
        add("exportSvg", tr("Export View as S&VG…"), {}, [this] { exportPicture(true); }),
        add("exportCsv", tr("Export &Data as CSV…"), {}, [this] { exportCsv(); }),
        add("saveSession", tr("&Save Session As…"), {}, [this] { saveAs(); }),
        add("openSession", tr("&Open Session…"), {},
            [this] {
                open({askOpenPath(this, tr("Open a session"), tr("Sessions (*.json)")), {}});
            }),
    });
    add("openOperatorFolder", tr("Open O&perator…"), {},
        [this] { m_content->bar().askForOperator(); });
    add("loadPlatform", tr("&Load Platform File…"), {},
        [this] { m_view->caseControls().askForPlatform(); });

    auto* pinButton = new QToolButton;
    pinButton->setDefaultAction(pin);
    auto* share = new QToolButton;
    share->setText(tr("Share"));
    share->setMenu(menu);
    share->setPopupMode(QToolButton::InstantPopup);
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 0, 1);
    row->setSpacing(4);
    row->addWidget(pinButton);
    row->addWidget(share);
    m_view->setCornerWidget(corner);
}

void TilingPage::open(const model::Location& location)
{
    if (location.path.isEmpty())
        return;
    if (tiling::user::isOperatorPath(location.path.toStdString())) {
        m_operators.open(location.path);
        return;
    }
    const Result<> opened = location.path.endsWith(QStringLiteral(".ini"), Qt::CaseInsensitive)
        ? m_explorer.edit({.platform = location.path.toStdString()})
        : openSession(location.path);
    if (!opened)
        showError(this, opened.error());
}

Result<> TilingPage::openSession(const QString& path)
{
    return tiling::loadSession(path.toStdString()).map([&](tiling::Session session) {
        m_operators.open(std::move(session));
        m_sessionPath = path;
    });
}

void TilingPage::reveal(const Diagnostic& diagnostic)
{
    m_content->reveal(diagnostic);
}

bool TilingPage::confirmClose()
{
    return m_content->source().pane().confirmClose();
}

void TilingPage::save()
{
    if (m_content->source().isVisible()) {
        m_content->source().pane().save();
        return;
    }
    if (m_sessionPath.isEmpty()) {
        saveAs();
        return;
    }
    const Result<> written =
        writeFile(m_sessionPath.toStdString(), tiling::sessionText(m_explorer.session()));
    if (written)
        workspace().tell(tr("Saved %1").arg(m_sessionPath));
    else
        showError(this, written.error());
}

void TilingPage::saveAs()
{
    const QString path = saveWithDialog(
        this, tr("Save the session"),
        m_sessionPath.isEmpty() ? QStringLiteral("tiling-session.json") : m_sessionPath,
        tr("Sessions (*.json)"), tiling::sessionText(m_explorer.session()));
    if (!path.isEmpty())
        m_sessionPath = path;
}

void TilingPage::showEvent(QShowEvent* /*event*/)
{
    publishHazards();
}

void TilingPage::hideEvent(QHideEvent* /*event*/)
{
    publishHazards();
}

void TilingPage::publishHazards()
{
    // They are about a case and not about the project's files, so they leave with the page.
    Diagnostics findings;
    if (const Result<tiling::Plan>& plan = m_explorer.plan();
        plan && isVisible() && !m_view->isHidden()) {
        for (const tiling::Hazard& hazard : plan->hazards)
            findings.push_back(hazard.finding);
    }
    workspace().problems().setProblems(model::PageId::Tiling, QStringLiteral("case"),
                                       std::move(findings));
}

model::SweepModel& TilingPage::shownSweep()
{
    model::SweepModel* sweep = m_view->currentTab().sweep();
    return sweep != nullptr ? *sweep : m_explorer.chart();
}

void TilingPage::exportPicture(bool svg)
{
    ExplorerTab& tab = m_view->currentTab();
    QWidget* subject = tab.picture();
    const Drawing draw = [subject](QPainter& painter) {
        painter.fillRect(subject->rect(), subject->palette().base());
        subject->render(&painter, {}, {}, QWidget::DrawChildren);
    };
    saveWithDialog(this, tr("Export the view"),
                   tab.objectName() + (svg ? QStringLiteral(".svg") : QStringLiteral(".png")),
                   svg ? tr("SVG pictures (*.svg)") : tr("PNG pictures (*.png)"),
                   svg ? svgPicture(subject->size(), draw) : pngPicture(subject->size(), draw));
}

void TilingPage::exportCsv()
{
    const QString path = askSavePath(this, tr("Export the sweep"), QStringLiteral("sweep.csv"),
                                     tr("CSV files (*.csv)"));
    if (!path.isEmpty())
        shownSweep().exportCsv(path);
}

void TilingPage::copyCommand()
{
    const tiling::Description& description = m_explorer.description();
    const bool oneCase = m_view->currentTab().sweep() == nullptr;
    const QString command =
        toQString(oneCase ? tiling::caseCommand(description, m_explorer.request())
                          : tiling::sweepCommand(description, shownSweep().spec()));
    QApplication::clipboard()->setText(command);
    workspace().tell(tr("Copied: %1").arg(command));
}

} // namespace opwright::views

#include "moc_tiling_page.cpp"
