#include "views/tiling/kernel/cores_tab.h"

#include "model/common/strings.h"
#include "views/tiling/kernel/core_picture.h"
#include "views/tiling/kernel/tensor_picture.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace opwright::views {

CoresTab::CoresTab(const model::AdviceModel& advice)
    : ExplorerTab("cores", tr("Cores"))
    , m_model(*new model::TilesModel(advice, this))
    , m_summary(new QLabel)
    , m_suggested(new QCheckBox(tr("Suggested plan")))
    , m_tensor(new QComboBox)
    , m_pictures(new QWidget)
    , m_notice(makeNotice(QStringLiteral("coresNotice")))
    , m_readout(new QLabel)
{
    m_suggested->setObjectName(QStringLiteral("showSuggested"));
    m_tensor->setObjectName(QStringLiteral("shownTensor"));
    m_tensor->setAccessibleName(tr("The tensor to show"));
    m_tensor->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_readout->setObjectName(QStringLiteral("tileReadout"));
    m_readout->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {m_summary, m_readout}) {
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(8, 0, 8, 0);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_summary->setWordWrap(true);

    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->setContentsMargins(0, 0, 8, 0);
    top->addWidget(m_summary, 1);
    top->addWidget(m_suggested);
    top->addWidget(m_tensor);
    useBaseBackground(*m_pictures);
    auto* pictures = new QHBoxLayout(m_pictures);
    pictures->setContentsMargins(4, 4, 4, 4);
    pictures->addWidget(new CorePicture(m_model), 6);
    pictures->addWidget(new TensorPicture(m_model), 5);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_pictures, 1);
    layout->addWidget(m_notice, 1);
    layout->addWidget(m_readout);

    connect(m_suggested, &QCheckBox::toggled, &m_model, &model::TilesModel::setShowSuggested);
    connect(m_tensor, &QComboBox::activated, this,
            [this](int row) { m_model.setTensor(static_cast<std::uint32_t>(row)); });
    connect(&m_model, &model::TilesModel::changed, this, &CoresTab::refresh);
    connect(&m_model, &model::TilesModel::litTileChanged, this,
            [this] { m_readout->setText(m_model.litTileText()); });
    refresh();
}

void CoresTab::refresh()
{
    const kernel::Trace* shown = m_model.shown();
    for (QWidget* part : std::array<QWidget*, 4>{m_summary, m_tensor, m_pictures, m_readout})
        part->setVisible(shown != nullptr);
    m_suggested->setVisible(shown != nullptr && m_model.hasSuggestion());
    m_notice->setVisible(shown == nullptr);
    if (shown == nullptr) {
        m_notice->setText(m_model.whyNothingIsShown());
        return;
    }
    m_summary->setText(m_model.dealingText());
    m_readout->setText(m_model.litTileText());
    m_tensor->clear();
    for (const kernel::Tensor& tensor : shown->tensors)
        m_tensor->addItem(model::toQString(tensor.name));
    m_tensor->setCurrentIndex(static_cast<int>(m_model.tensor()));
}

} // namespace opwright::views
