#pragma once

#include "model/operator/operator_model.h"

namespace opwright::model {

/// Which of the explored operator's files is being edited. It is never another operator's.
class OperatorSource : public QObject
{
    Q_OBJECT

public:
    OperatorSource(DocumentSet& documents, OperatorModel& operators, QObject* parent = nullptr);

    /// Null for Cross, and while the operator's files are not known.
    const Document& document() const { return m_document; }
    /// The document's, as `files()` spells it.
    const QString& path() const { return m_path; }
    /// Those to choose from, with `path()` among them.
    QStringList files() const;

    /// The operator's findings that have a line in the document, as it is now. The gravest come
    /// first.
    Diagnostics findings() const;
    /// The user has neither chosen the file nor edited it.
    bool isUntouched() const { return !m_chosen && !(m_document && m_document->hasHistory()); }

    Result<> open(const QString& path);

Q_SIGNALS:
    void changed();

private:
    void follow();

    DocumentSet& m_documents;
    OperatorModel& m_operators;
    Document m_document;
    QString m_path;
    /// The user asked for this file, so a new build leaves it in front.
    bool m_chosen = false;
};

} // namespace opwright::model
