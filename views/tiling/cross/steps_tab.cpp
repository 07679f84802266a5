#include "views/tiling/cross/steps_tab.h"

#include "model/tiling/number_text.h"
#include "views/common/theme.h"

#include <QBoxLayout>

namespace opwright::views {

using model::toQString;

StepsTab::StepsTab(model::CrossModel& model)
    : CrossTab("steps", tr("Steps"), model)
    , m_report(new ReportView(QStringLiteral("stepsReport"), tr("The calculation, line by line"),
                              [this] { return html(); }))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_report);
    connect(&model, &model::CrossModel::changed, m_report, &ReportView::rewrite);
}

QString StepsTab::html() const
{
    const Result<tiling::cross::Tiling>& vendor = cross().vendor();
    const Message summary = vendor ? limiterText(vendor->limiter) : vendor.error().message;
    QString rows;
    bool odd = false;
    for (const tiling::cross::Step& step : cross().steps())
        rows += rowHtml(step, odd = !odd);
    return QStringLiteral("<h3>%1</h3><table width='99%' style='margin-top:6px' cellspacing=0 "
                          "cellpadding=4>%2</table>")
        .arg(toQString(summary).toHtmlEscaped(), rows);
}

QString StepsTab::rowHtml(const tiling::cross::Step& step, bool odd) const
{
    const bool limits = cross().vendor() && step.bound != tiling::cross::Limiter::Nothing
        && step.bound == cross().vendor()->limiter;
    QColor background = (odd ? palette().alternateBase() : palette().base()).color();
    QString what = toQString(step.what).toHtmlEscaped();
    if (limits) {
        background = blend(seriesColour(0, palette()), palette().base().color(), 0.2);
        what = QStringLiteral("<b>▶ %1</b>").arg(what);
    }
    return QStringLiteral(
               "<tr bgcolor=%1><td>%2</td><td align=right style='white-space:pre'>%3</td>"
               "<td>=</td><td align=right style='white-space:pre'><b>%4</b></td></tr>")
        .arg(background.name(), what, colouredHtml(toQString(step.working), mutedColour(palette())),
             model::countText(step.result));
}

} // namespace opwright::views
