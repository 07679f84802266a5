#include "views/operator/settings_panel.h"

#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/tiling/report_view.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace opwright::views {

SettingsPanel::SettingsPanel(model::Workspace& workspace, model::OperatorModel& operators,
                             const model::Explorer& explorer)
    : m_operators(operators)
    , m_settings(operators, explorer)
    , m_form(new QFormLayout(this))
    , m_status(makeTextLabel("settingsStatus"))
    , m_error(makeTextLabel("settingsError"))
    , m_keepCase(new QPushButton(tr("Always start from this case")))
{
    setObjectName(QStringLiteral("buildSettings"));
    setFrameShape(QFrame::StyledPanel);
    m_form->setContentsMargins(8, 6, 6, 6);
    m_form->setVerticalSpacing(3);
    addField(List::Includes, "includeFolders", tr("Include folders (-I)"),
             tr("Folders, separated by semicolons"));
    addField(List::Defines, "defines", tr("Defines (-D)"),
             tr("NAME or NAME=VALUE, separated by semicolons"));
    addField(List::Libraries, "libraries", tr("Libraries (--library)"),
             tr("Your checkouts of opbase and asc-devkit"));
    m_error->setTextFormat(Qt::RichText);
    m_form->addRow(m_error);
    m_keepCase->setObjectName(QStringLiteral("keepCase"));
    auto* last = new QHBoxLayout;
    last->addWidget(m_status, 1);
    last->addWidget(m_keepCase, 0, Qt::AlignTop);
    m_form->addRow(last);

    connect(m_keepCase, &QPushButton::clicked, this, [this, &workspace] {
        report(m_settings.keepCase().map(
            [&] { workspace.tell(tr("Saved the case in %1").arg(m_operators.settingsFile())); }));
    });
    connect(&operators, &model::OperatorModel::stateChanged, this, &SettingsPanel::refresh);
    connect(&operators, &model::OperatorModel::operatorLeft, this, [this] {
        for (const auto& [list, field] : m_fields)
            field->setModified(false);
    });
}

void SettingsPanel::addField(List list, const char* name, const QString& label, const QString& hint)
{
    auto* field = new QLineEdit;
    field->setObjectName(QString::fromLatin1(name));
    field->setAccessibleName(label);
    field->setPlaceholderText(hint);
    m_fields.emplace(list, field);
    auto* row = new QHBoxLayout;
    row->addWidget(field);
    m_form->addRow(label, row);
    connect(field, &QLineEdit::editingFinished, this, [this, list, field] {
        if (field->isModified())
            report(m_settings.setText(list, field->text()).map([&] { field->setModified(false); }));
    });
    if (list == List::Defines)
        return;
    auto* add = new QPushButton(tr("Add…"));
    row->addWidget(add);
    connect(add, &QPushButton::clicked, this, [this, list, label] {
        if (const QString folder = askFolder(this, label); !folder.isEmpty())
            report(m_settings.addFolder(list, folder));
    });
}

void SettingsPanel::report(const Result<>& outcome)
{
    m_error->setText(outcome ? QString()
                             : colouredHtml(model::toQString(outcome.error().message),
                                            severityColour(Severity::Error, palette())));
    m_form->setRowVisible(m_error, !outcome);
}

void SettingsPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SettingsPanel::refresh()
{
    if (!isVisible() || m_operators.folder().isEmpty())
        return;
    for (const auto& [list, field] : m_fields) {
        if (field->isModified())
            continue; // It is being typed in, or was refused.
        const Result<QString> text = m_settings.text(list);
        field->setText(text.value_or(QString()));
        if (std::ranges::none_of(m_fields,
                                 [](const auto& each) { return each.second->isModified(); }))
            report(text.map([](const QString&) {}));
    }
    const QStringList used = m_operators.librariesUsed();
    m_status->setText(
        tr("These settings are kept in %1, and the commands use them too.")
            .arg(m_operators.settingsFile())
        + u'\n' + (used.isEmpty() ? tr("The last build used no library.") : used.join(u'\n')));
    m_keepCase->setEnabled(m_operators.function() != nullptr);
}

} // namespace opwright::views
