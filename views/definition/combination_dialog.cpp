#include "views/definition/combination_dialog.h"

#include "model/common/strings.h"
#include "tree/definition/type_names.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace opwright::views {
namespace {

QComboBox* makeTypeChoice(const std::vector<std::string>& constants, const std::string& chosen)
{
    QStringList words;
    for (const std::string& constant : constants)
        words.append(model::toQString(tree::iniWordOf(constant).value_or(constant)));
    words.sort();
    auto* choice = new QComboBox;
    choice->addItems(words);
    choice->setCurrentText(model::toQString(chosen));
    return choice;
}

} // namespace

CombinationDialog::CombinationDialog(const QStringList& ports, const check::Combination& start,
                                     Adder add, QWidget* parent)
    : QDialog(parent)
    , m_add(std::move(add))
    , m_refusal(makeTextLabel("combinationRefusal"))
{
    setWindowTitle(tr("Add a Combination"));
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    for (int row = 0; row < ports.size(); ++row) {
        const check::PortType& type = start[static_cast<std::size_t>(row)];
        QComboBox* dtype =
            m_dtypes.emplace_back(makeTypeChoice(tree::dtypeConstants(), type.dtype));
        QComboBox* format =
            m_formats.emplace_back(makeTypeChoice(tree::formatConstants(), type.format));
        dtype->setAccessibleName(tr("Dtype of %1").arg(ports[row]));
        format->setAccessibleName(tr("Format of %1").arg(ports[row]));
        auto* name = new QLabel(ports[row]);
        name->setTextFormat(Qt::PlainText);
        grid->addWidget(name, row, 0);
        grid->addWidget(dtype, row, 1);
        grid->addWidget(format, row, 2);
        if (row > 0 && type.dtype == start.front().dtype)
            m_followers.append(dtype);
        connect(dtype, &QComboBox::activated, this,
                [this, dtype] { m_followers.removeOne(dtype); });
    }
    grid->setRowStretch(static_cast<int>(ports.size()), 1);
    connect(m_dtypes.first(), &QComboBox::currentTextChanged, this,
            &CombinationDialog::followFirstPort);

    auto* scroller = new QScrollArea;
    scroller->setWidget(rows);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(rows->sizeHint().width() + 2 * fontMetrics().height());
    QLabel* purpose = makeTextLabel("combinationPurpose");
    purpose->setText(
        tr("Each list of the definition gets one more item. Ports that share the first "
           "port's dtype follow it."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Add"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(purpose);
    column->addWidget(scroller, 1);
    column->addWidget(m_refusal);
    column->addWidget(buttons);
    m_dtypes.first()->setFocus();
}

void CombinationDialog::followFirstPort(const QString& dtype)
{
    for (QComboBox* follower : std::as_const(m_followers))
        follower->setCurrentText(dtype);
}

void CombinationDialog::accept()
{
    check::Combination chosen;
    for (qsizetype row = 0; row < m_dtypes.size(); ++row)
        chosen.push_back({m_dtypes[row]->currentText().toStdString(),
                          m_formats[row]->currentText().toStdString()});
    if (const Result<> added = m_add(chosen))
        QDialog::accept();
    else
        m_refusal->setText(
            tr("It was not added: %1.").arg(model::toQString(added.error().message)));
}

} // namespace opwright::views

#include "moc_combination_dialog.cpp"
