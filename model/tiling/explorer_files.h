#pragma once

#include "model/operator/operator_model.h"

namespace opwright::model {

/// The files that an explorer opens, and the one that its session is saved in.
class ExplorerFiles
{
public:
    ExplorerFiles(Explorer& explorer, OperatorModel& operators);

    /// Takes a saved session, a platform ini, or an operator's folder or source.
    Result<> open(const QString& path);
    Result<> saveSession(const QString& path);
    /// Of the session that was last opened or saved; empty before that.
    const QString& sessionPath() const { return m_sessionPath; }

private:
    Explorer& m_explorer;
    OperatorModel& m_operators;
    QString m_sessionPath;
};

} // namespace opwright::model
