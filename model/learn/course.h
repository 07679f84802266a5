#pragma once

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
    Course(Explorer& explorer, OperatorModel& operators, QObject* parent = nullptr);

    int current() const { return m_current; }
    const lessons::Lesson& lesson() const;
    /// Absent until the student has moved a control.
    const std::optional<lessons::Verdict>& verdict() const { return m_verdict; }
    bool isSolved(int row) const;
    int solvedCount() const;

    /// Sets the explorer up for a lesson, anew if it is the current one.
    void begin(int row);
    void forgetProgress();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void lessonBegun();
    void verdictChanged();

private:
    void judge();
    void setSolved(const QStringList& ids);

    Explorer& m_explorer;
    OperatorModel& m_operators;
    int m_current = 0;
    std::optional<lessons::Verdict> m_verdict;
    QStringList m_solved;
};

} // namespace opwright::model
