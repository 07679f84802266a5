#include "views/stub/stub_preview.h"

#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/editor_pane.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>

namespace opwright::views {

StubPreview::StubPreview(model::StubForm& form, QWidget* parent)
    : QWidget(parent)
    , m_form(form)
    , m_block(new QSpinBox)
    , m_blockBar(makeBlockBar())
{
    auto* pane = new EditorPane(QStringLiteral("C++"));
    m_editor = &pane->editor();
    m_editor->setObjectName("stubCode");
    m_editor->setAccessibleName(tr("Stub"));

    QAction* copyAction =
        addAction(tr("&Copy Stub"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, &StubPreview::copy);
    copyAction->setIconText(tr("Copy"));
    QAction* saveAction = addAction(tr("&Save Stub…"), this, &StubPreview::save);
    saveAction->setIconText(tr("Save…"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_blockBar);
    buttons->addStretch();
    buttons->addWidget(makeActionButton("copyStub", copyAction));
    buttons->addWidget(makeActionButton("saveStub", saveAction));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(pane, 1);
    column->addLayout(buttons);

    connect(m_editor, &CodeEditor::cursorPositionChanged, this, &StubPreview::pickAtCursor);
    connect(&form, &model::StubForm::stubChanged, this, &StubPreview::showStub);
    connect(&form, &model::StubForm::pickedBlockChanged, this, &StubPreview::showPickedBlock);
    showStub();
}

QWidget* StubPreview::makeBlockBar()
{
    auto* bar = new QWidget(this);
    auto* label = new QLabel(tr("B&lock"));
    label->setBuddy(m_block);
    m_block->setObjectName("pickedBlock");
    m_block->setMinimum(-1);
    m_block->setSpecialValueText(tr("none"));
    connect(m_block, &QSpinBox::valueChanged, this, [this](int block) {
        if (m_showing)
            return;
        m_form.pickBlock(block);
        goToBlock(&stub::StubBlock::caseLine);
    });
    QAction* toCase =
        bar->addAction(tr("Its case"), this, [this] { goToBlock(&stub::StubBlock::caseLine); });
    QAction* toFunction =
        bar->addAction(tr("Its function"), this, [this] { goToBlock(&stub::StubBlock::function); });

    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(m_block);
    row->addWidget(makeActionButton("blockCase", toCase));
    row->addWidget(makeActionButton("blockFunction", toFunction));
    return bar;
}

void StubPreview::copy()
{
    if (!m_form.stub())
        return;
    QGuiApplication::clipboard()->setText(model::toQString(m_form.stub()->code));
    Q_EMIT told(tr("The stub was copied."));
}

void StubPreview::save()
{
    if (!m_form.stub())
        return;
    // The form may change while the dialog is open.
    const std::string code = m_form.stub()->code;
    const QString path = saveWithDialog(this, tr("Save Stub"), m_form.suggestedFileName(),
                                        tr("Kernel sources (*.cce *.cpp);;All files (*)"), code);
    if (!path.isEmpty())
        Q_EMIT told(tr("The stub was saved as %1.").arg(path));
}

void StubPreview::showStub()
{
    const QScopedValueRollback showing(m_showing, true);
    const std::optional<stub::Stub>& stub = m_form.stub();
    const bool fits = stub && stub->code.size() <= maxShownBytes;
    m_editor->showText(fits ? stub->code : std::string());
    m_editor->setPlaceholderText(stub ? tr("This stub is too long to show. Copy or save it.")
                                      : tr("Correct the marked field above to see the stub."));
    for (QAction* action : actions())
        action->setEnabled(stub.has_value());
    m_blockBar->setVisible(fits && !stub->blocks.empty());
    m_block->setMaximum(fits ? static_cast<int>(stub->blocks.size()) - 1 : -1);
    showPickedBlock();
}

void StubPreview::showPickedBlock()
{
    const QScopedValueRollback showing(m_showing, true);
    const stub::StubBlock* block = m_blockBar->isHidden() ? nullptr : m_form.picked();
    m_block->setValue(block != nullptr ? m_form.pickedBlock() : -1);
    m_editor->setTinted(block != nullptr
                            ? std::vector{block->declaration, block->caseLine, block->function}
                            : std::vector<Range>());
    for (QAction* action : m_blockBar->actions())
        action->setEnabled(block != nullptr);
}

void StubPreview::pickAtCursor()
{
    if (m_showing || !m_form.stub())
        return;
    if (const std::optional<std::size_t> block = m_form.stub()->blockAt(m_editor->cursorOffset()))
        m_form.pickBlock(static_cast<int>(*block));
}

void StubPreview::goToBlock(Range stub::StubBlock::* part)
{
    if (const stub::StubBlock* block = m_form.picked())
        m_editor->goTo(m_editor->source()->position((block->*part).begin));
}

} // namespace opwright::views

#include "moc_stub_preview.cpp"
