#pragma once

#include "views/tiling/cross/cross_tab.h"

#include <QCoreApplication>

class QLabel;

namespace opwright::views {

/// Which tiles each core gets, beside where they lie in the tensor.
class CoresTab : public CrossTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::CoresTab)

public:
    explicit CoresTab(model::CrossModel& model);

private:
    void refresh();

    QLabel* m_summary;
    QLabel* m_readout;
};

} // namespace opwright::views
