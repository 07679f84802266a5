#pragma once

#include "model/tiling/explorer_files.h"
#include "views/common/page.h"

#include <QKeySequence>

class QMenu;

namespace opwright::views {

class ExplorerView;
class OperatorExplorer;

/// The explorer, with the actions that save and share what it shows.
class TilingPage : public Page
{
    Q_OBJECT

public:
    explicit TilingPage(model::Workspace& workspace, QWidget* parent = nullptr);
    ~TilingPage() override;

    model::Explorer& explorer() { return m_explorer; }

    void open(const model::Location& location) override;
    void reveal(const Diagnostic& diagnostic) override;
    void save() override;
    void saveAs() override;
    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;

private:
    QAction* addNamedAction(const char* name, const QString& text, std::function<void()> slot,
                            const QKeySequence& keys = {});
    QAction* addPinAction();
    QMenu* addShareActions();
    void saveSession(const QString& path);

    model::Explorer m_explorer;
    model::OperatorModel m_operators;
    model::ExplorerFiles m_files{m_explorer, m_operators};
    OperatorExplorer* m_content;
    ExplorerView* m_view;
};

} // namespace opwright::views
