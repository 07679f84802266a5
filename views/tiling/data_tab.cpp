#include "views/tiling/data_tab.h"

#include "model/tiling/number_text.h"
#include "views/common/dialogs.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QPushButton>

namespace opwright::views {

using model::toQString;

DataTab::DataTab(const model::Explorer& explorer)
    : ExplorerTab("data", tr("Data"))
    , m_explorer(explorer)
    , m_report(new ReportView(QStringLiteral("dataReport"), tr("Tiling data"),
                              [this] { return html(); }))
{
    auto* copy = new QPushButton(tr("Copy expectTilingData"));
    copy->setObjectName(QStringLiteral("copyTilingData"));
    auto* save = new QPushButton(tr("Save as .bin…"));

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(6, 4, 6, 4);
    buttons->setSpacing(6);
    buttons->addWidget(copy);
    buttons->addWidget(save);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(buttons);
    layout->addWidget(m_report);

    connect(copy, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(toQString(tiling::expectTilingData(bytes())));
    });
    connect(save, &QPushButton::clicked, this, &DataTab::saveBytes);
    connect(&explorer, &model::Explorer::planChanged, this, [this, copy, save] {
        m_report->rewrite();
        copy->setEnabled(!bytes().empty());
        save->setEnabled(!bytes().empty());
    });
}

std::string_view DataTab::bytes() const
{
    return m_explorer.plan() ? m_explorer.plan()->tilingData : std::string_view();
}

QString DataTab::html() const
{
    const Result<tiling::Plan>& plan = m_explorer.plan();
    if (!plan)
        return toQString(plan.error().message).toHtmlEscaped();
    const auto code = [](const QString& html, const char* whiteSpace = "pre-wrap") {
        return QStringLiteral("<div style='font-family:\"%1\",\"DejaVu Sans Mono\"; "
                              "white-space:%2'>%3</div>")
            .arg(codeFont().family(), QLatin1StringView(whiteSpace), html);
    };
    QString text = QStringLiteral("<b>%1</b>")
                       .arg(tr("%1 bytes, as a unit test expects them").arg(bytes().size()))
        + code(QStringLiteral("\"%1\"<br>").arg(toQString(tiling::expectTilingData(bytes()))))
        + code(fieldRows(), "pre");
    if (!plan->keyArguments.empty())
        text += QStringLiteral("<br><b>%1</b>").arg(tr("Tiling key %1").arg(plan->tilingKey))
            + code(toQString(plan->keyArguments).toHtmlEscaped());
    if (const std::vector<std::string> log = m_explorer.result().log(); !log.empty())
        text += QStringLiteral("<br><b>%1</b>").arg(tr("Log"))
            + code(toQString(joined(log, "\n")).toHtmlEscaped());
    return text;
}

QString DataTab::fieldRows() const
{
    const std::vector<tiling::DataField> fields = m_explorer.result().dataRows();
    std::size_t nameWidth = 0;
    std::size_t valueWidth = 0;
    for (const tiling::DataField& field : fields) {
        nameWidth = std::max(nameWidth, field.name.size());
        valueWidth = std::max(valueWidth, field.value.text().size());
    }
    QStringList rows;
    for (const tiling::DataField& field : fields) {
        const std::string_view own = bytes().substr(field.offset, field.bytes);
        const QByteArray hex = QByteArray(own.data(), std::ssize(own)).toHex(' ');
        const bool padding = field.name.empty() && field.value.empty();
        const QString row =
            toQString(formatted("{:>4}  {:<{}}  {:>{}}  {}", field.offset, field.name, nameWidth,
                                padding ? "" : field.value.text(), valueWidth, hex.toStdString()));
        const bool zero = own.find_first_not_of('\0') == std::string_view::npos;
        rows.append(colouredHtml(row, zero ? mutedColour(palette()) : palette().text().color()));
    }
    return rows.join(QStringLiteral("<br>"));
}

void DataTab::saveBytes()
{
    const tiling::Plan plan = *m_explorer.plan(); // It may change while the dialog is open.
    saveWithDialog(this, tr("Save the tiling data"), toQString(tiling::tilingDataFileName(plan)),
                   tr("Tiling data (*.bin)"), plan.tilingData);
}

} // namespace opwright::views
