#include "model/layout/decode_model.h"

#include "core/files.h"
#include "core/text.h"
#include "model/common/strings.h"

namespace opwright::model {

DecodeModel::DecodeModel(QObject* parent)
    : TableModel({tr("Offset"), tr("Field"), tr("Value"), tr("Expected")}, parent)
{
}

void DecodeModel::setStruct(layout::StructPtr target)
{
    beginResetModel();
    m_struct = std::move(target);
    m_slots = m_struct ? layout::knownSlotsOf(*m_struct) : std::vector<layout::Slot>();
    m_differences.assign(rowCount(), {});
    endResetModel();
    reread();
}

void DecodeModel::setActual(const QString& text)
{
    m_actualText = text;
    reread();
}

void DecodeModel::setExpected(const QString& text)
{
    m_expectedText = text;
    reread();
}

void DecodeModel::setForm(std::optional<layout::ByteForm> form)
{
    m_form = form;
    reread();
}

void DecodeModel::setStart(int start)
{
    m_actual.start = start;
    reread();
}

Result<> DecodeModel::loadFile(const QString& path)
{
    const Result<std::string> input = readFile(path.toStdString());
    const Result<layout::Reading> reading = input.and_then([&](const std::string& bytes) {
        return layout::readBytesOfFile(path.toStdString(), bytes, wantedSize());
    });
    if (!reading)
        return Failure(reading.error());
    const bool binary = reading->form == layout::ByteForm::Binary;
    setActual(toQString(binary ? writeBytes(reading->bytes, layout::ByteForm::Log)
                               : std::string(withoutBom(*input))));
    Q_EMIT actualRewritten();
    return {};
}

std::uint64_t DecodeModel::wantedSize() const
{
    const auto size = static_cast<std::int64_t>(m_struct ? layout::knownSize(*m_struct) : 0);
    return std::max<std::int64_t>(size - m_actual.start, 0);
}

std::optional<layout::Reading> DecodeModel::read(const QString& text, const QString& remarkPattern)
{
    if (text.trimmed().isEmpty() || rowCount() == 0)
        return std::nullopt;
    Result<layout::Reading> reading = m_struct->complete()
        ? layout::readBytes(text.toStdString(), wantedSize(), m_form)
        : layout::readLeadingBytes(text.toStdString(), m_form);
    for (const Message& remark : reading ? reading->remarks : std::vector{reading.error().message})
        m_status.append(remarkPattern.arg(toQString(remark)));
    return reading ? std::optional(std::move(*reading)) : std::nullopt;
}

void DecodeModel::reread()
{
    m_status = m_slots ? QStringList() : QStringList(toQString(m_slots.error().message));
    if (rowCount() > 0 && !m_struct->complete())
        m_status.append(tr("Only the leading fields are known: %1.")
                            .arg(toQString(m_struct->gaps.front().message)));
    std::optional<layout::Reading> actual = read(m_actualText, tr("Bytes: %1."));
    std::optional<layout::Reading> expected = read(m_expectedText, tr("Expected: %1."));
    m_formRead = actual ? std::optional(actual->form) : std::nullopt;
    m_actual.data = actual ? std::move(actual->bytes) : std::string();
    m_expected.reset();
    if (expected)
        m_expected = {std::move(expected->bytes), m_actual.start};
    describe();
}

void DecodeModel::describe()
{
    m_hasRemarks = !m_status.isEmpty();
    int differing = 0;
    for (int row = 0; row < rowCount(); ++row) {
        m_differences[row].clear();
        if (m_expected && m_formRead)
            m_differences[row] = differingElements((*m_slots)[row], m_actual, *m_expected);
        differing += int{!m_differences[row].empty()};
    }
    if (m_expected && m_formRead)
        m_status.prepend(differing > 0 ? tr("Fields that differ: %1.").arg(differing)
                                       : tr("No field differs."));
    else if (!m_hasRemarks && m_formRead)
        m_status.append(tr("%1 bytes, read as %2. Edit a value to change them.")
                            .arg(m_actual.data.size())
                            .arg(toQString(formName(*m_formRead))));
    else if (!m_hasRemarks && rowCount() > 0)
        m_status.append(tr("Paste bytes, or edit a value to start from zeros."));
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ExpectedColumn));
    Q_EMIT statusChanged();
}

QString DecodeModel::valueText(int row, const layout::Bytes& bytes) const
{
    constexpr std::size_t mostShown = 64;
    layout::Slot slot = (*m_slots)[row];
    const std::vector<std::uint64_t>& differing = m_differences[row];
    if (bytes.data.empty())
        return {};
    if (!slot.isArray() || differing.empty()) {
        const bool cut = slot.count > mostShown;
        slot.count = std::min<std::uint64_t>(slot.count, mostShown);
        return toQString(layout::valuesText(valuesOf(slot, bytes)) + (cut ? ", …" : ""));
    }
    const layout::Values values = valuesOf(slot, bytes);
    QStringList parts;
    for (const std::uint64_t i : std::span(differing).first(std::min(differing.size(), mostShown)))
        parts.append(
            QStringLiteral("[%1] %2").arg(i).arg(toQString(layout::valuesText({values[i]}))));
    return parts.join(QStringLiteral(", "));
}

QVariant DecodeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const layout::Slot& slot = (*m_slots)[index.row()];
    if (role == DiffersRole)
        return !m_differences[index.row()].empty();
    if (role == Qt::TextAlignmentRole)
        return cellAlignment(index.column() == OffsetColumn);
    if (role == Qt::EditRole && index.column() == ValueColumn)
        return m_actual.data.empty() ? QString()
                                     : toQString(layout::valuesText(valuesOf(slot, m_actual)));
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    switch (index.column()) {
    case OffsetColumn: return toQString(slot.offsetText());
    case NameColumn:
        return toQString(role == Qt::ToolTipRole ? slot.typeText() + ' ' + slot.name : slot.name);
    case ValueColumn: return valueText(index.row(), m_actual);
    default: return m_expected ? valueText(index.row(), *m_expected) : QString();
    }
}

bool DecodeModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)
        || value.toString() == data(index, Qt::EditRole).toString())
        return false;
    layout::Bytes edited = m_actual;
    if (edited.data.empty())
        edited.data.resize(wantedSize());
    if (const Result<> done =
            assign((*m_slots)[index.row()], value.toString().toStdString(), edited);
        !done) {
        m_status = QStringList(toQString(done.error().message));
        m_hasRemarks = true;
        Q_EMIT statusChanged();
        return false;
    }
    m_formRead = m_formRead.value_or(m_form.value_or(layout::ByteForm::Int64));
    m_actual = std::move(edited);
    m_actualText = toQString(writeBytes(m_actual.data, *m_formRead));
    m_status.clear();
    describe();
    Q_EMIT actualRewritten();
    return true;
}

Qt::ItemFlags DecodeModel::flags(const QModelIndex& index) const
{
    // Text that could not be read is not replaced by an edit.
    const bool editable = index.column() == ValueColumn
        && (m_formRead || (m_actualText.trimmed().isEmpty() && m_struct->complete()));
    return TableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace opwright::model

#include "moc_decode_model.cpp"
