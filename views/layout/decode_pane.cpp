#include "views/layout/decode_pane.h"

#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/layout/marked_table.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QToolButton>

namespace opwright::views {
namespace {

using layout::ByteForm;
using model::DecodeModel;

QPlainTextEdit* makeBytesEdit(const char* objectName, const QString& name, const QString& hint,
                              int lines)
{
    auto* edit = new QPlainTextEdit;
    edit->setObjectName(QLatin1StringView(objectName));
    edit->setAccessibleName(name);
    edit->setPlaceholderText(hint);
    edit->setTabChangesFocus(true);
    edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    edit->setFixedHeight(edit->fontMetrics().lineSpacing() * lines + 12);
    return edit;
}

} // namespace

DecodePane::DecodePane(model::LayoutSession& session, QWidget* parent)
    : QWidget(parent)
    , m_actual(makeBytesEdit("actualBytes", tr("Tiling bytes"),
                             tr("A unit test's words, a runtime log, or hex"), 3))
    , m_expected(makeBytesEdit("expectedBytes", tr("Expected bytes"),
                               tr("Other bytes, to see which fields differ"), 2))
    , m_form(new QComboBox)
    , m_sign(new QLabel)
    , m_status(makeTextLabel("decodeStatus"))
    , m_table(new MarkedTable(m_decoded, {DecodeModel::NameColumn, DecodeModel::DiffersRole},
                              tr("Decoded fields")))
{
    m_table->setObjectName("decodedTable");
    m_table->setTextElideMode(Qt::ElideRight);
    m_table->setEditTriggers(m_table->editTriggers() | QAbstractItemView::AnyKeyPressed);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setAllColumnsShowFocus(false);
    m_table->header()->setSectionResizeMode(DecodeModel::NameColumn, QHeaderView::ResizeToContents);
    for (const int column : {DecodeModel::ValueColumn, DecodeModel::ExpectedColumn})
        m_table->header()->setSectionResizeMode(column, QHeaderView::Stretch);
    m_sign->setPixmap(severityIcon(Severity::Warning).pixmap(fontMetrics().height()));
    auto* status = new QHBoxLayout;
    status->addWidget(m_sign, 0, Qt::AlignTop);
    status->addWidget(m_status, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    auto* inputs = new QFormLayout;
    inputs->addRow(tr("Bytes"), m_actual);
    inputs->addRow(tr("Expected"), m_expected);
    column->addLayout(inputs);
    column->addLayout(makeOptions());
    column->addLayout(status);
    column->addWidget(m_table, 1);

    connect(m_actual, &QPlainTextEdit::textChanged, this, [this] {
        if (const QString text = m_actual->toPlainText(); text != m_decoded.actual())
            m_decoded.setActual(text);
    });
    connect(m_expected, &QPlainTextEdit::textChanged, this,
            [this] { m_decoded.setExpected(m_expected->toPlainText()); });
    connect(&m_decoded, &DecodeModel::actualRewritten, this, [this] {
        QTextCursor all(m_actual->document());
        all.select(QTextCursor::Document);
        all.insertText(m_decoded.actual());
    });
    connect(&m_decoded, &DecodeModel::statusChanged, this, &DecodePane::showStatus);
    connect(&session.selection(), &model::StructSelection::currentChanged, this,
            [this, &session] { m_decoded.setStruct(session.selection().current()); });
    showStatus();
}

QLayout* DecodePane::makeOptions()
{
    m_form->setObjectName("byteForm");
    m_form->setAccessibleName(tr("Form of the bytes"));
    // After the first, in the order of ByteForm.
    m_form->addItems(
        {tr("Any form"), tr("int64 words"), tr("int32 words"), tr("Log bytes"), tr("Hex")});
    connect(m_form, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_decoded.setForm(index > 0 ? std::optional(static_cast<ByteForm>(index - 1))
                                    : std::nullopt);
    });
    auto* start = new QSpinBox;
    start->setObjectName("byteStart");
    start->setAccessibleName(tr("Start offset"));
    start->setToolTip(tr("Where in the struct the bytes start: 8 if a test skips one int64 word, "
                         "negative if other bytes come before the struct"));
    start->setRange(-99'999, 99'999);
    start->setSingleStep(4);
    connect(start, &QSpinBox::valueChanged, &m_decoded, &DecodeModel::setStart);

    auto* row = new QHBoxLayout;
    row->addWidget(m_form);
    row->addWidget(new QLabel(tr("Start")));
    row->addWidget(start);
    row->addStretch();
    row->addWidget(makeMenuButton());
    return row;
}

QWidget* DecodePane::makeMenuButton()
{
    auto* button = new QToolButton;
    button->setObjectName("bytesMenu");
    button->setText(tr("Open, Save, Copy"));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    menu->addAction(tr("&Open File…"), this, [this] {
        if (const QString path = askOpenPath(this, tr("Open Tiling Bytes"), tr("All files (*)"));
            !path.isEmpty())
            openFile(path);
    });
    menu->addAction(tr("&Save as Binary…"), this, [this] {
        saveWithDialog(this, tr("Save Tiling Bytes"), QStringLiteral("tiling_data.bin"),
                       tr("Binary files (*.bin)"), m_decoded.bytes());
    });
    menu->addSeparator();
    const auto addCopy = [&](const QString& text, ByteForm form) {
        menu->addAction(text, this, [this, form] {
            QGuiApplication::clipboard()->setText(
                model::toQString(writeBytes(m_decoded.bytes(), form)));
        });
    };
    addCopy(tr("Copy as int&64 Words"), ByteForm::Int64);
    addCopy(tr("Copy as int&32 Words"), ByteForm::Int32);
    addCopy(tr("Copy as &Log Bytes"), ByteForm::Log);
    addCopy(tr("Copy as &Hex"), ByteForm::Hex);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        for (QAction* action : menu->actions().mid(1))
            action->setEnabled(!m_decoded.bytes().empty());
    });
    return button;
}

void DecodePane::openFile(const QString& path)
{
    if (const Result<> loaded = m_decoded.loadFile(path); !loaded)
        showError(this, loaded.error());
    else
        m_form->setCurrentIndex(0);
}

void DecodePane::showStatus()
{
    m_status->setText(m_decoded.status());
    m_sign->setVisible(m_decoded.hasRemarks());
    m_table->setColumnHidden(DecodeModel::ExpectedColumn, !m_decoded.isComparing());
}

} // namespace opwright::views

#include "moc_decode_pane.cpp"
