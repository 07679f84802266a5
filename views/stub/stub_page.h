#pragma once

#include "model/stub/stub_session.h"
#include "views/common/page.h"

class QSplitter;

namespace opwright::views {

class KernelTabs;
class StubPreview;

/// A kernel with its channel on the left; the form and the stub it gives on the right.
class StubPage : public Page
{
    Q_OBJECT

public:
    explicit StubPage(model::Workspace& workspace, QWidget* parent = nullptr);
    ~StubPage() override;

    void open(const model::Location& location) override { m_session.open(location); }
    void reveal(const Diagnostic& diagnostic) override { m_session.reveal(diagnostic); }
    /// The kernel's source while it has edits or the focus, and else the stub.
    void save() override;
    void saveAs() override;
    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;
    QList<model::Symbol> symbols() const override { return m_session.symbols(); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeKernelSide();
    QWidget* makeStubSide();
    void askForKernel();
    bool isEditing() const;

    model::StubSession m_session;
    StubPreview* m_preview;
    KernelTabs* m_tabs = nullptr;
    QSplitter* m_sides;
};

} // namespace opwright::views
