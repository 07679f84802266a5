#include "views/learn/lesson_panel.h"

#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/theme.h"
#include "views/tiling/side_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QMessageBox>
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
              const QPalette& palette, const QString& link = {})
{
    QPalette tinted;
    tinted.setColor(QPalette::Window, blend(colour, palette.base().color(), 0.14));
    card.setPalette(tinted);
    card.setText(QStringLiteral("<b style='color:%1'>%2</b> %3 %4")
                     .arg(colour.name(), lead, text.toHtmlEscaped(),
                          link.isEmpty() ? link : QStringLiteral("<a href='#'>%1</a>").arg(link)));
}

QString hintMarkdown(const lessons::Hint& hint)
{
    QString text = QStringLiteral("**%1** %2").arg(LessonPanel::tr("Hint:"), toQString(hint.text));
    if (const std::optional<lessons::Change>& change = hint.change) {
        const QString file = QStringLiteral("`%1`").arg(toQString(change->file).section(u'/', -1));
        const QString before = toQString(change->before);
        const QString after = toQString(change->after);
        // On a line of its own, so that it is not broken in the middle.
        const auto code = [](const QString& line) {
            return QStringLiteral("  \n`%1`  \n").arg(line);
        };
        text += u' ';
        text += after.startsWith(before)
            ? LessonPanel::tr("In %1, after %2 add %3")
                  .arg(file, code(before), code(after.mid(before.size()).trimmed()))
            : LessonPanel::tr("In %1, replace %2 with %3").arg(file, code(before), code(after));
    }
    return text;
}

} // namespace

LessonPanel::LessonPanel(model::Course& course)
    : m_course(course)
    , m_lessons(makeSideBox(QStringLiteral("lessons"), tr("Lesson")))
    , m_text(new QTextBrowser)
    , m_task(makeCard(QStringLiteral("task")))
    , m_verdict(makeCard(QStringLiteral("verdict")))
    , m_progress(new QLabel)
    , m_hint(new QPushButton(tr("Hint")))
    , m_next(new QPushButton(tr("Next")))
{
    m_lessons->setModel(&course);
    m_text->setAccessibleName(tr("Lesson text"));
    m_text->document()->setDocumentMargin(8);
    m_next->setObjectName(QStringLiteral("nextLesson"));
    m_hint->setObjectName(QStringLiteral("hint"));
    m_verdict->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    auto* again = new QPushButton(tr("Start over"));
    again->setObjectName(QStringLiteral("startOver"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_hint);
    buttons->addWidget(again);
    buttons->addWidget(m_next);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 0, 4);
    auto* top = new QHBoxLayout;
    top->addWidget(m_lessons, 1);
    top->addWidget(m_progress);
    layout->addLayout(top);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_task);
    layout->addWidget(m_verdict);
    layout->addLayout(buttons);

    connect(m_lessons, &QComboBox::activated, &course, &model::Course::begin);
    connect(again, &QPushButton::clicked, this, &LessonPanel::startOver);
    connect(m_hint, &QPushButton::clicked, &course, &model::Course::showHint);
    connect(m_verdict, &QLabel::linkActivated, &course, &model::Course::showFailedCase);
    connect(&course, &model::Course::hintsChanged, this, &LessonPanel::showText);
    connect(m_next, &QPushButton::clicked, this,
            [this] { m_course.begin(m_course.current() + 1); });
    connect(&course, &model::Course::lessonBegun, this, &LessonPanel::showLesson);
    connect(&course, &model::Course::verdictChanged, this, &LessonPanel::showVerdict);
    showLesson();
}

void LessonPanel::startOver()
{
    if (!m_course.hasEdits()
        || QMessageBox::question(this, tr("Start over"),
                                 tr("Put this lesson's files back as they were at first? Your "
                                    "edits to them will be replaced."))
            == QMessageBox::Yes)
        showAnyError(this, m_course.startOver());
}

void LessonPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showLesson();
}

void LessonPanel::showLesson()
{
    const lessons::Lesson& lesson = m_course.lesson();
    showText();
    m_lessons->setCurrentIndex(m_course.current());
    m_next->setEnabled(m_course.current() + 1 < m_course.rowCount());
    fillCard(*m_task, tr("Your turn."), toQString(lesson.task), palette().link().color(),
             palette());
    showVerdict();
}

void LessonPanel::showText()
{
    QStringList paragraphs;
    for (const Message& paragraph : m_course.lesson().paragraphs)
        paragraphs.append(toQString(paragraph));
    for (const lessons::Hint& hint : m_course.shownHints())
        paragraphs.append(hintMarkdown(hint));
    m_text->setMarkdown(paragraphs.join(QStringLiteral("\n\n")));
    if (!m_course.shownHints().empty())
        m_text->moveCursor(QTextCursor::End);
    m_hint->setVisible(m_course.lesson().exercise != nullptr);
    m_hint->setEnabled(m_course.hasFurtherHint());
}

void LessonPanel::showVerdict()
{
    m_progress->setText(
        QStringLiteral("✓ %1/%2").arg(m_course.solvedCount()).arg(m_course.rowCount()));
    m_progress->setToolTip(
        tr("Lessons solved: %1 of %2").arg(m_course.solvedCount()).arg(m_course.rowCount()));
    m_progress->setAccessibleName(m_progress->toolTip());
    const std::optional<lessons::Verdict>& verdict = m_course.verdict();
    m_verdict->setVisible(verdict || m_course.isJudging());
    if (!verdict)
        fillCard(*m_verdict, {}, tr("Trying your operator…"), palette().text().color(), palette());
    else if (verdict->solved)
        fillCard(*m_verdict, m_course.lesson().exercise ? tr("✓ Solved.") : tr("✓ Found it."),
                 toQString(verdict->remark), successColour(palette()), palette());
    else
        fillCard(*m_verdict, tr("Not yet."), toQString(verdict->remark),
                 severityColour(Severity::Warning, palette()), palette(),
                 verdict->failed ? tr("Show this case") : QString());
}

} // namespace opwright::views
