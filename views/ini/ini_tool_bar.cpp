#include "views/ini/ini_tool_bar.h"

#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/document_tabs.h"

#include <QComboBox>
#include <QInputDialog>

namespace opwright::views {

IniToolBar::IniToolBar(QWidget& page, model::IniSession& session, DocumentTabs& tabs)
    : QToolBar(&page)
    , m_session(session)
    , m_tabs(tabs)
    , m_newOperator(page.addAction(tr("&Add Operator…"), this, &IniToolBar::addOperator))
    , m_fixAll(
          page.addAction(tr("&Fix All"), this, [this] { m_session.current()->applySafeFixes(); }))
    , m_export(page.addAction(tr("&Export JSON…"), this, &IniToolBar::exportJson))
    , m_mergeCustom(page.addAction(tr("Export Custom Operators in the &Same File")))
    , m_dialect(new QComboBox)
{
    using Scope = model::IniSession::Scope;
    m_fixAll->setObjectName("iniFixAll");
    m_fixAll->setToolTip(tr("Apply every safe fix in this file"));
    m_export->setObjectName("iniExport");
    m_mergeCustom->setCheckable(true);
    // A button has a text of its own, since a Chinese menu entry ends in its key: "修复(F)".
    const auto addButton = [this](QAction* action, const QString& text) {
        action->setIconText(text);
        addAction(action);
    };
    addButton(m_newOperator, tr("Add Operator…"));
    addButton(m_fixAll, tr("Fix All"));
    addButton(m_export, tr("Export JSON…"));
    addSeparator();
    addButton(page.addAction(tr("Check &Project"), this, [this] { m_session.check(Scope::All); }),
              tr("Check Project"));
    QAction* changed =
        page.addAction(tr("Check &Changed"), this, [this] { m_session.check(Scope::Changed); });
    changed->setToolTip(tr("Check only the ini files that git shows as changed or new"));
    addButton(changed, tr("Check Changed"));
    addSeparator();

    m_dialect->setAccessibleName(tr("Dialect"));
    m_dialect->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // After the first, in the order of ini::allDialects.
    m_dialect->addItems({QString(), tr("AICPU"), tr("AI Core"), tr("Simplified key")});
    addWidget(m_dialect);
    connect(m_dialect, &QComboBox::activated, this, [this](int row) {
        m_session.current()->chooseDialect(
            row > 0 ? std::optional(static_cast<ini::Dialect>(row - 1)) : std::nullopt);
    });
}

void IniToolBar::refresh()
{
    const model::IniDocument* ini = m_session.current();
    const bool editable = ini != nullptr && !ini->text().isReadOnly();
    const bool read = ini != nullptr && ini->analysis()->file;
    m_newOperator->setEnabled(editable);
    m_fixAll->setEnabled(editable && ini->hasSafeFixes());
    m_export->setEnabled(ini != nullptr && ini->hasJsonForm());
    m_dialect->setEnabled(ini != nullptr);

    const int row = ini != nullptr ? static_cast<int>(ini->dialect()) + 1 : 0;
    const bool chosen = ini != nullptr && ini->chosenDialect();
    QString detected = tr("By content");
    if (ini != nullptr && !chosen)
        detected = read ? tr("By content: %1").arg(m_dialect->itemText(row))
                        : tr("Not checked: no op-info dialect");
    m_dialect->setItemText(0, detected);
    m_dialect->setCurrentIndex(chosen ? row : 0);
}

void IniToolBar::addOperator()
{
    const QString name =
        QInputDialog::getText(this, tr("Add Operator"), tr("Operator type, such as AddCustom:"))
            .trimmed();
    if (name.isEmpty())
        return;
    if (const Result<int> line = m_session.current()->appendOperator(name))
        m_tabs.goTo({*line, 1});
    else
        showError(this, line.error());
}

void IniToolBar::exportJson()
{
    if (const Result<> ready =
            ini::requireConvertible(m_session.current()->analysis()->diagnostics);
        !ready) {
        showError(this, ready.error());
        return;
    }
    const QString path = askSavePath(
        this, tr("Export JSON"),
        model::toQString(ini::jsonPathBeside(m_session.current()->text().path().toStdString())),
        tr("JSON files (*.json)"));
    if (!path.isEmpty())
        m_session.current()->exportJson(path, m_mergeCustom->isChecked());
}

} // namespace opwright::views

#include "moc_ini_tool_bar.cpp"
