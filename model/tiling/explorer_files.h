#pragma once

#include "model/operator/operator_model.h"

#include <QJsonObject>

namespace opwright::model {

/// The files that an explorer opens, and the one that its session is saved in.
class ExplorerFiles
{
public:
    ExplorerFiles(Explorer& explorer, OperatorModel& operators);

    /// Whether it is a source or a header.
    static bool isCode(const QString& path);
    /// Takes a saved session, a platform ini, or an operator's folder or code.
    Result<> open(const QString& path);
    Result<> saveSession(const QString& path);
    /// Of the session that was last opened or saved; empty before that.
    const QString& sessionPath() const { return m_sessionPath; }

    /// The operator and the session, for when the project is next opened.
    QJsonObject state() const;
    /// Whether it opened an operator, which runs only if it is trusted.
    bool restore(const QJsonObject& state);

private:
    Explorer& m_explorer;
    OperatorModel& m_operators;
    QString m_sessionPath;
};

} // namespace opwright::model
