#include "views/tiling/steps_tab.h"

#include "model/tiling/number_text.h"
#include "views/common/theme.h"

#include <QBoxLayout>

namespace opwright::views {

using model::toQString;

StepsTab::StepsTab(const model::AdviceModel& advice)
    : ExplorerTab("steps", tr("Steps"))
    , m_advice(advice)
    , m_report(new ReportView(QStringLiteral("stepsReport"), tr("The calculation, line by line"),
                              [this] { return html(); }))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_report);
    connect(&advice, &model::AdviceModel::changed, m_report, &ReportView::rewrite);
}

QString StepsTab::html() const
{
    const tiling::Calculation& calculation = m_advice.calculation();
    QString rows;
    bool odd = false;
    for (const tiling::Calculation::Line& line : calculation.lines)
        rows += rowHtml(line, odd = !odd);
    return QStringLiteral("<h3>%1</h3><table width='99%' style='margin-top:6px' cellspacing=0 "
                          "cellpadding=4>%2</table>")
        .arg(toQString(calculation.summary).toHtmlEscaped(), rows);
}

QString StepsTab::rowHtml(const tiling::Calculation::Line& line, bool odd) const
{
    QColor background = (odd ? palette().alternateBase() : palette().base()).color();
    QString what = toQString(line.what).toHtmlEscaped();
    if (line.decisive) {
        background = blend(seriesColour(0, palette()), palette().base().color(), 0.2);
        what = QStringLiteral("<b>▶ %1</b>").arg(what);
    }
    return QStringLiteral(
               "<tr bgcolor=%1><td>%2</td><td align=right style='white-space:pre'>%3</td>"
               "<td>=</td><td align=right style='white-space:pre'><b>%4</b></td></tr>")
        .arg(background.name(), what, colouredHtml(toQString(line.working), mutedColour(palette())),
             model::countText(line.result));
}

} // namespace opwright::views
