#include "model/tiling/case_summary.h"

#include "model/tiling/number_text.h"
#include "tiling/traced.h"

namespace opwright::model {

namespace {

CaseSummary::Figure figureOf(const Explorer& explorer, const tiling::Measure& measure)
{
    const CaseResult& result = explorer.result();
    const tiling::Value value = result.value(measure.key);
    CaseSummary::Figure figure{toQString(measure.label), valueText(measure.unit, value)};
    if (measure.traced && !result.isComplete()) {
        figure.value = QStringLiteral("…");
        return figure;
    }
    const QString pinned = explorer.session().pinned
        ? valueText(measure.unit, explorer.reference()->value(measure.key))
        : figure.value;
    if (pinned != figure.value)
        figure.aside = CaseSummary::tr("pinned: %1").arg(pinned);
    else if (measure.unit == tiling::Measure::Unit::Key && result.plan)
        figure.aside = toQString(result.plan->keyArguments);
    else if (measure.key == "blockDim")
        figure.aside = QStringLiteral("/ ") + countText(explorer.request().soc.cores);
    if (result.plan) {
        for (const tiling::Hazard& hazard : result.plan->hazards) {
            if (hazard.finding.rule == measure.rule)
                figure.severity = hazard.finding.severity;
        }
    }
    return figure;
}

} // namespace

CaseSummary::CaseSummary(const Explorer& explorer)
    : severity(Severity::Error)
{
    for (const tiling::Measure& measure : explorer.description().measures) {
        if (measure.headline)
            figures.push_back(figureOf(explorer, measure));
    }

    const CaseResult& result = explorer.result();
    const Result<tiling::Plan>& plan = result.plan;
    if (!plan) {
        status = toQString(plan.error().message);
        if (!result.function)
            severity = Severity::Note;
    } else if (!plan->hazards.empty()) {
        const Diagnostic& gravest = *result.gravestFinding();
        severity = gravest.severity;
        status = toQString(Message::tr("{}: {}", gravest.rule, gravest.message));
        if (plan->hazards.size() > 1)
            hazardCount = tr("Findings: %1").arg(plan->hazards.size());
    } else if (plan->ok) {
        severity = result.kernelRan() ? std::nullopt : std::optional(Severity::Note);
        status = toQString(tiling::cleanVerdict(result.trace.get()));
    } else {
        status = toQString(Message::tr("This case was not tiled: {}", tiling::refusalOf(plan)));
    }
}

QString CaseSummary::plainText() const
{
    QStringList lines;
    for (const Figure& figure : figures)
        lines.append(QStringList{figure.label, figure.value, figure.aside}.join(u' ').trimmed());
    return (lines << status << hazardCount).join(u'\n').trimmed();
}

QString severityWord(Severity severity)
{
    if (severity == Severity::Error)
        return CaseSummary::tr("Error");
    return severity == Severity::Warning ? CaseSummary::tr("Warning") : CaseSummary::tr("Note");
}

} // namespace opwright::model
