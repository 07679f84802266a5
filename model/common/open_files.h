#pragma once

#include "model/common/workspace.h"

namespace opwright::model {

/// The documents that a page has in tabs, and the one in front. Another project closes those that
/// lie outside it.
class OpenFiles : public QObject
{
    Q_OBJECT

public:
    explicit OpenFiles(Workspace& workspace, QObject* parent = nullptr);

    /// In the order of the tabs.
    const QList<Document>& documents() const { return m_open; }
    /// Null while there is none.
    const Document& current() const { return m_current; }
    /// One for each document, and no two alike.
    QStringList titles() const;

    /// Brings the file to the front.
    Result<> open(const QString& path);
    void setCurrent(qsizetype index);
    void move(qsizetype from, qsizetype to) { m_open.move(from, to); }
    /// Unsaved edits stay in the document set.
    void close(const TextDocument& document);

Q_SIGNALS:
    void added(const opwright::model::Document& document);
    void removed(const opwright::model::Document& document);
    void currentChanged();
    void titlesChanged();

private:
    void enterProject();

    Workspace& m_workspace;
    QList<Document> m_open;
    Document m_current;
};

} // namespace opwright::model
