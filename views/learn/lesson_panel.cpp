#include "views/learn/lesson_panel.h"

#include "model/common/strings.h"
#include "views/common/theme.h"
#include "views/tiling/side_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>

namespace opwright::views {

using model::toQString;

namespace {

QLabel* makeCard(const QString& name)
{
    auto* card = new QLabel;
    card->setObjectName(name);
    card->setTextFormat(Qt::RichText);
    card->setWordWrap(true);
    card->setMargin(7);
    card->setAlignment(Qt::AlignTop);
    card->setAutoFillBackground(true);
    return card;
}

void fillCard(QLabel& card, const QString& lead, const QString& text, const QColor& colour,
              const QPalette& palette)
{
    QPalette tinted;
    tinted.setColor(QPalette::Window, blend(colour, palette.base().color(), 0.14));
    card.setPalette(tinted);
    card.setText(QStringLiteral("<b style='color:%1'>%2</b> %3")
                     .arg(colour.name(), lead, text.toHtmlEscaped()));
}

} // namespace

LessonPanel::LessonPanel(model::Course& course)
    : m_course(course)
    , m_lessons(makeSideBox(QStringLiteral("lessons"), tr("Lesson")))
    , m_text(new QTextBrowser)
    , m_task(makeCard(QStringLiteral("task")))
    , m_verdict(makeCard(QStringLiteral("verdict")))
    , m_progress(new QLabel)
    , m_next(new QPushButton(tr("Next")))
{
    m_lessons->setModel(&course);
    m_text->setAccessibleName(tr("Lesson text"));
    m_text->document()->setDocumentMargin(8);
    m_next->setObjectName(QStringLiteral("nextLesson"));
    auto* again = new QPushButton(tr("Start over"));
    again->setObjectName(QStringLiteral("startOver"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_progress, 1);
    buttons->addWidget(again);
    buttons->addWidget(m_next);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 0, 4);
    layout->addWidget(m_lessons);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_task);
    layout->addWidget(m_verdict);
    layout->addLayout(buttons);

    connect(m_lessons, &QComboBox::activated, &course, &model::Course::begin);
    connect(again, &QPushButton::clicked, this, [this] { m_course.begin(m_course.current()); });
    connect(m_next, &QPushButton::clicked, this,
            [this] { m_course.begin(m_course.current() + 1); });
    connect(&course, &model::Course::lessonBegun, this, &LessonPanel::showLesson);
    connect(&course, &model::Course::verdictChanged, this, &LessonPanel::showVerdict);
    showLesson();
}

void LessonPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showLesson();
}

void LessonPanel::showLesson()
{
    const lessons::Lesson& lesson = m_course.lesson();
    QStringList paragraphs;
    for (const Message& paragraph : lesson.paragraphs)
        paragraphs.append(toQString(paragraph));
    m_text->setMarkdown(paragraphs.join(QStringLiteral("\n\n")));
    m_lessons->setCurrentIndex(m_course.current());
    m_next->setEnabled(m_course.current() + 1 < m_course.rowCount());
    fillCard(*m_task, tr("Your turn."), toQString(lesson.task), palette().link().color(),
             palette());
    showVerdict();
}

void LessonPanel::showVerdict()
{
    m_progress->setText(
        QStringLiteral("✓ %1/%2").arg(m_course.solvedCount()).arg(m_course.rowCount()));
    m_progress->setToolTip(
        tr("Lessons solved: %1 of %2").arg(m_course.solvedCount()).arg(m_course.rowCount()));
    m_progress->setAccessibleName(m_progress->toolTip());
    const std::optional<lessons::Verdict>& verdict = m_course.verdict();
    m_verdict->setVisible(verdict.has_value());
    if (verdict)
        fillCard(*m_verdict, verdict->solved ? tr("✓ Found it.") : tr("Not yet."),
                 toQString(verdict->remark),
                 verdict->solved ? successColour(palette())
                                 : severityColour(Severity::Warning, palette()),
                 palette());
}

} // namespace opwright::views
