#include "views/common/dialogs.h"

#include "core/atomic_write.h"
#include "model/common/settings.h"
#include "model/common/strings.h"

#include <QFileDialog>
#include <QMessageBox>

namespace opwright::views {
namespace {

QString lastFolder()
{
    return model::Settings().value("lastFolder", QDir::currentPath()).toString();
}

QString rememberFolderOf(QString path)
{
    if (!path.isEmpty())
        model::Settings().setValue("lastFolder", QFileInfo(path).path());
    return path;
}

} // namespace

void showError(QWidget* parent, const Error& error)
{
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Opwright"),
                    model::toQString(error.message), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter)
{
    return rememberFolderOf(QFileDialog::getOpenFileName(parent, title, lastFolder(), filter));
}

QString askFolder(QWidget* parent, const QString& title)
{
    return rememberFolderOf(QFileDialog::getExistingDirectory(parent, title, lastFolder()));
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const QString& filter)
{
    QFileDialog dialog(parent, title, QDir(lastFolder()).absoluteFilePath(suggestion), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? rememberFolderOf(dialog.selectedFiles().value(0))
                                              : QString();
}

QString saveWithDialog(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, std::string_view bytes)
{
    QString path = askSavePath(parent, title, suggestion, filter);
    if (path.isEmpty())
        return {};
    if (const Result<> written = writeFile(path.toStdString(), bytes); !written) {
        showError(parent, written.error());
        return {};
    }
    return path;
}

} // namespace opwright::views
