#include "views/layout/read_options_dialog.h"

#include "core/files.h"
#include "views/common/dialogs.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace opwright::views {
namespace {

QStringList filledLines(const QPlainTextEdit& edit)
{
    QStringList lines = edit.toPlainText().split(u'\n');
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeAll(QString());
    return lines;
}

} // namespace

ReadOptionsDialog::ReadOptionsDialog(const QStringList& includeFolders, const QStringList& defines,
                                     QWidget* parent)
    : QDialog(parent)
    , m_folders(new QPlainTextEdit(includeFolders.join(u'\n')))
    , m_defines(new QPlainTextEdit(defines.join(u'\n')))
{
    setWindowTitle(tr("Include Folders and Macros"));
    m_folders->setObjectName("includeFolders");
    m_folders->setPlaceholderText(tr("The SDK at ASCEND_HOME_PATH is searched after these."));
    m_defines->setObjectName("defines");
    m_defines->setPlaceholderText(tr("NAME or NAME=VALUE"));
    m_folders->setTabChangesFocus(true);
    m_defines->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("&Add Folder…"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, [this] {
                if (const QString folder = askFolder(this, tr("Add Include Folder"));
                    !folder.isEmpty())
                    m_folders->appendPlainText(folder);
            });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(tr("&Include folders, one per line"), m_folders);
    form->addRow(tr("&Macros, one per line"), m_defines);
    form->addRow(buttons);
    resize(520, 340);
}

QStringList ReadOptionsDialog::includeFolders() const
{
    return filledLines(*m_folders);
}

QStringList ReadOptionsDialog::defines() const
{
    return filledLines(*m_defines);
}

void ReadOptionsDialog::accept()
{
    for (const QString& folder : includeFolders()) {
        if (!isFolder(folder.toStdString())) {
            showError(this,
                      {Error::Kind::Io, Message::tr("{} is not a folder", folder.toStdString())});
            return;
        }
    }
    QDialog::accept();
}

} // namespace opwright::views

#include "moc_read_options_dialog.cpp"
