#include "views/tiling/advice_tab.h"

#include "model/tiling/number_text.h"
#include "tiling/cross/suggestion.h"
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

QStringList planRow(const QString& name, const tiling::cross::Tiling& plan)
{
    return {name,
            model::countText(plan.tileDataNum),
            model::countText(plan.tiles),
            model::countText(plan.blockDim),
            model::valueText(tiling::Measure::Unit::Percent, ubPercent(plan)),
            model::countText(busiestCoreVectors(plan))};
}

QString severityWord(Severity severity)
{
    if (severity == Severity::Error)
        return AdviceTab::tr("Error");
    return severity == Severity::Warning ? AdviceTab::tr("Warning") : AdviceTab::tr("Note");
}

} // namespace

using model::toQString;

AdviceTab::AdviceTab(const model::Explorer& explorer, model::CrossModel& cross)
    : ExplorerTab("advice", tr("Advice"))
    , m_explorer(explorer)
    , m_cross(cross)
    , m_report(
          new ReportView(QStringLiteral("adviceReport"), windowTitle(), [this] { return html(); }))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_report);
    connect(&cross, &model::CrossModel::changed, m_report, &ReportView::rewrite);
    connect(&cross, &model::CrossModel::simulationChanged, m_report, &ReportView::rewrite);
}

QString AdviceTab::html() const
{
    const bool tiled = m_cross.vendor() && m_cross.vendor()->tiles > 0;
    return hazardsHtml() + (tiled ? suggestionHtml() + simulationHtml() : QString());
}

QString AdviceTab::hazardsHtml() const
{
    const Result<tiling::Plan>& plan = m_explorer.plan();
    QString html = adviceHeading(tr("Hazards"));
    if (!plan)
        return html + adviceParagraph(toQString(plan.error().message).toHtmlEscaped());
    if (plan->hazards.empty())
        return html + adviceParagraph(tr("No hazards in this case."));
    for (const tiling::Hazard& hazard : plan->hazards) {
        const Diagnostic& finding = hazard.finding;
        const QString title =
            QStringLiteral("%1 · %2").arg(severityWord(finding.severity), toQString(finding.rule));
        html += adviceParagraph(
            QStringLiteral("<b>%1</b>&nbsp; %2<br>%3")
                .arg(colouredHtml(title, severityColour(finding.severity, palette())),
                     toQString(finding.message).toHtmlEscaped(),
                     colouredHtml(QStringLiteral("→ ") + toQString(hazard.advice),
                                  mutedColour(palette()))));
    }
    return html;
}

QString AdviceTab::suggestionHtml() const
{
    const tiling::cross::Tiling& vendor = *m_cross.vendor();
    QList<QStringList> rows{
        {{}, tr("Tile size"), tr("Tiles"), tr("Block dim"), tr("UB use"), tr("Busiest core")},
        planRow(tr("Vendor"), vendor)};
    if (m_cross.suggested())
        rows.append(planRow(tr("Suggested"), *m_cross.suggested()));
    const QString caveat = tr("This is a model, not a device timing: it counts the busiest core's "
                              "vectors, plus %1 for starting each tile.")
                               .arg(tiling::cross::tileStartCost);
    return adviceHeading(tr("Suggested plan"))
        + adviceParagraph(toQString(suggestionText(vendor, m_cross.suggested())).toHtmlEscaped())
        + tableHtml(rows, palette())
        + adviceParagraph(colouredHtml(caveat, mutedColour(palette())));
}

QString AdviceTab::simulationHtml() const
{
    const std::optional<Result<tiling::cross::Simulation>>& simulation = m_cross.simulation();
    QString verdict = tr("Running…");
    if (simulation && !*simulation) {
        verdict = toQString(simulation->error().message).toHtmlEscaped();
    } else if (simulation) {
        const bool correct = (*simulation)->correct();
        verdict = colouredHtml((correct ? QStringLiteral("✓ ") : QStringLiteral("✗ "))
                                   + toQString(simulationText(**simulation)),
                               correct ? successColour(palette())
                                       : severityColour(Severity::Error, palette()));
    }
    return adviceHeading(tr("Simulator")) + adviceParagraph(verdict)
        + adviceParagraph(colouredHtml(tr("It runs the vendor's plan on the CPU, tile by tile and "
                                          "core by core. It checks addresses, not the UB's size."),
                                       mutedColour(palette())));
}

} // namespace opwright::views
