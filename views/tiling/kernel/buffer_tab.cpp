#include "views/tiling/kernel/buffer_tab.h"

#include "model/tiling/number_text.h"
#include "model/tiling/tiles_model.h"

#include <QBoxLayout>
#include <QLabel>

namespace opwright::views {

namespace {

QString roleText(kernel::Buffer::Role role)
{
    if (role == kernel::Buffer::Role::Input)
        return BufferTab::tr("Input queue");
    return role == kernel::Buffer::Role::Output ? BufferTab::tr("Output queue")
                                                : BufferTab::tr("Scratch");
}

} // namespace

BufferTab::BufferTab(const model::AdviceModel& advice, const PlaceOpener& openPlace)
    : ExplorerTab("buffer", tr("Buffer"))
    , m_advice(advice)
    , m_own(new BufferBar(QStringLiteral("bufferBar")))
    , m_suggested(new BufferBar(QStringLiteral("suggestedBufferBar")))
    , m_list(new ReportView(QStringLiteral("bufferList"), tr("The kernel's buffers"),
                            [this] { return html(); }))
    , m_notice(makeNotice(QStringLiteral("bufferNotice")))
{
    useBaseBackground(*this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_own);
    layout->addWidget(m_suggested);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_notice, 1);

    m_list->openPlacesWith(openPlace);
    connect(m_own, &BufferBar::bufferClicked, this, [openPlace](const kernel::Buffer& buffer) {
        if (!buffer.place.file.empty())
            openPlace(model::toQString(buffer.place.file), static_cast<int>(buffer.place.line));
    });
    connect(&advice, &model::AdviceModel::changed, this, &BufferTab::refresh);
    refresh();
}

const kernel::Trace* BufferTab::trace() const
{
    const kernel::Trace* own = m_advice.explorer().result().trace.get();
    return own != nullptr && !own->buffers.empty() ? own : nullptr;
}

void BufferTab::refresh()
{
    const kernel::Trace* own = trace();
    const kernel::Trace* suggested = own != nullptr ? m_advice.suggestedTrace() : nullptr;
    m_own->setVisible(own != nullptr);
    m_list->setVisible(own != nullptr);
    m_suggested->setVisible(suggested != nullptr);
    m_notice->setVisible(own == nullptr);
    if (own == nullptr) {
        const model::CaseResult& result = m_advice.explorer().result();
        m_notice->setText(result.kernelRan() ? tr("The kernel allocates no buffer in this case.")
                                             : model::whyNoTrace(result));
        setAccessibleDescription(m_notice->text());
        return;
    }
    const std::uint64_t span = std::max(own->ubLimit, own->ubBytes);
    m_own->showTrace(suggested != nullptr ? tr("This plan") : tr("Fullest core"), *own, span);
    if (suggested != nullptr)
        m_suggested->showTrace(tr("Suggested plan"), *suggested, span);
    setAccessibleDescription(m_own->caption());
    m_list->rewrite();
}

QString BufferTab::html() const
{
    const kernel::Trace* own = trace();
    if (own == nullptr)
        return {};
    QString rows;
    for (auto first = own->buffers.begin(); first != own->buffers.end();) {
        const auto end = std::find_if(first, own->buffers.end(), [&](const kernel::Buffer& each) {
            return each.role != first->role || each.bytes != first->bytes
                || each.place != first->place;
        });
        rows += rowHtml({first, end}, own->ubLimit);
        first = end;
    }
    const QString cutShort = own->ran
        ? QString()
        : colouredHtml(model::whyNoTrace(m_advice.explorer().result()), mutedColour(palette()));
    return cutShort
        + QStringLiteral("<table width='99%' cellspacing=0 cellpadding=3>%1</table>").arg(rows);
}

QString BufferTab::rowHtml(std::span<const kernel::Buffer> alike, std::uint64_t limit) const
{
    const kernel::Buffer& first = alike.front();
    QStringList names;
    for (const kernel::Buffer& buffer : alike)
        names.append(model::toQString(buffer.name));
    names.removeDuplicates();
    const bool fits = alike.back().offset + alike.back().bytes <= limit;
    const QString sum = tr("%1 × %2 = %3 bytes")
                            .arg(model::countText(alike.size()), model::countText(first.bytes),
                                 model::countText(alike.size() * first.bytes));
    return QStringLiteral("<tr><td>%1 <b>%2</b><br>%3</td><td align=right "
                          "style='white-space:pre'>%4<br>%5</td></tr>")
        .arg(colouredHtml(QStringLiteral("■"), bufferColour(first.role, palette())),
             names.join(QStringLiteral(", ")).toHtmlEscaped(),
             colouredHtml(roleText(first.role), mutedColour(palette())),
             fits ? sum
                  : colouredHtml(QStringLiteral("✗ ") + sum,
                                 severityColour(Severity::Error, palette())),
             placeHtml(model::toQString(first.place.file), static_cast<int>(first.place.line)));
}

} // namespace opwright::views
