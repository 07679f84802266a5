#pragma once

#include "model/learn/course.h"
#include "views/common/page.h"

namespace opwright::views {

class OperatorExplorer;

/// A lesson beside an explorer of its own, so that learning leaves the Tiling page as it was.
class LearnPage : public Page
{
    Q_OBJECT

public:
    explicit LearnPage(model::Workspace& workspace, QWidget* parent = nullptr);
    ~LearnPage() override;

    model::Explorer& explorer() { return m_explorer; }
    model::Course& course() { return m_course; }

    /// The location's line is the number of a lesson.
    void open(const model::Location& location) override;
    void reveal(const Diagnostic& diagnostic) override;
    QList<model::Symbol> symbols() const override;

private:
    void showExercise();

    model::Explorer m_explorer;
    model::OperatorModel m_operators;
    model::Course m_course;
    OperatorExplorer* m_view;
    QWidget* m_content;
};

} // namespace opwright::views
