#include "views/tiling/cross/cores_tab.h"

#include "views/tiling/cross/core_picture.h"
#include "views/tiling/cross/tensor_picture.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace opwright::views {

CoresTab::CoresTab(model::CrossModel& model)
    : CrossTab("cores", tr("Cores"), model)
    , m_summary(new QLabel)
    , m_readout(new QLabel)
{
    auto* suggested = new QCheckBox(tr("Suggested plan"));
    suggested->setObjectName(QStringLiteral("showSuggested"));
    connect(suggested, &QCheckBox::toggled, &model, &model::CrossModel::setShowSuggested);
    m_readout->setObjectName(QStringLiteral("tileReadout"));
    m_readout->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {m_summary, m_readout}) {
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(8, 0, 8, 0);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_summary->setWordWrap(true);

    auto* top = new QHBoxLayout;
    top->addWidget(m_summary, 1);
    top->addWidget(suggested);
    top->addSpacing(8);
    auto* canvas = new QWidget;
    useBaseBackground(*canvas);
    auto* pictures = new QHBoxLayout(canvas);
    pictures->setContentsMargins(4, 4, 4, 4);
    pictures->addWidget(new CorePicture(model), 6);
    pictures->addWidget(new TensorPicture(model), 5);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(canvas, 1);
    layout->addWidget(m_readout);

    connect(&model, &model::CrossModel::changed, this, &CoresTab::refresh);
    connect(&model, &model::CrossModel::litTileChanged, this, &CoresTab::refresh);
    refresh();
}

void CoresTab::refresh()
{
    const bool shown = cross().shown() != nullptr;
    m_summary->setText(shown ? cross().dealingText() : cross().whyNothingIsShown());
    m_readout->setText(shown ? cross().litTileText() : QString());
}

} // namespace opwright::views
