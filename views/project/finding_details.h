#pragma once

#include "model/common/workspace.h"

#include <QTextBrowser>

namespace opwright::views {

/// All that is known of one finding: its advice, links to its related places, and its rule.
class FindingDetails : public QTextBrowser
{
    Q_OBJECT

public:
    explicit FindingDetails(model::Workspace& workspace, QWidget* parent = nullptr);

    void present(const Diagnostic& finding);

private:
    model::Workspace& m_workspace;
    QList<model::Location> m_related;
    QString m_html;
};

} // namespace opwright::views
