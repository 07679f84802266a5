#pragma once

#include "model/common/text_document.h"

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
    /// Reopens the document in the encoding that is picked.
    QMenu* encodingMenu() const { return m_encodings; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString noticeText() const;
    void reopen(const QString& encoding);

    QPointer<model::TextDocument> m_document;
    QLabel* m_text;
    QMenu* m_encodings;
    QPushButton* m_reopenAs;
    QPushButton* m_reload;
    QPushButton* m_keep;
};

} // namespace opwright::views
