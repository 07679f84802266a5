#pragma once

#include "model/common/workspace.h"

#include <QFrame>

class QLabel;

namespace opwright::views {

/// Names every file whose unsaved edits were put back after a crash, whichever page is in front.
class RecoveryBar : public QFrame
{
    Q_OBJECT

public:
    explicit RecoveryBar(model::Workspace& workspace, QWidget* parent = nullptr);

    /// Puts back the drafts that killed windows left, and opens each in a tab.
    void recover();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void open(const QString& path);

    model::Workspace& m_workspace;
    QStringList m_paths;
    QLabel* m_text;
};

} // namespace opwright::views
