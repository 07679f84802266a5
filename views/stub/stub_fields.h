#pragma once

#include "model/stub/kernel_file.h"
#include "model/stub/stub_form.h"

#include <QWidget>

#include <map>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace opwright::views {

class FieldMessage;

/// The form of a stub: the kernel's entry functions, and the fields that choosing one fills in.
class StubFields : public QWidget
{
    Q_OBJECT

public:
    StubFields(model::KernelFile& kernel, model::StubForm& form, QWidget* parent = nullptr);

private:
    void layOutFields();
    void showEntries();
    void showRequest();
    void submit();

    model::KernelFile& m_kernel;
    model::StubForm& m_form;
    QComboBox* m_entry;
    QLineEdit* m_name;
    QSpinBox* m_arguments;
    QComboBox* m_type;
    QComboBox* m_kind;
    QSpinBox* m_blocks;
    std::map<stub::Field, FieldMessage*> m_messages;
    bool m_showing = false;
};

} // namespace opwright::views
