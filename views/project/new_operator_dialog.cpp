#include "views/project/new_operator_dialog.h"

#include "core/soc.h"
#include "model/common/strings.h"
#include "scaffold/new_operator.h"
#include "tree/definition/type_names.h"
#include "views/common/dialogs.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace opwright::views {
namespace {

Result<> readPorts(const QPlainTextEdit& list, std::vector<scaffold::Port>& ports)
{
    for (const QString& line : list.toPlainText().remove(u' ').split(u'\n', Qt::SkipEmptyParts)) {
        Result<scaffold::Port> port = scaffold::parsePort(line.toStdString());
        if (!port)
            return Failure(port.error());
        ports.push_back(std::move(*port));
    }
    return {};
}

} // namespace

NewOperatorDialog::NewOperatorDialog(const QString& parentFolder, QWidget* parent)
    : QDialog(parent)
    , m_name(new QLineEdit(QStringLiteral("MyAdd")))
    , m_inputs(
          makePortList("newInputs", QStringLiteral("x: float16, float32\ny: float16, float32")))
    , m_outputs(makePortList("newOutputs", QStringLiteral("z: float16, float32")))
    , m_chip(new QComboBox)
    , m_parentFolder(new QLineEdit(parentFolder))
    , m_outcome(makeTextLabel("newOutcome"))
{
    setWindowTitle(tr("New Operator"));
    m_name->setObjectName("newName");
    m_name->selectAll();
    m_chip->addItems(model::toQStringList(scaffold::offeredFamilies()));
    m_chip->setCurrentText(model::toQString(defaultSoc().family));
    QStringList dtypes;
    for (const Dtype dtype : scaffold::offeredDtypes())
        dtypes.append(model::toQString(dtypeName(dtype)));
    QLabel* help = makeTextLabel("newHelp");
    help->setText(tr("Write one port on each line. The first dtypes of all ports go together, then "
                     "the second ones, and so on. You can use: %1.")
                      .arg(dtypes.join(u", ")));
    help->setMinimumWidth(fontMetrics().averageCharWidth() * 75);
    m_outcome->setMinimumSize(help->minimumWidth(), 3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_create = buttons->button(QDialogButtonBox::Ok);
    m_create->setText(tr("C&reate"));

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Inputs"), m_inputs);
    form->addRow(tr("&Outputs"), m_outputs);
    form->addRow(QString(), help);
    form->addRow(tr("C&hip"), m_chip);
    form->addRow(tr("Make its folder in"), makeFolderRow());
    form->addRow(m_outcome);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QLineEdit* field : {m_name, m_parentFolder})
        connect(field, &QLineEdit::textChanged, this, &NewOperatorDialog::preview);
    preview();
}

QPlainTextEdit* NewOperatorDialog::makePortList(const char* objectName, const QString& ports)
{
    auto* list = new QPlainTextEdit(ports);
    list->setObjectName(objectName);
    list->setFont(codeFont());
    list->setTabChangesFocus(true);
    list->setFixedHeight(5 * list->fontMetrics().lineSpacing());
    connect(list, &QPlainTextEdit::textChanged, this, &NewOperatorDialog::preview);
    return list;
}

QLayout* NewOperatorDialog::makeFolderRow()
{
    m_parentFolder->setAccessibleName(tr("Make its folder in"));
    auto* browse = new QPushButton(tr("&Choose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = askFolder(this, windowTitle()); !chosen.isEmpty())
            m_parentFolder->setText(chosen);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_parentFolder, 1);
    row->addWidget(browse);
    return row;
}

Result<scaffold::Spec> NewOperatorDialog::spec() const
{
    scaffold::Spec wanted{.name = m_name->text().trimmed().toStdString(),
                          .families = {m_chip->currentText().toStdString()}};
    return readPorts(*m_inputs, wanted.inputs)
        .and_then([&] { return readPorts(*m_outputs, wanted.outputs); })
        .and_then([&] { return scaffold::settled(wanted); });
}

QString NewOperatorDialog::folder() const
{
    const std::string name = tree::snakeCase(spec().value_or(scaffold::Spec()).name);
    return QDir::cleanPath(QDir(m_parentFolder->text()).absoluteFilePath(model::toQString(name)));
}

void NewOperatorDialog::preview()
{
    const Result<scaffold::Spec> wanted = spec();
    m_create->setEnabled(wanted && !m_parentFolder->text().isEmpty());
    m_outcome->setText(
        wanted ? tr("Its definition, shape inference, tiling and kernel go into %1.").arg(folder())
               : model::toQString(wanted.error().message));
}

void NewOperatorDialog::accept()
{
    const auto paths = spec().and_then([this](const scaffold::Spec& wanted) {
        return scaffold::writeOperator(wanted, folder().toStdString());
    });
    if (!paths)
        return m_outcome->setText(model::toQString(paths.error().message));
    m_written = model::toQStringList(*paths);
    QDialog::accept();
}

} // namespace opwright::views

#include "moc_new_operator_dialog.cpp"
