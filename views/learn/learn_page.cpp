#include "views/learn/learn_page.h"

#include "model/common/strings.h"
#include "views/learn/lesson_panel.h"
#include "views/operator/operator_bar.h"
#include "views/operator/operator_explorer.h"
#include "views/tiling/explorer_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>

namespace opwright::views {

LearnPage::LearnPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
    , m_explorer(workspace.activity())
    , m_operators(workspace, m_explorer, model::PageId::Learn)
    , m_course(workspace, m_explorer, m_operators)
    , m_view(new OperatorExplorer(workspace, m_explorer, m_operators))
{
    auto* splitter = new QSplitter;
    splitter->setObjectName(QStringLiteral("learnSplitter"));
    splitter->setChildrenCollapsible(false);
    auto* panel = new LessonPanel(m_course);
    splitter->addWidget(panel);
    splitter->addWidget(m_view);
    m_view->bar().hideChoice();
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({280, 720});
    m_content = splitter;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    const auto step = [this](int by) {
        return [this, by] {
            m_course.begin(std::clamp(m_course.current() + by, 0, m_course.rowCount() - 1));
        };
    };
    addAction(tr("&Next Lesson"), QKeySequence::Forward, this, step(1));
    addAction(tr("&Previous Lesson"), QKeySequence::Back, this, step(-1));
    addAction(tr("&Start Over"), panel, &LessonPanel::startOver);
    addAction(tr("&Forget Progress"), &m_course, &model::Course::forgetProgress);
    connect(&m_course, &model::Course::lessonBegun, this, &LearnPage::showExercise);
    showExercise();
}

void LearnPage::showExercise()
{
    // An exercise chooses its own cases, and needs the room for its source.
    const QString file = m_course.firstFile();
    m_view->view().setSideBarVisible(file.isEmpty());
    if (!file.isEmpty())
        m_view->openSource({file, {m_course.lesson().exercise->firstLine(), 1}});
}

LearnPage::~LearnPage()
{
    delete m_content; // It refers to the models, which go before the page's children would.
}

void LearnPage::open(const model::Location& location)
{
    if (const int row = location.position.line - 1; row >= 0 && row < m_course.rowCount())
        m_course.begin(row);
}

void LearnPage::reveal(const Diagnostic& diagnostic)
{
    m_view->reveal(diagnostic);
}

QList<model::Symbol> LearnPage::symbols() const
{
    QList<model::Symbol> found;
    for (const lessons::Lesson& lesson : lessons::allLessons())
        found.append({model::toQString(lesson.title),
                      tr("Lesson"),
                      model::PageId::Learn,
                      {model::toQString(lesson.id), {static_cast<int>(found.size()) + 1, 1}}});
    return found;
}

} // namespace opwright::views

#include "moc_learn_page.cpp"
