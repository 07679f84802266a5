#pragma once

#include "model/stub/stub_form.h"

#include <QWidget>

class QSpinBox;

namespace opwright::views {

class CodeEditor;

/// The stub's code, with a picked block tinted. Its `actions()` copy and save it.
class StubPreview : public QWidget
{
    Q_OBJECT

public:
    /// A longer stub can be copied and saved, but laying it out would stall the window.
    static constexpr std::size_t maxShownBytes = std::size_t{512} << 10U;

    explicit StubPreview(model::StubForm& form, QWidget* parent = nullptr);

    void save();

Q_SIGNALS:
    void told(const QString& message);

private:
    QWidget* makeBlockBar();
    void copy();
    void showStub();
    void showPickedBlock();
    void pickAtCursor();
    void goToBlock(Range stub::StubBlock::* part);

    model::StubForm& m_form;
    CodeEditor* m_editor;
    QSpinBox* m_block;
    QWidget* m_blockBar;
    bool m_showing = false;
};

} // namespace opwright::views
