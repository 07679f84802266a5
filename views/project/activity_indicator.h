#pragma once

#include "model/common/activity.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace opwright::views {

/// In the status bar: the oldest background job once it has lasted, its progress, and Cancel.
class ActivityIndicator : public QWidget
{
    Q_OBJECT

public:
    explicit ActivityIndicator(model::Activity& activity, QWidget* parent = nullptr);

private:
    void showOldestJob();

    model::Activity& m_activity;
    QLabel* m_label;
    QProgressBar* m_bar;
    QTimer m_timer;
};

} // namespace opwright::views
