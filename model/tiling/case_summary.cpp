#include "model/tiling/case_summary.h"

#include "model/tiling/number_text.h"

namespace opwright::model {

namespace {

CaseSummary::Figure figureOf(const Explorer& explorer, std::size_t index)
{
    const tiling::Measure& measure = explorer.description().measures[index];
    const Result<tiling::Plan>& plan = explorer.plan();
    CaseSummary::Figure figure{toQString(measure.label),
                               valueText(measure.unit, measureIn(plan, index))};
    const QString pinned =
        valueText(measure.unit, measureIn(explorer.pinnedPlan().value_or(plan), index));
    if (pinned != figure.value)
        figure.aside = CaseSummary::tr("pinned: %1").arg(pinned);
    else if (measure.key == "blockDim")
        figure.aside = QStringLiteral("/ ") + countText(explorer.request().soc.cores);
    if (plan) {
        for (const tiling::Hazard& hazard : plan->hazards) {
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
    const std::vector<tiling::Measure>& measures = explorer.description().measures;
    for (std::size_t index = 0; index < measures.size(); ++index) {
        if (measures[index].headline)
            figures.push_back(figureOf(explorer, index));
    }

    const Result<tiling::Plan>& plan = explorer.plan();
    if (!plan) {
        status = toQString(plan.error().message);
    } else if (!plan->hazards.empty()) {
        const Diagnostic& gravest =
            std::ranges::min_element(plan->hazards, {}, [](const tiling::Hazard& hazard) {
                return hazard.finding.severity;
            })->finding;
        severity = gravest.severity;
        status = toQString(Message::tr("{}: {}", gravest.rule, gravest.message));
        if (plan->hazards.size() > 1)
            hazardCount = tr("Hazards: %1").arg(plan->hazards.size());
    } else if (plan->ok) {
        severity.reset();
        status = tr("No hazards in this case.");
    } else {
        status = tr("The tiling function gave no plan for this case.");
    }
}

QString CaseSummary::plainText() const
{
    QStringList lines;
    for (const Figure& figure : figures)
        lines.append(QStringList{figure.label, figure.value, figure.aside}.join(u' ').trimmed());
    return (lines << status << hazardCount).join(u'\n').trimmed();
}

} // namespace opwright::model
