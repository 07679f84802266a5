#include "views/stub/channel_settings.h"

#include "model/common/strings.h"
#include "views/stub/form_grid.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QProcess>

namespace opwright::views {

ChannelSettings::ChannelSettings(model::KernelFile& kernel, QWidget* parent)
    : QWidget(parent)
    , m_kernel(kernel)
    , m_soc(new QComboBox)
    , m_method(new QComboBox)
    , m_options(new QLineEdit)
{
    for (const Soc& soc : knownSocs())
        m_soc->addItem(model::toQString(soc.name));
    m_soc->setCurrentText(model::toQString(kernel.request().soc.name));
    // In the order of channel::Method.
    m_method->addItems({tr("Best evidence"), tr("Vendor's script"), tr("API use"),
                        tr("Opcodes of an object"), tr("Compile with ccec")});
    m_options->setPlaceholderText(tr("-I FOLDER  -D NAME=VALUE  -include TILING_HEADER"));
    m_options->setToolTip(tr("Options for the vendor's compiler. Press Enter to use them. Opwright "
                             "also uses -I and -D when it reads the source."));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    addField(*grid, *m_soc, "channelSoc", tr("S&oC"), {0, 0});
    addField(*grid, *m_method, "channelMethod", tr("&Method"), {0, 2});
    addField(*grid, *m_options, "channelOptions", tr("O&ptions"), {1, 0, 3});

    connect(m_soc, &QComboBox::currentIndexChanged, this, &ChannelSettings::submit);
    connect(m_method, &QComboBox::currentIndexChanged, this, &ChannelSettings::submit);
    // Half-typed options must not reach a compiler.
    connect(m_options, &QLineEdit::editingFinished, this, &ChannelSettings::submit);
}

void ChannelSettings::submit()
{
    channel::ChannelRequest request = m_kernel.request();
    request.soc = knownSocs().at(static_cast<std::size_t>(m_soc->currentIndex()));
    request.method = static_cast<channel::Method>(m_method->currentIndex());
    request.compilerOptions = model::toStdStringList(QProcess::splitCommand(m_options->text()));
    m_kernel.setRequest(std::move(request));
}

} // namespace opwright::views

#include "moc_channel_settings.cpp"
