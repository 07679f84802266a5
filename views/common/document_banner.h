#pragma once

#include "model/documents/text_document.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QMenu;
class QPushButton;

namespace opwright::views {

/// Shows a document's notice above its editor, with what can be done about it.
class DocumentBanner : public QFrame
{
    Q_OBJECT

public:
    explicit DocumentBanner(QWidget* parent = nullptr);

    void setDocument(model::TextDocument* document);
    /// Reopen the document in an encoding that is picked, and convert it to UTF-8.
    QList<QAction*> encodingActions() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString noticeText() const;
    void reopen(const QString& encoding);

    QPointer<model::TextDocument> m_document;
    QLabel* m_text;
    QMenu* m_encodings;
    QAction* m_convert;
    QPushButton* m_reopenAs;
    QPushButton* m_compare;
    QPushButton* m_reload;
    QPushButton* m_keep;
};

} // namespace opwright::views
