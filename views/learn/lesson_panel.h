#pragma once

#include "model/learn/course.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTextBrowser;

namespace opwright::views {

/// The choice of lesson, its text, its task, and how the student is doing.
class LessonPanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::LessonPanel)

public:
    explicit LessonPanel(model::Course& course);

    /// Asks first where that replaces the student's edits.
    void startOver();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showLesson();
    void showText();
    void showVerdict();

    model::Course& m_course;
    QComboBox* m_lessons;
    QTextBrowser* m_text;
    QLabel* m_task;
    QLabel* m_verdict;
    QLabel* m_progress;
    QPushButton* m_hint;
    QPushButton* m_next;
};

} // namespace opwright::views
