#include "views/tiling/case_controls.h"

#include "model/common/strings.h"
#include "tiling/attribute_text.h"
#include "views/common/dialogs.h"
#include "views/tiling/side_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace opwright::views {

namespace {

constexpr std::int64_t ubSliderUnit = 1024;

QLayout* fieldWithSlider(ValueEdit* field, QSlider* slider)
{
    slider->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(field);
    row->addWidget(slider, 1);
    return row;
}

} // namespace

using model::toQString;

CaseControls::CaseControls(model::Explorer& explorer)
    : m_explorer(explorer)
    , m_form(makeSideForm(this))
    , m_shape(makeField(QStringLiteral("shape"),
                        tr("Shape, as 8x3x1024 or [8, 3, 1024]. Write N for the axis to sweep."),
                        [this](const std::string& text) { return m_explorer.editShape(text); }))
    , m_dtype(makeSideBox(QStringLiteral("dtype"), tr("Dtype")))
    , m_soc(makeSideBox(QStringLiteral("soc"), tr("SoC")))
    , m_ub(makeField(QStringLiteral("ub"), tr("UB size in bytes, as 196352 or 192K"),
                     [this](const std::string& text) { return m_explorer.edit({.ub = text}); }))
    , m_ubSlider(makeSlider({tiling::Knob::Kind::Ub}, ubSliderUnit, 256))
    , m_cores(
          makeField(QStringLiteral("cores"), tr("Core count"),
                    [this](const std::string& text) { return m_explorer.edit({.cores = text}); }))
    , m_coreSlider(makeSlider({tiling::Knob::Kind::Cores}, 1, 64))
{
    m_shape->setDigits(14);
    m_ub->setStep(ubSliderUnit);
    m_cores->setStep(1);
    m_form->addRow(tr("Shape"), m_shape);
    m_form->addRow(tr("Dtype"), m_dtype);
    m_form->addRow(tr("SoC"), m_soc);
    m_form->addRow(tr("UB"), fieldWithSlider(m_ub, m_ubSlider));
    m_form->addRow(tr("Cores"), fieldWithSlider(m_cores, m_coreSlider));

    connect(m_dtype, &QComboBox::textActivated, this, [this](const QString& dtype) {
        static_cast<void>(m_explorer.edit({.dtype = dtype.toStdString()}));
    });
    connect(m_soc, &QComboBox::activated, this, &CaseControls::chooseSoc);
    connect(&explorer, &model::Explorer::sessionChanged, this, &CaseControls::refresh);
    refresh();
}

void CaseControls::askForPlatform()
{
    const QString path =
        askOpenPath(this, tr("Load a platform file"), tr("Platform files (*.ini);;All files (*)"));
    if (!path.isEmpty())
        showAnyError(this, m_explorer.edit({.platform = path.toStdString()}));
}

ValueEdit* CaseControls::makeField(const QString& name, const QString& description,
                                   ValueEdit::Apply apply)
{
    auto* field = new ValueEdit(name, description, std::move(apply));
    connect(field, &ValueEdit::problemChanged, this, &CaseControls::problemChanged);
    return field;
}

QSlider* CaseControls::makeSlider(tiling::Knob knob, std::int64_t unit, int most)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(toQString(tiling::knobName(knob) + "Slider"));
    slider->setAccessibleName(toQString(tiling::knobLabel(knob)));
    slider->setRange(1, most);
    connect(slider, &QSlider::valueChanged, this,
            [this, knob, unit](int value) { m_explorer.turn(knob, value * unit); });
    return slider;
}

void CaseControls::chooseSoc(int row)
{
    if (std::cmp_greater_equal(row, m_explorer.socs().size())) {
        askForPlatform();
        refreshChip();
        return;
    }
    tiling::Request request = m_explorer.request();
    request.soc = m_explorer.socs()[static_cast<std::size_t>(row)];
    m_explorer.setRequest(std::move(request));
}

void CaseControls::refresh()
{
    const std::vector<tiling::Tensor>& inputs = m_explorer.request().inputs;
    m_shape->setEnabled(!inputs.empty());
    m_dtype->clear();
    if (!inputs.empty()) {
        m_shape->showValue(toQString(shapeText(inputs.front().shape)));
        for (const Dtype dtype : tiling::leadDtypes(m_explorer.description()))
            m_dtype->addItem(toQString(dtypeName(dtype)));
        const QString current = toQString(dtypeName(inputs.front().dtype));
        if (m_dtype->findText(current) < 0)
            m_dtype->addItem(current);
        m_dtype->setCurrentText(current);
    }
    refreshAttributes();
    refreshChip();
}

void CaseControls::refreshAttributes()
{
    const std::vector<tiling::Attribute>& attributes = m_explorer.request().attributes;
    QStringList kinds;
    for (const tiling::Attribute& attribute : attributes)
        kinds.append(
            tr("Attribute %1, of type %2")
                .arg(toQString(attribute.name), toQString(tiling::attributeType(attribute.value))));

    if (std::exchange(m_attributeKinds, kinds) != kinds) {
        for (ValueEdit* field : std::exchange(m_attributes, {}))
            m_form->removeRow(field);
        for (const tiling::Attribute& attribute : attributes) {
            const int row = static_cast<int>(m_attributes.size());
            auto* field = makeField(toQString("attr:" + attribute.name), kinds[row],
                                    [this, name = attribute.name](const std::string& text) {
                                        return m_explorer.edit({.attributes = {name + '=' + text}});
                                    });
            field->setStep(std::holds_alternative<std::int64_t>(attribute.value) ? 1 : 0);
            auto* label = new QLabel(fontMetrics().elidedText(
                toQString(attribute.name), Qt::ElideRight, fontMetrics().averageCharWidth() * 12));
            label->setTextFormat(Qt::PlainText);
            m_form->insertRow(row + 1, label, field);
            setTabOrder(m_attributes.empty() ? m_shape : m_attributes.back(), field);
            m_attributes.push_back(field);
        }
    }
    for (std::size_t index = 0; index < attributes.size(); ++index)
        m_attributes[index]->showValue(toQString(tiling::attributeText(attributes[index].value)));
}

void CaseControls::refreshChip()
{
    const Soc& current = m_explorer.request().soc;
    m_soc->clear();
    for (const Soc& soc : m_explorer.socs()) {
        const bool loaded = std::cmp_greater_equal(m_soc->count(), knownSocs().size());
        m_soc->addItem(loaded ? tr("%1 (loaded)").arg(toQString(soc.name)) : toQString(soc.name));
        if (tiling::isSameChip(soc, current))
            m_soc->setCurrentIndex(m_soc->count() - 1);
    }
    m_soc->addItem(tr("Load a platform file…"));

    const auto ub = static_cast<std::int64_t>(current.ubBytes);
    m_ub->showValue(toQString(sizeText(ub)));
    m_cores->showValue(QString::number(current.cores));
    const QSignalBlocker ubBlocker(m_ubSlider);
    const QSignalBlocker coreBlocker(m_coreSlider);
    m_ubSlider->setValue(static_cast<int>((ub + ubSliderUnit / 2) / ubSliderUnit));
    m_coreSlider->setValue(static_cast<int>(current.cores));
}

} // namespace opwright::views

#include "moc_case_controls.cpp"
