#pragma once

#include <QDialog>

class QPlainTextEdit;

namespace opwright::views {

/// Asks for what `-I` and `-D` give the command line.
class ReadOptionsDialog : public QDialog
{
    Q_OBJECT

public:
    ReadOptionsDialog(const QStringList& includeFolders, const QStringList& defines,
                      QWidget* parent);

    QStringList includeFolders() const;
    QStringList defines() const;

    /// Stays open if a folder does not exist.
    void accept() override;

private:
    QPlainTextEdit* m_folders;
    QPlainTextEdit* m_defines;
};

} // namespace opwright::views
