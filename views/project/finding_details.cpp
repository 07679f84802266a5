#include "views/project/finding_details.h"

#include "core/rule_list.h"
#include "model/common/strings.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace opwright::views {
namespace {

/// A rule's text in the interface's language, with what stands between backticks as code.
QString ruleHtml(std::string_view text)
{
    static const QRegularExpression code(QStringLiteral("`([^`]*)`"));
    return QCoreApplication::translate("Message", std::string(text).c_str())
        .toHtmlEscaped()
        .replace(code, QStringLiteral("<code>\\1</code>"));
}

QString messageHtml(const Message& message)
{
    return model::toQString(message).toHtmlEscaped();
}

} // namespace

FindingDetails::FindingDetails(model::Workspace& workspace, QWidget* parent)
    : QTextBrowser(parent)
    , m_workspace(workspace)
{
    setObjectName("findingDetails");
    setAccessibleName(tr("The chosen finding"));
    setOpenLinks(false);
    setMinimumHeight(2 * fontMetrics().height());
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { m_workspace.open(m_related.value(link.path().toInt())); });
}

void FindingDetails::present(const Diagnostic& finding)
{
    QStringList lines{QStringLiteral("<b>%1</b>").arg(messageHtml(finding.message)),
                      messageHtml(finding.advice)};
    m_related.clear();
    for (const RelatedPlace& place : finding.related) {
        lines.append(messageHtml(place.message));
        if (!place.source)
            continue;
        const QString where = m_workspace.problems().placeText(place.source, place.range);
        lines.last() += QStringLiteral(": <a href=\"place:%1\">%2</a>")
                            .arg(QString::number(m_related.size()), where.toHtmlEscaped());
        m_related.append({model::toQString(place.source->path()),
                          place.range ? place.source->position(place.range->begin) : Position()});
    }
    if (const Result<const Rule*> rule = findRule(finding.rule)) {
        lines.append(QStringLiteral("<i>%1</i>: %2 %3 %4")
                         .arg(model::toQString(finding.rule), ruleHtml((*rule)->summary),
                              ruleHtml((*rule)->reason), ruleHtml((*rule)->remedy)));
    }
    lines.removeAll(QString());
    // The same text again would scroll back to its top.
    if (const QString html = lines.join(u"<br>"); std::exchange(m_html, html) != html)
        setHtml(html);
}

} // namespace opwright::views

#include "moc_finding_details.cpp"
