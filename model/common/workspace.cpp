#include "model/common/workspace.h"

namespace opwright::model {

void Workspace::setRoot(const QString& root)
{
    m_root = root;
    m_problems.setRoot(root);
    Q_EMIT projectOpened();
}

} // namespace opwright::model

#include "moc_workspace.cpp"
