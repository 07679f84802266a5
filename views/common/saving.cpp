#include "views/common/saving.h"

#include "views/common/code_editor.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace opwright::views {
namespace {

class SaveQuestions
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::SaveQuestions)

public:
    /// Save, Discard or Cancel.
    static int askToSave(QWidget* parent, const QString& name, const QString& path)
    {
        QMessageBox box(QMessageBox::Question, tr("Unsaved Edits"),
                        tr("Save the edits to %1?").arg(name) + QStringLiteral("\n\n") + path,
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
        box.setTextFormat(Qt::PlainText);
        return box.exec();
    }

    /// The same, or Help for the difference.
    static int askToReplace(QWidget* parent, const model::TextDocument& document)
    {
        const QString text = document.notice() == model::TextDocument::Notice::RecoveredUnknown
            ? tr("%1 may have changed on disk since these edits were made. Saving replaces what "
                 "the file holds now.")
            : tr("%1 has changed on disk since you began to edit it. Saving replaces those "
                 "changes.");
        QMessageBox box(QMessageBox::Warning, tr("The File Has Changed"),
                        text.arg(QFileInfo(document.path()).fileName()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Help
                            | QMessageBox::Cancel,
                        parent);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Save)->setText(tr("&Replace the File"));
        box.button(QMessageBox::Discard)->setText(tr("Discard &My Edits"));
        box.button(QMessageBox::Help)->setText(tr("Show the &Difference"));
        box.setDefaultButton(QMessageBox::Help);
        return box.exec();
    }

    static void show(QWidget* parent, const QString& path, const QString& difference)
    {
        QDialog dialog(parent);
        dialog.setWindowTitle(QFileInfo(path).fileName());
        QLabel* legend = makeTextLabel("differenceLegend");
        legend->setText(tr("Lines with - are only in the file on disk. Lines with + are only in "
                           "your text."));
        auto* lines = new CodeEditor(QStringLiteral("Diff"));
        lines->setObjectName("difference");
        lines->setAccessibleName(tr("Difference"));
        lines->setPlaceholderText(tr("The lines are the same. Only line endings or the encoding "
                                     "can differ."));
        lines->showText(difference.toStdString());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        auto* column = new QVBoxLayout(&dialog);
        column->addWidget(legend);
        column->addWidget(lines, 1);
        column->addWidget(buttons);
        dialog.resize(860, 520);
        dialog.exec();
    }
};

} // namespace

bool saveDocument(QWidget* parent, model::TextDocument& document)
{
    // Without edits there is nothing of the user's to write over a newer file.
    document.checkDisk();
    // The file can change again while a question is open, and then it is asked again.
    QByteArray agreed;
    for (auto newer = document.newerFile(); newer && newer->stamp != agreed;
         newer = document.newerFile()) {
        switch (SaveQuestions::askToReplace(parent, document)) {
        case QMessageBox::Save: agreed = newer->stamp; break;
        case QMessageBox::Help: showDifference(parent, document); break;
        case QMessageBox::Discard: document.revert(); return true;
        default: return false;
        }
    }
    const Result<> saved = document.save(agreed);
    showAnyError(parent, saved);
    return saved.has_value();
}

bool settleUnsaved(QWidget* parent, const QList<model::Document>& documents)
{
    QList<model::Document> dropped;
    for (const model::Document& document : documents) {
        if (!document->isModified())
            continue;
        const int answer = SaveQuestions::askToSave(parent, QFileInfo(document->path()).fileName(),
                                                    document->path());
        if (answer == QMessageBox::Discard)
            dropped.append(document);
        else if (answer != QMessageBox::Save || !saveDocument(parent, *document))
            return false;
    }
    for (const model::Document& document : std::as_const(dropped))
        document->revert();
    return true;
}

void showDifference(QWidget* parent, const model::TextDocument& document)
{
    const model::DiskFile file = model::DiskFile::read(document.path());
    if (file.exists && !file.bytes)
        showError(parent, file.bytes.error());
    else
        SaveQuestions::show(parent, document.path(), document.differenceFrom(file));
}

} // namespace opwright::views
