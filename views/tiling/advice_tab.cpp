#include "views/tiling/advice_tab.h"

#include "model/tiling/case_summary.h"
#include "model/tiling/number_text.h"
#include "model/tiling/tiles_model.h"
#include "tiling/traced.h"
#include "views/common/theme.h"

#include <QBoxLayout>

namespace opwright::views {

namespace {

QString adviceHeading(const QString& text)
{
    return QStringLiteral("<h3 style='margin-bottom:4px'>%1</h3>").arg(text);
}

QString adviceParagraph(const QString& html)
{
    return QStringLiteral("<p style='margin:7px 0'>%1</p>").arg(html);
}

QList<QStringList> comparedRows(const model::CaseResult& own, const tiling::Suggestion& suggestion)
{
    model::CaseResult other = own;
    other.plan = *suggestion.plan;
    QList<QStringList> rows{
        {QString()}, {AdviceTab::tr("This plan")}, {AdviceTab::tr("Suggested")}};
    const tiling::Description& description = own.function->description();
    for (const std::string& key : suggestion.measures) {
        const Result<std::size_t> index = tiling::findMeasure(description, key);
        if (!index)
            continue;
        const tiling::Measure& measure = description.measures[*index];
        rows[0].append(model::toQString(measure.label));
        rows[1].append(model::valueText(measure.unit, own.value(key)));
        rows[2].append(model::valueText(measure.unit, other.value(key)));
    }
    return rows;
}

} // namespace

using model::toQString;

AdviceTab::AdviceTab(model::AdviceModel& advice, const PlaceOpener& openPlace)
    : ExplorerTab("advice", tr("Advice"))
    , m_advice(advice)
    , m_report(
          new ReportView(QStringLiteral("adviceReport"), windowTitle(), [this] { return html(); }))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_report);
    m_report->openPlacesWith(openPlace);
    connect(&advice, &model::AdviceModel::changed, m_report, &ReportView::rewrite);
    connect(&advice, &model::AdviceModel::verificationChanged, m_report, &ReportView::rewrite);
}

QString AdviceTab::html() const
{
    return adviceHeading(tr("Findings")) + hazardsHtml()
        + (m_advice.suggestion() ? suggestionHtml() + verificationHtml() : QString());
}

QString AdviceTab::hazardsHtml() const
{
    const model::CaseResult& result = m_advice.explorer().result();
    if (result.isTiled() && result.plan->hazards.empty())
        return adviceParagraph(toQString(tiling::cleanVerdict(result.trace.get())).toHtmlEscaped());
    QString html;
    if (result.plan) {
        for (const tiling::Hazard& hazard : result.plan->hazards)
            html += adviceParagraph(hazardHtml(hazard));
    }
    // A trace's own findings say why it did not run.
    if (html.isEmpty()
        || (result.isTiled() && !result.kernelRan()
            && (!result.trace || result.trace->findings.empty())))
        html += adviceParagraph(model::whyNoTrace(result).toHtmlEscaped());
    return html;
}

QString AdviceTab::hazardHtml(const tiling::Hazard& hazard) const
{
    const Diagnostic& finding = hazard.finding;
    const QString title = QStringLiteral("%1 · %2").arg(model::severityWord(finding.severity),
                                                        toQString(finding.rule));
    QStringList lines{QStringLiteral("<b>%1</b>&nbsp; %2 %3")
                          .arg(colouredHtml(title, severityColour(finding.severity, palette())),
                               toQString(finding.message).toHtmlEscaped(),
                               placeHtml(toQString(finding.file()), finding.begin().line))};
    for (const RelatedPlace& related : finding.related) {
        const Diagnostic place{.source = related.source, .range = related.range};
        lines.append(toQString(related.message).toHtmlEscaped() + u' '
                     + placeHtml(toQString(place.file()), place.begin().line));
    }
    if (!hazard.advice.empty())
        lines.append(
            colouredHtml(QStringLiteral("→ ") + toQString(hazard.advice), mutedColour(palette())));
    return lines.join(QStringLiteral("<br>"));
}

QString AdviceTab::suggestionHtml() const
{
    const tiling::Suggestion& suggestion = *m_advice.suggestion();
    return adviceHeading(tr("Suggested plan"))
        + adviceParagraph(toQString(suggestion.text).toHtmlEscaped())
        + (suggestion.plan
               ? tableHtml(comparedRows(m_advice.explorer().result(), suggestion), palette())
               : QString())
        + adviceParagraph(colouredHtml(toQString(suggestion.basis), mutedColour(palette())));
}

QString AdviceTab::verificationHtml() const
{
    const std::optional<Result<tiling::Verification>>& verification = m_advice.verification();
    const QString heading = adviceHeading(tr("Simulator"));
    if (!verification)
        return heading + adviceParagraph(tr("Running…"));
    if (!*verification)
        return heading + adviceParagraph(toQString(verification->error().message).toHtmlEscaped());
    const auto& [correct, text, basis] = **verification;
    return heading
        + adviceParagraph(colouredHtml(
            (correct ? QStringLiteral("✓ ") : QStringLiteral("✗ ")) + toQString(text),
            correct ? successColour(palette()) : severityColour(Severity::Error, palette())))
        + adviceParagraph(colouredHtml(toQString(basis), mutedColour(palette())));
}

} // namespace opwright::views
