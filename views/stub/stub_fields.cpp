#include "views/stub/stub_fields.h"

#include "model/common/strings.h"
#include "stub/names.h"
#include "views/stub/field_message.h"
#include "views/stub/form_grid.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace opwright::views {

using model::toQString;

StubFields::StubFields(model::KernelFile& kernel, model::StubForm& form, QWidget* parent)
    : QWidget(parent)
    , m_kernel(kernel)
    , m_form(form)
    , m_entry(new QComboBox)
    , m_name(new QLineEdit)
    , m_arguments(new QSpinBox)
    , m_type(new QComboBox)
    , m_kind(new QComboBox)
    , m_blocks(new QSpinBox)
{
    m_entry->setPlaceholderText(tr("No entry function"));
    m_entry->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_type->setEditable(true);
    m_type->setInsertPolicy(QComboBox::NoInsert);
    m_type->setCompleter(nullptr);
    m_type->addItems(model::toQStringList(stub::elementTypes()));
    // In the order of StubKind.
    m_kind->addItems({tr("Batch"), tr("Multicore")});
    m_kind->setToolTip(tr("In a batch stub every core runs one function; a multicore stub has "
                          "one for each block."));
    m_arguments->setToolTip(tr("The kernel's parameters without its tiling data, which a replay "
                               "build passes separately."));
    for (QSpinBox* count : {m_arguments, m_blocks}) {
        // Wider than what is allowed, so that a count is refused with a reason, not clamped.
        count->setRange(0, 999'999);
        connect(count, &QSpinBox::valueChanged, this, &StubFields::submit);
    }
    layOutFields();

    connect(m_name, &QLineEdit::textChanged, this, &StubFields::submit);
    connect(m_type, &QComboBox::currentTextChanged, this, &StubFields::submit);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &StubFields::submit);
    connect(m_entry, &QComboBox::activated, &kernel, &model::KernelFile::chooseEntry);
    connect(&kernel, &model::KernelFile::loaded, this, &StubFields::showEntries);
    connect(&form, &model::StubForm::requestChanged, this, &StubFields::showRequest);
    showEntries();
    showRequest();
}

void StubFields::layOutFields()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(3, 2);
    const auto addMessage = [&](stub::Field field, QWidget* widget, int row) {
        m_messages[field] = new FieldMessage(*widget);
        grid->addWidget(m_messages[field], row, 1, 1, 3);
    };
    addField(*grid, *m_entry, "stubEntry", tr("Entr&y"), {0, 0, 3});
    addField(*grid, *m_name, "stubName", tr("&Name"), {1, 0, 3});
    addMessage(stub::Field::Name, m_name, 2);
    addField(*grid, *m_type, "stubType", tr("&Type"), {3, 0});
    addField(*grid, *m_arguments, "stubArguments", tr("&Arguments"), {3, 2});
    addMessage(stub::Field::Type, m_type, 4);
    addMessage(stub::Field::Arguments, m_arguments, 5);
    addField(*grid, *m_kind, "stubKind", tr("&Kind"), {6, 0});
    addField(*grid, *m_blocks, "stubBlocks", tr("&Blocks"), {6, 2});
    addMessage(stub::Field::Blocks, m_blocks, 7);
}

void StubFields::showEntries()
{
    m_entry->clear();
    for (const stub::KernelEntry& entry : m_kernel.entries()) {
        const QString pattern = entry.takesTiling() ? tr("%1 (parameters: %2, the last is tiling)")
                                                    : tr("%1 (parameters: %2)");
        m_entry->addItem(
            pattern.arg(toQString(entry.name), QString::number(entry.parameters.size())));
    }
    m_entry->setCurrentIndex(m_kernel.chosenEntry());
    m_entry->setEnabled(m_entry->count() > 0);
}

void StubFields::showRequest()
{
    const QScopedValueRollback showing(m_showing, true);
    const stub::StubRequest& request = m_form.request();
    // What the user is typing stays as it is, with its cursor.
    if (m_name->text().trimmed() != toQString(request.name))
        m_name->setText(toQString(request.name));
    if (m_type->currentText().trimmed() != toQString(request.type))
        m_type->setCurrentText(toQString(request.type));
    if (m_arguments->value() != request.arguments)
        m_arguments->setValue(static_cast<int>(request.arguments));
    if (m_blocks->value() != request.blocks)
        m_blocks->setValue(static_cast<int>(request.blocks));
    m_kind->setCurrentIndex(static_cast<int>(request.kind));
    m_blocks->setEnabled(request.kind == stub::StubKind::Multicore);
    for (const auto& [field, message] : m_messages)
        message->setProblem(m_form.problemOf(field));
}

void StubFields::submit()
{
    if (m_showing)
        return;
    m_form.setRequest({.kind = static_cast<stub::StubKind>(m_kind->currentIndex()),
                       .name = m_name->text().trimmed().toStdString(),
                       .arguments = m_arguments->value(),
                       .type = m_type->currentText().trimmed().toStdString(),
                       .blocks = m_blocks->value()});
}

} // namespace opwright::views

#include "moc_stub_fields.cpp"
