#pragma once

#include "model/documents/text_search.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QToolButton;

namespace opwright::views {

/// Find and replace for one editor; hidden until it is asked for.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(QPlainTextEdit& editor, QWidget* parent = nullptr);

    void start(bool replacing);
    void findNext() { find(false); }
    void findPrevious() { find(true); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    model::TextSearch search() const;
    void find(bool backward);
    void findAsTyped();
    void showCount(const model::TextSearch& found);
    void replaceOne();
    void replaceAll();
    void leave();

    QPlainTextEdit& m_editor;
    QLineEdit* m_find;
    QToolButton* m_matchCase;
    QToolButton* m_wholeWord;
    QToolButton* m_expression;
    QLabel* m_status;
    QWidget* m_replaceRow;
    QLineEdit* m_replacement;
    QTimer m_recount;
};

} // namespace opwright::views
