#pragma once

#include "model/common/workspace.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace opwright::views {

/// Finds a file, operator, struct or page by a few typed letters, and opens it.
class GoToAnything : public QDialog
{
    Q_OBJECT

public:
    GoToAnything(model::Workspace& workspace, QList<model::Symbol> symbols, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(const QString& query);
    void openCurrent();

    model::Workspace& m_workspace;
    QList<model::Symbol> m_symbols;
    QList<model::Symbol> m_matches;
    QTreeWidget* m_list;
};

} // namespace opwright::views
