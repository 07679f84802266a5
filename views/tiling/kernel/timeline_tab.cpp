#include "views/tiling/kernel/timeline_tab.h"

#include "model/common/strings.h"
#include "tiling/traced.h"
#include "views/common/widgets.h"
#include "views/tiling/kernel/timeline_picture.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace opwright::views {

TimelineTab::TimelineTab(const model::Explorer& explorer, model::Activity& activity,
                         const PlaceOpener& openPlace)
    : ExplorerTab("timeline", tr("Timeline"))
    , m_explorer(explorer)
    , m_model(*new model::TimelineModel(explorer, activity, this))
{
    auto* core = new QSpinBox;
    core->setObjectName(QStringLiteral("timelineCore"));
    core->setAccessibleName(tr("Core"));
    QLabel* summary = makeTextLabel("timelineSummary");
    QLabel* notice = makeNotice(QStringLiteral("timelineNotice"));
    QLabel* readout = makeTextLabel("timelineReadout");
    readout->setContentsMargins(8, 0, 8, 0);
    readout->setAlignment(Qt::AlignTop);
    readout->setFixedHeight(3 * fontMetrics().lineSpacing());
    auto* picture = new TimelinePicture(m_model);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 0, 8, 0);
    top->setSpacing(8);
    top->addWidget(new QLabel(core->accessibleName()));
    top->addWidget(core);
    top->addWidget(summary, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 2);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(picture, 1);
    layout->addWidget(notice, 1);
    layout->addWidget(readout);

    connect(core, &QSpinBox::valueChanged, this,
            [this](int number) { m_model.setCore(static_cast<std::uint32_t>(number)); });
    connect(picture, &TimelinePicture::stepLit, this,
            [this, readout](std::size_t step) { readout->setText(m_model.stepText(step)); });
    connect(picture, &TimelinePicture::stepChosen, this, [this, openPlace](std::size_t step) {
        if (const kernel::Place place = m_model.steps()[step].place; !place.file.empty())
            openPlace(model::toQString(place.file), static_cast<int>(place.line));
    });
    connect(&m_model, &model::TimelineModel::changed, this, [=, this] {
        const bool shown = !m_model.steps().empty();
        picture->setVisible(shown);
        readout->setVisible(shown);
        notice->setVisible(!shown);
        summary->clear();
        (shown ? summary : notice)->setText(m_model.summary());
        const QSignalBlocker blocker(core);
        core->setMaximum(static_cast<int>(std::min<std::int64_t>(m_model.cores(), tiling::maxCores))
                         - 1);
        core->setValue(static_cast<int>(m_model.core()));
    });
}

bool TimelineTab::applies() const
{
    return tiling::hasTracedMeasures(m_explorer.description());
}

} // namespace opwright::views
