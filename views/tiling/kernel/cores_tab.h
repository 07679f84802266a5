#pragma once

#include "model/tiling/tiles_model.h"
#include "views/tiling/explorer_tab.h"

#include <QCoreApplication>

class QCheckBox;
class QComboBox;
class QLabel;

namespace opwright::views {

/// Which tiles each core gets, beside where they lie in a tensor.
class CoresTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::CoresTab)

public:
    explicit CoresTab(const model::AdviceModel& advice);

private:
    void refresh();

    model::TilesModel& m_model;
    QLabel* m_summary;
    QCheckBox* m_suggested;
    QComboBox* m_tensor;
    QWidget* m_pictures;
    QLabel* m_notice;
    QLabel* m_readout;
};

} // namespace opwright::views
