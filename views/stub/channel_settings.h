#pragma once

#include "model/stub/kernel_file.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace opwright::views {

/// The chip, the method and the compiler options that a channel is inferred with.
class ChannelSettings : public QWidget
{
    Q_OBJECT

public:
    explicit ChannelSettings(model::KernelFile& kernel, QWidget* parent = nullptr);

private:
    void submit();

    model::KernelFile& m_kernel;
    QComboBox* m_soc;
    QComboBox* m_method;
    QLineEdit* m_options;
};

} // namespace opwright::views
