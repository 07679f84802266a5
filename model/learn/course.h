#pragma once

#include "lessons/exercise.h"
#include "lessons/lesson.h"
#include "model/operator/operator_model.h"

#include <QAbstractListModel>

namespace opwright::model {

/// The lessons, which of them the student has solved, and how the current one stands.
class Course : public QAbstractListModel
{
    Q_OBJECT

public:
    /// Begins the first lesson that is not yet solved.
    Course(Workspace& workspace, Explorer& explorer, OperatorModel& operators,
           QObject* parent = nullptr);

    int current() const { return m_current; }
    const lessons::Lesson& lesson() const;
    /// Absent until the student has moved a control, and while an exercise is being tried.
    const std::optional<lessons::Verdict>& verdict() const { return m_verdict; }
    /// The student's operator is being built or run.
    bool isJudging() const { return m_judging; }
    /// A lesson is solved until a later verdict on it says that it is not.
    bool isSolved(int row) const;
    int solvedCount() const;

    /// Sets the explorer up for a lesson, anew if it is the current one.
    void begin(int row);
    /// The same, and puts an exercise's files back as they were at first.
    Result<> startOver();
    /// Whether that would replace something that the student wrote.
    bool hasEdits() const;
    void forgetProgress();

    /// Of the current exercise; empty for another kind of lesson.
    QString firstFile() const;
    std::span<const lessons::Hint> shownHints() const;
    bool hasFurtherHint() const;
    void showHint();
    /// Puts the case on which the exercise went wrong into the explorer.
    void showFailedCase();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void lessonBegun();
    void verdictChanged();
    void hintsChanged();

private:
    QString folder() const;
    void judgeCase();
    void judgeExercise();
    void setVerdict(std::optional<lessons::Verdict> verdict, bool judging = false);
    void setSolved(const QStringList& ids);

    DocumentSet& m_documents;
    Explorer& m_explorer;
    OperatorModel& m_operators;
    int m_current = 0;
    std::optional<lessons::Verdict> m_verdict;
    bool m_begun = false;
    bool m_judging = false;
    /// For each lesson, how many are shown.
    std::vector<std::size_t> m_hints = std::vector<std::size_t>(lessons::allLessons().size());
    QStringList m_solved;
    Job m_job;
};

} // namespace opwright::model
