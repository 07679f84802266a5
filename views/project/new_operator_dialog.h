#pragma once

#include "scaffold/spec.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace opwright::views {

/// Asks for a name, ports and dtypes, and writes a small operator.
class NewOperatorDialog : public QDialog
{
    Q_OBJECT

public:
    /// The operator's folder is made in `parentFolder`, unless the user chooses another.
    NewOperatorDialog(const QString& parentFolder, QWidget* parent);

    /// It stays open, and says why, if the files cannot be written.
    void accept() override;
    /// The operator's own.
    QString folder() const;
    const QStringList& written() const { return m_written; }

private:
    QPlainTextEdit* makePortList(const char* objectName, const QString& ports);
    QLayout* makeFolderRow();
    Result<scaffold::Spec> spec() const;
    void preview();

    QLineEdit* m_name;
    QPlainTextEdit* m_inputs;
    QPlainTextEdit* m_outputs;
    QComboBox* m_chip;
    QLineEdit* m_parentFolder;
    QLabel* m_outcome;
    QPushButton* m_create = nullptr;
    QStringList m_written;
};

} // namespace opwright::views
